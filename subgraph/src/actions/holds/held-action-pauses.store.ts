import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { covers, underPause } from '../../settings/pause.store.ts';

/** SQL for the parked runs and approved actions that no pause covers any more, oldest first by `since`. */
export const RELEASABLE = `
  select 'RUNS' as kind, workspace_id, id, started_at as since, cursor from gated_run r
  where state = 'PARKED' and not ${underPause('r', 'r.id')}
  union all
  select 'HELD_ACTIONS', workspace_id, id::text, held_at, id from held_action h
  where state = 'APPROVED' and closed_at is null and awaiting_release and not ${underPause('h', 'h.run_id')}`;

const AWAIT_RELEASE = `
  update held_action set awaiting_release = true where id in (
    select h.id from held_action h, pause p
    where p.id = $1 and h.state = 'APPROVED' and h.closed_at is null and ${covers('h', 'h.run_id')} order by h.id for update of h)`;

const OLDEST = `select kind, id from (${RELEASABLE}) releasable where workspace_id = $1 order by since, cursor limit $2`;

/** Makes the approved actions under a pause wait for their turn once it ends. */
export async function markAwaitingRelease(tx: Transaction, pauseId: string): Promise<void> {
  await tx.query(AWAIT_RELEASE, [pauseId]);
}

export const listReleasable = (database: Queryable, workspaceId: string, limit: number) =>
  database.query<{ kind: 'RUNS' | 'HELD_ACTIONS'; id: string }>(OLDEST, [workspaceId, limit]);

export const listResumingWorkspaces = (database: Queryable) =>
  database.query<{ workspaceId: string }>(`select distinct workspace_id from (${RELEASABLE}) releasable`);
