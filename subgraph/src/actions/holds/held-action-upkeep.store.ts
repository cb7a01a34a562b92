import type { Queryable } from '../../platform/database/sql.ts';
import type { Deliverable } from './queue-delivery.ts';
import { CLOSED_UNDECIDED, keepNewest, STILL_COUNTED } from './quota.ts';
import { batchOf, pastRetention, repeatInBatches } from '../../platform/database/pruning.ts';
import { underPause } from '../../settings/pause.store.ts';

const AWAITS_DELIVERY = `state = 'APPROVED' and closed_at is null and connection_id is not null and not awaiting_release
  and not ${underPause('h', 'h.run_id')}`;

// Each connection gives at most 500, so that one whose queue has no worker cannot crowd out the rest.
const DUE_APPROVALS = `
  select * from (
    select id, workspace_id, connection_id, destination, runs_at, now() as read_at,
      row_number() over (partition by connection_id order by runs_at) as place
    from held_action h
    where ${AWAITS_DELIVERY} and runs_at <= now()) due
  where place <= 500 order by runs_at`;

const TO_SWEEP = `
  select id from held_action where closed_at is null and state in ('WAITING', 'APPROVED') and ($1::uuid is null or id > $1)
    and (dependencies <> '[]' or expires_at <= now() or warned_at is null and held_at <= now() - $2 * interval '1 millisecond')
  order by id limit 200`;

/** SQL for whether a run waits on a held action, or did in the last 15 minutes. Such a run is not lost. */
export const waitsOnHold = (run: string) => `exists (
  select from held_action h where h.workspace_id = ${run}.workspace_id and h.run_id = ${run}.id
    and (h.state in ('WAITING', 'APPROVED', 'EXECUTING') or h.closed_at > now() - interval '15 minutes'))`;

const OPEN_IN_WORKSPACE = `
  select id from held_action where workspace_id = $1 and closed_at is null and state in ('WAITING', 'APPROVED')
  order by id`;

export const listOpenHoldIds = async (database: Queryable, workspaceId: string): Promise<string[]> =>
  (await database.query<{ id: string }>(OPEN_IN_WORKSPACE, [workspaceId])).map(({ id }) => id);

/** Lists the approved actions that a connection should have begun by now, in every workspace. */
export const listDueApprovals = (database: Queryable) => database.query<Deliverable>(DUE_APPROVALS);

const RETRY_NOW = `
  update held_action set runs_at = now() where id in (
    select id from held_action where connection_id = $1 and state = 'APPROVED' and closed_at is null
      and not awaiting_release and coalesce(sealed_error, error) is not null and runs_at > now() order by id for update)
  returning id, workspace_id, connection_id, destination, runs_at, now() as read_at`;

/** Ends the wait of a connection's approved actions that could not be delivered, and returns them. */
export const retryDeliveriesNow = (tx: Queryable, connectionId: string) =>
  tx.query<Deliverable>(RETRY_NOW, [connectionId]);

/** Counts the approvals that were due this long ago and that nothing has taken. A null id means every workspace. */
export async function countUndelivered(database: Queryable, workspaceId: string | null, lateMs: number) {
  const [row] = await database.query<{ undelivered: number; since: Date | null }>(
    `select count(*)::int as undelivered, min(runs_at) as since from held_action h
     where ${AWAITS_DELIVERY} and runs_at <= now() - $2 * interval '1 millisecond' and ($1::uuid is null or workspace_id = $1)`,
    [workspaceId, lateMs],
  );
  return row!;
}

/** Lists the next batch of open holds that may be stale, have expired, or are due a warning. */
export async function listHoldsToSweep(
  database: Queryable,
  afterId: string | undefined,
  warnAfterMs: number,
): Promise<string[]> {
  return (await database.query<{ id: string }>(TO_SWEEP, [afterId, warnAfterMs])).map(({ id }) => id);
}

const ERASE = `sealed_envelope = null, sealed_original = null, sealed_result = null, dependencies = '[]', content_bytes = 0`;

/** Erases the payloads and results of holds that closed 90 days ago. The rows themselves stay. */
export const eraseOldContent = (database: Queryable) =>
  repeatInBatches(
    database,
    `with erased as (
     update held_action set ${ERASE}
     where ${batchOf('held_action', `sealed_envelope is not null and ${pastRetention('closed_at')}`)} returning 1)
   select count(*)::int from erased`,
  );

// One approval of several is a decision too, as is one that has lapsed, although they leave `decided_at` empty.
const UNTOUCHED = {
  table: 'held_action',
  where: `${CLOSED_UNDECIDED} and not ${STILL_COUNTED} and state in ('EXPIRED', 'DISCARDED') and not edited
    and not exists (select from hold_decision where held_action_id = held_action.id)`,
  bytes: 'content_bytes',
  newestFirst: 'closed_at desc, id desc',
  erase: ERASE,
};

/** Of the holds that never ran and that no person decided, keeps the payloads of the newest that fit in the quota. */
export const eraseContentPastQuota = (database: Queryable, quotaBytes: number) =>
  keepNewest(database, UNTOUCHED, quotaBytes);

/** Lists the connections, in every workspace, that have an action waiting for a person. */
export const listAwaitedConnections = (database: Queryable) =>
  database.query<{ id: string }>(
    `select distinct connection_id as id from held_action where closed_at is null and state = 'WAITING' and connection_id is not null`,
  );

/** Finds the errors that an earlier release stored readable. */
export const findPlainErrors = (database: Queryable, limit: number) =>
  database.query<{ id: string; text: string }>(
    `select id, error as text from held_action where error is not null and state <> 'DISCARDED' limit $1`,
    [limit],
  );

/** An error that has changed since it was read is left as it is. */
export async function saveSealedErrors(
  database: Queryable,
  rows: { id: string; text: string; sealed: string }[],
) {
  await database.query(
    `update held_action h set error = null, sealed_error = r.sealed
     from json_to_recordset($1) as r (id uuid, text text, sealed text) where h.id = r.id and h.error = r.text`,
    [JSON.stringify(rows)],
  );
}
