import { queueReencryption } from './key-rotation/key-rotation.service.ts';
import type { Executor } from '../actions/holds/executor.ts';
import { queueDelivery, type Deliverable } from '../actions/holds/queue-delivery.ts';
import { RELEASABLE, underPause } from '../settings/coverage.ts';
import type { Platform } from '../platform/platform.ts';
import { QUEUES } from '../platform/queues.ts';
import { tellHosts } from '../runs/tell-hosts.ts';
import { noteWorkerSeen } from '../platform/installation.store.ts';
import { listUntoldRuns } from '../settings/gated-run.store.ts';

// A few hundred from each connection, so that one that nobody serves cannot crowd out the rest.
const DUE_APPROVALS = `
  select * from (
    select id, workspace_id, connection_id, destination, runs_at, now() as read_at,
      row_number() over (partition by connection_id order by runs_at) as place
    from held_action h
    where state = 'APPROVED' and closed_at is null and connection_id is not null and not awaiting_release
      and runs_at <= now() and not ${underPause('h', 'h.run_id')}) due
  where place <= 500 order by runs_at`;

/** Queues again any work whose job was lost. A job only names a row, so PostgreSQL shows what is still to do. */
export async function recover(platform: Platform, executor: Executor): Promise<void> {
  const { database, queues } = platform;
  const { reencryptTo } = await noteWorkerSeen(database);
  if (reencryptTo) await queueReencryption(queues);
  await executor.concludeOverdue();

  const approvals = await database.query<Deliverable>(DUE_APPROVALS);
  const resuming = await database.query<{ workspaceId: string }>(
    `select distinct workspace_id from (${RELEASABLE}) releasable`,
  );
  await Promise.all([
    ...approvals.map((hold) => queueDelivery(queues, hold)),
    ...resuming.map(({ workspaceId }) => queues.enqueue(QUEUES.promoter, { workspaceId, id: workspaceId })),
  ]);
  await tellHosts(platform, await listUntoldRuns(database));
}
