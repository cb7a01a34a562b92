import { listHolds } from '../actions/holds/held-action-reads.store.ts';
import { MAX_PAGE_ROWS } from '../platform/paging.ts';
import type { Platform } from '../platform/platform.ts';
import { RAILS } from '../policy/gate.ts';
import { listReceiptsOfRun, totalReceiptsOfRun } from '../record/receipts/action-receipt.store.ts';
import { countByRailOfRun, findLastRefusalOfRun, type RailCount } from '../record/refusals/refusal.store.ts';
import type { GatedRun } from '../settings/gated-run.entity.ts';
import type { RailTally, RunReceipt } from './run-receipt.type.ts';

function tallyRails(allowed: number, counts: RailCount[]): RailTally[] {
  let reaching = counts.reduce((sum, { count }) => sum + count, allowed);
  return RAILS.map(({ id: rail }) => {
    const count = (outcome: string) =>
      counts.find((row) => row.rail === rail && row.outcome === outcome)?.count ?? 0;
    const [held, refused] = [count('HOLD'), count('REFUSE')];
    reaching -= refused;
    return { rail, held, refused, passed: reaching - held };
  });
}

/** Reports what a run did, and what each rail did with its asks. */
export class RunReceiptService {
  constructor(
    private readonly platform: Platform,
    private readonly flushRecords: () => Promise<unknown>,
  ) {}

  async ofRun({ workspaceId, id: runId, agentId }: GatedRun): Promise<RunReceipt> {
    const { database } = this.platform;
    await this.flushRecords();
    const run = { workspaceId, runId, agentId };
    const [{ actions, unheld, cost }, counts, lines, heldActions, lastRefusal] = await Promise.all([
      totalReceiptsOfRun(database, run),
      countByRailOfRun(database, run),
      listReceiptsOfRun(database, run, MAX_PAGE_ROWS),
      listHolds(database, { workspaceId, agentId }, { runId, limit: MAX_PAGE_ROWS }),
      findLastRefusalOfRun(database, run),
    ]);
    const stoppedBy = lastRefusal && lines.every((line) => line.id < lastRefusal.id) ? lastRefusal : null;
    return { actions, cost, rails: tallyRails(unheld, counts), lines, heldActions, stoppedBy };
  }
}
