import { queueReencryption } from './key-rotation/key-rotation.service.ts';
import type { Executor } from '../actions/holds/executor.ts';
import { queueDelivery } from '../actions/holds/queue-delivery.ts';
import { listResumingWorkspaces } from '../actions/holds/held-action-pauses.store.ts';
import { listDueApprovals } from '../actions/holds/held-action-upkeep.store.ts';
import type { Platform } from '../platform/platform.ts';
import { QUEUES } from '../platform/queues.ts';
import { foldDailyTotals } from '../record/totals/daily-total.store.ts';
import { tellHosts } from '../runs/tell-hosts.ts';
import { noteWorkerSeen } from '../platform/installation.store.ts';
import { listUntoldRuns } from '../settings/gated-run.store.ts';

/** Queues again any work whose job was lost. A job only names a row, so PostgreSQL shows what is still to do. */
export async function recover(platform: Platform, executor: Executor): Promise<void> {
  const { database, queues } = platform;
  const { reencryptTo } = await noteWorkerSeen(database);
  if (reencryptTo) await queueReencryption(queues);
  await executor.concludeOverdue();

  const approvals = await listDueApprovals(database);
  const resuming = await listResumingWorkspaces(database);
  await Promise.all([
    ...approvals.map((hold) => queueDelivery(queues, hold)),
    ...resuming.map(({ workspaceId }) => queues.enqueue(QUEUES.promoter, { workspaceId, id: workspaceId })),
  ]);
  await tellHosts(platform, await listUntoldRuns(database));
  // This runs here, and not in the sweep, so that a busy workspace's reports never add up more than seconds of rows.
  await database.transaction(foldDailyTotals);
}
