import { queueReencryption } from './key-rotation/key-rotation.service.ts';
import type { Executor } from '../actions/holds/executor.ts';
import { queueDelivery, type Deliverable } from '../actions/holds/queue-delivery.ts';
import { RELEASABLE, underPause } from '../settings/coverage.ts';
import type { Platform } from '../platform/platform.ts';
import { QUEUES } from '../platform/queues.ts';
import type { GatedRun } from '../settings/gated-run.entity.ts';
import { tellHosts } from '../runs/tell-hosts.ts';

// A few hundred from each connection, so that one that nobody serves cannot crowd out the rest.
const DUE_APPROVALS = `
  select * from (
    select id, workspace_id, connection_id, destination, runs_at, now() as read_at,
      row_number() over (partition by connection_id order by runs_at) as place
    from held_action h
    where state = 'APPROVED' and closed_at is null and connection_id is not null and not awaiting_release
      and runs_at <= now() and not ${underPause('h', 'h.run_id')}) due
  where place <= 500 order by runs_at`;

/** PostgreSQL is the record and a job only names a row, so this finds whatever has lost its job. */
export async function recover(platform: Platform, executor: Executor): Promise<void> {
  const { database, queues } = platform;
  const [installation] = await database.query<{ reencryptTo: string | null }>(
    'update installation set worker_seen_at = now() returning reencrypt_to',
  );
  if (installation?.reencryptTo) await queueReencryption(queues);
  await executor.concludeOverdue();

  const approvals = await database.query<Deliverable>(DUE_APPROVALS);
  const resuming = await database.query<{ workspaceId: string }>(
    `select distinct workspace_id from (${RELEASABLE}) releasable`,
  );
  await Promise.all([
    ...approvals.map((hold) => queueDelivery(queues, hold)),
    ...resuming.map(({ workspaceId }) => queues.enqueue(QUEUES.promoter, { workspaceId, id: workspaceId })),
  ]);
  const untold = 'select workspace_id, id, state from gated_run where host_untold order by cursor limit 1000';
  await tellHosts(platform, await database.query<GatedRun>(untold));
}
