import type { Platform } from '../../platform/platform.ts';
import { pruneReceipts } from '../receipts/action-receipt.store.ts';
import { pruneRefusals } from '../refusals/refusal.store.ts';
import { listPrunable, replaceWithPrunedRun, savePrunedUntil } from './chain.store.ts';
import type { Entry, PrunedRun } from './lines.ts';
import { Sealer } from './sealer.ts';
import { atOneMoment, verifyLinks } from './verify-stored.ts';

const PRUNED_KINDS = new Set(['RECEIPT', 'REFUSAL', 'COST_SETTLED', 'RECEIPT_WITHDRAWN']);
/** Sealing waits while a run is replaced, so no run takes in more entries than this. */
const LONGEST_RUN = 20_000;

type Run = Pick<PrunedRun, 'from' | 'previous' | 'sequence' | 'hash'> & { entries: number };

/** Finds the runs of old entries, each joined to the pruned runs beside it. A broken chain has none: it is evidence. */
async function findRuns(platform: Platform, sealer: Sealer, chain: string, until: string): Promise<Run[]> {
  const runs: Run[] = [];
  let run: Run | undefined;
  function visit(line: Entry | PrunedRun): void {
    const isEntry = line.type === 'entry';
    if (isEntry && !(PRUNED_KINDS.has(line.kind) && line.content?.createdAt <= until)) {
      run = undefined;
      return;
    }
    const { sequence, previous, hash } = line;
    if (!run || run.entries === LONGEST_RUN)
      run = { from: isEntry ? sequence : line.from, previous, sequence, hash, entries: 0 };
    [run.sequence, run.hash] = [sequence, hash];
    if (isEntry && run.entries++ === 0) runs.push(run);
  }
  const { problems } = await atOneMoment(platform, (tx) => verifyLinks(tx, chain, sealer.keys, visit));
  return problems.length === 0 ? runs : [];
}

/**
 * Deletes each workspace's receipts and refusals once they are past its retention. The chain says so first, so it
 * verifies wherever this is interrupted.
 */
export async function pruneRecord(platform: Platform): Promise<void> {
  const { database } = platform;
  const sealer = new Sealer(platform);
  await sealer.seal();
  for (const { id, retentionDays, until } of await listPrunable(database)) {
    await sealer.extend(id, async (chain, tx) => {
      chain.note('PRUNED', { until: until.toISOString(), retentionDays });
      await savePrunedUntil(tx, id, until);
    });
    await pruneRefusals(database, id, until);
    await pruneReceipts(database, id, until);
    for (const { from, previous, sequence, hash } of await findRuns(
      platform,
      sealer,
      id,
      until.toISOString(),
    )) {
      await sealer.extend(id, ({ key }, tx) =>
        replaceWithPrunedRun(tx, key.signed({ type: 'pruned', chain: id, from, previous, sequence, hash })),
      );
    }
  }
}
