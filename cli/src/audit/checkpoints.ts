import { hasValidSignature, type Checkpoint, type Line } from '@handrail/subgraph/record-proof';
import { send } from '../client/api.ts';
import { badInput } from '../client/exit.ts';
import { RECORD_LINES } from '../client/operations/record.ts';
import { readTextFile, sourceOf } from '../client/text-input.ts';

const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) > 0;

/** Returns null for text that is no line of an export. Hashes and signatures vouch for the rest of its shape. */
export function parseLine(text: string): Line | null {
  try {
    const line = JSON.parse(text) as Line;
    if (line.type === 'omitted') return isCount(line.from) && Array.isArray(line.digests) ? line : null;
    if (line.type === 'pruned') return isCount(line.from) && isCount(line.sequence) ? line : null;
    return ['entry', 'checkpoint'].includes(line.type) && isCount(line.sequence) ? line : null;
  } catch {
    return null;
  }
}

export async function readCheckpoint(file: string): Promise<Checkpoint> {
  const line = parseLine(await readTextFile(file));
  if (line?.type === 'checkpoint' && hasValidSignature(line)) return line;
  throw badInput(
    `${sourceOf(file)} does not hold one signed checkpoint, as "handrail audit checkpoint" prints it.`,
  );
}

export async function readLines(after: number, installation = false) {
  const { lines, last, isAtEnd } = (await send(RECORD_LINES, { after, installation })).recordLines;
  return { lines: lines.map((line) => JSON.parse(line) as Line), last, isAtEnd };
}

/** Says how the live chain stands to a checkpoint. One inside a pruned run can no longer be compared. */
export async function compareWithLive({ chain, sequence, hash }: Checkpoint, installation = false) {
  const [line] = (await readLines(sequence - 1, installation)).lines;
  if (!line || line.type === 'omitted') return 'missing';
  if (line.chain !== chain) throw badInput('The checkpoint is of another workspace, or of the other chain.');
  if (line.type === 'checkpoint' || (line.type === 'pruned' ? line.from : line.sequence) > sequence)
    return 'missing';
  if (line.sequence > sequence) return 'pruned';
  return line.hash === hash ? 'same' : 'different';
}
