import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { ChainVerifier, type Line } from '@handrail/subgraph/record-proof';
import { badInput } from '../client/exit.ts';
import type { Report } from '../client/output.ts';
import { sourceOf } from '../client/text-input.ts';
import { parseLine, readCheckpoint } from './checkpoints.ts';
import { reportFindings } from './findings.ts';
import type { VerifyOptions } from './verify-live.ts';

async function* linesOf(file: string): AsyncGenerator<string> {
  try {
    yield* createInterface({
      input: file === '-' ? process.stdin : createReadStream(file),
      crlfDelay: Infinity,
    });
  } catch (error) {
    throw badInput(`Cannot read the file ${sourceOf(file)} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export async function verifyExport(
  file: string,
  { key, checkpoint, partial }: VerifyOptions,
): Promise<Report> {
  if (!key || !/^[\w-]{43}$/.test(key))
    throw badInput(
      'Give --key the 43 characters that "handrail audit key" printed. A key found in the export proves nothing.',
    );
  const earlier = checkpoint === undefined ? undefined : await readCheckpoint(checkpoint);
  const verifier = new ChainVerifier({ keys: [key], earlier, partial });
  let [number, last] = [0, undefined as Line | undefined];
  for await (const text of linesOf(file)) {
    number++;
    if (text.includes('\0'))
      throw badInput(`${sourceOf(file)} is not UTF-8 text. Save it as UTF-8, not as UTF-16.`);
    // Trimming also takes off a byte order mark.
    if (!text.trim()) continue;
    const line = parseLine(text.trim());
    if (line) verifier.read((last = line));
    else verifier.reportUnreadable(number);
  }
  if (!last) throw badInput(`${sourceOf(file)} holds no line of an export.`);
  const findings = verifier.finish();
  if (last.type === 'checkpoint')
    findings.notes.push(
      `It ends at entry ${last.sequence}, signed at ${last.signedAt}. Later entries cannot be seen here.`,
    );
  return reportFindings({ export: findings });
}
