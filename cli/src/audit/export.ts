import { existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { Checkpoint, Line } from '@handrail/subgraph/record-proof';
import { badInput } from '../client/exit.ts';
import { willPass } from '../client/follow.ts';
import { notice, type Report } from '../client/output.ts';
import { printableJson } from '../terminal.ts';
import { compareWithLive, readCheckpoint, readLines } from './checkpoints.ts';
import { filterLines, type Filter } from './filter.ts';

const POLL_MS = 1000;

interface ExportOptions extends Filter {
  after?: number;
  cursor?: string;
  follow?: boolean;
  installation?: boolean;
}

const wentBack = (sequence: number) =>
  new Error(
    `The record no longer continues from entry ${sequence}. It was restored from a backup, or changed. Run "handrail audit verify", then export it anew.`,
  );

async function startOf({ after = 0, cursor, installation }: ExportOptions): Promise<number> {
  if (!cursor || !existsSync(cursor)) return after;
  const checkpoint = await readCheckpoint(cursor);
  const standing = await compareWithLive(checkpoint, installation);
  if (standing === 'missing' || standing === 'different') throw wentBack(checkpoint.sequence);
  return checkpoint.sequence;
}

async function saveCursor(file: string, checkpoint: Checkpoint): Promise<void> {
  await writeFile(`${file}.new`, `${JSON.stringify(checkpoint)}\n`);
  await rename(`${file}.new`, file);
}

/** Resolves once the lines have left, so that a slow reader slows the export and a cursor is never ahead of it. */
const write = (lines: Line[]) =>
  new Promise<void>((resolve, reject) => {
    const text = lines.map((line) => `${printableJson(line)}\n`).join('');
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });

export async function exportRecord(options: ExportOptions): Promise<Report> {
  const { since, until, cursor, follow, installation } = options;
  if (since && until && since > until) throw badInput('--since is later than --until.');
  const select = filterLines(options);
  let after = await startOf(options);
  let hash: string | undefined;
  let [hasAnswered, isLost, isSigned] = [false, false, true];

  function survive(error: unknown): null {
    if (!follow || !hasAnswered || !willPass(error)) throw error;
    if (!isLost) notice('The connection was lost. Trying again…');
    isLost = true;
    return null;
  }

  for (;;) {
    const page = await readLines(after, installation).catch(survive);
    if (page) {
      [hasAnswered, isLost] = [true, false];
      const [first] = page.lines;
      const isIdle = page.last === after;
      if (first?.type === 'checkpoint' ? first.sequence < after : !first && after > 0) throw wentBack(after);
      // The hash is known only while following. Before that, a broken chain is printed as it is, for `verify` to judge.
      const continuesFrom =
        first?.type === 'checkpoint' ? first.hash : first?.type === 'entry' && first.previous;
      if (hash && continuesFrom && continuesFrom !== hash) throw wentBack(after);

      if (!isIdle || !isSigned) await write(page.lines.flatMap(select));
      const checkpoint = page.lines.findLast((line) => line.type === 'checkpoint');
      if (cursor && checkpoint && (!isIdle || !isSigned)) await saveCursor(cursor, checkpoint);
      isSigned = page.lines.at(-1)?.type === 'checkpoint';
      [after, hash] = [page.last, page.isAtEnd ? checkpoint?.hash : undefined];
      if (page.isAtEnd && !follow) return { json: null, text: [] };
    }
    if (!page || page.isAtEnd) await delay(POLL_MS);
  }
}
