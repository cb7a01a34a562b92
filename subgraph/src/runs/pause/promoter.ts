import { lockOpenHolds, announce } from '../../actions/holds/lifecycle.ts';
import { queueDelivery } from '../../actions/holds/queue-delivery.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { QUEUES } from '../../platform/queues.ts';
import { tellHosts } from '../tell-hosts.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { listReleasable } from '../../actions/holds/held-action-pauses.store.ts';
import { unparkRuns, type UntoldRun } from '../../settings/gated-run.store.ts';
import { ReleaseBatch } from './release-batch.entity.ts';

const PER_WINDOW = 50;

/** Releases what a pause parked. The pace is kept in the database, so any number of workers keep it together. */
export class Promoter {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  async promote(workspaceId: string): Promise<void> {
    const { config, database, queues } = this.platform;
    const { releaseWindowMs } = config.intervals;
    const { runs, holds, next } = await database.transaction(async (tx) => {
      await this.settings.current(tx, workspaceId);
      await tx.lock(`promote:${workspaceId}`);
      const now = await tx.now();
      await tx.em.nativeDelete(ReleaseBatch, {
        workspaceId,
        releasedAt: { $lte: new Date(now.getTime() - releaseWindowMs) },
      });
      const recent = await tx.em.find(ReleaseBatch, { workspaceId }, { orderBy: { releasedAt: 'asc' } });
      const allowance = recent.reduce((left, batch) => left - batch.count, PER_WINDOW);
      const waiting = await listReleasable(tx, workspaceId, allowance + 1);
      const due = waiting.slice(0, allowance);
      const idsOf = (kind: string) => due.filter((work) => work.kind === kind).map((work) => work.id);
      if (due.length > 0) {
        tx.insert(ReleaseBatch, { workspaceId, count: due.length, releasedAt: now });
        tx.publish({ topic: 'PAUSE', workspaceId });
      }
      const nextAt = (recent[0]?.releasedAt ?? now).getTime() + releaseWindowMs;
      return {
        runs: await releaseRuns(tx, workspaceId, idsOf('RUNS'), now),
        holds: await releaseHolds(tx, idsOf('HELD_ACTIONS')),
        next: waiting.length > due.length && {
          delay: nextAt - now.getTime() + 20,
          jobId: `${workspaceId}-${nextAt}`,
        },
      };
    });
    if (next) await queues.enqueue(QUEUES.promoter, { workspaceId, id: workspaceId }, next);
    for (const hold of holds) await queueDelivery(queues, hold);
    await tellHosts(this.platform, runs);
  }
}

async function releaseRuns(
  tx: Transaction,
  workspaceId: string,
  ids: string[],
  now: Date,
): Promise<UntoldRun[]> {
  if (ids.length === 0) return [];
  tx.publish({ topic: 'RUNS', workspaceId, ids });
  return unparkRuns(tx, workspaceId, ids, now);
}

async function releaseHolds(tx: Transaction, ids: string[]) {
  const holds = ids.length > 0 ? await lockOpenHolds(tx, { id: ids, storedState: 'APPROVED' }) : [];
  for (const hold of holds) {
    hold.awaitingRelease = false;
    if (hold.runsAt && hold.runsAt < hold.readAt) hold.runsAt = hold.readAt;
    announce(tx, hold);
  }
  return holds;
}
