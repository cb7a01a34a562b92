import { v7 } from 'uuid';
import { deleteInBatches, pastRetention } from '../platform/database/pruning.ts';
import type { Queryable } from '../platform/database/sql.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { StandingPermission } from './standing-permission.entity.ts';

// An agent that is registered again under an old id does not inherit the old one's permissions.
const IS_USABLE = `(p.expires_at is null or p.expires_at > clock_timestamp())
  and (p.max_uses is null or p.uses < p.max_uses)
  and (p.agent_id is null or exists (select from gated_agent a
    where a.workspace_id = p.workspace_id and a.id = p.agent_id and a.registered_at <= p.granted_at))`;

// The gate needs no such check, since it refuses every ask of a run that is over.
const IS_ACTIVE = `${IS_USABLE} and (p.run_id is null or exists (select from gated_run r
  where r.workspace_id = p.workspace_id and r.id = p.run_id and r.state in ('RUNNING', 'PARKED', 'IDLE')))`;

/** SQL for the permissions in the settings snapshot of the workspace `$1`. */
export const PERMISSIONS_IN_SNAPSHOT = `
  select id, agent_id as "agentId", run_id as "runId", preset, command, tool, categories,
    expires_at as "expiresAt", max_uses as "maxUses"
  from standing_permission p where workspace_id = $1 and ${IS_USABLE} order by id`;

const SELECT = `
  select p.id, p.workspace_id, p.categories, p.agent_id, p.preset, p.command, p.tool, p.run_id, p.expires_at, p.max_uses,
    p.granted_by, p.granted_at, ${IS_ACTIVE} as active,
    least(2147483647, p.uses + coalesce(t.uses, 0))::int as uses, greatest(p.last_used_at, t.used_at) as last_used_at
  from standing_permission p,
    lateral (select sum(uses) as uses, max(used_at) as used_at from permission_tally where permission_id = p.id) t`;

/** Those in force come first, then the newest. An agent's list includes the permissions for every agent. */
export const listPermissions = (database: Queryable, workspaceId: string, agentId: string | null = null) =>
  database.query<StandingPermission>(
    `${SELECT} where p.workspace_id = $1 and ($2::text is null or p.agent_id is null or p.agent_id = $2)
     order by active desc, p.id desc`,
    [workspaceId, agentId],
  );

export const findPermissions = (database: Queryable, ids: string[]) =>
  database.query<StandingPermission>(`${SELECT} where p.id = any($1)`, [ids]);

export const insertPermission = (tx: Transaction, fields: Partial<StandingPermission>): StandingPermission =>
  tx.insert(StandingPermission, { ...fields, lastUsedAt: null, active: true });

export async function deletePermission(tx: Transaction, id: string): Promise<void> {
  await tx.query('delete from standing_permission where id = $1', [id]);
}

/** A session can be resumed after it has ended, and the permissions that were limited to it must not come back. */
export async function endPermissionsOfRun(
  tx: Transaction,
  workspaceId: string,
  runId: string,
): Promise<void> {
  const ended = await tx.query(
    `update standing_permission set expires_at = least(expires_at, now())
     where id in (select id from standing_permission where workspace_id = $1 and run_id = $2 order by id for update)
     returning id`,
    [workspaceId, runId],
  );
  if (ended.length > 0) tx.publish({ topic: 'SETTINGS', workspaceId });
}

const USABLE_IDS = {
  name: 'usable-permissions',
  text: `select id from standing_permission p where workspace_id = $1 and ${IS_USABLE}`,
};

export async function readUsableIds(database: Queryable, workspaceId: string): Promise<Set<string>> {
  return new Set((await database.query<{ id: string }>(USABLE_IDS, [workspaceId])).map(({ id }) => id));
}

// Permissions are locked in id order, so that two batches cannot deadlock.
const LOCK = {
  name: 'lock-permissions',
  text: `select id, max_uses - uses as uses_left from standing_permission p
         where id = any($1) and ${IS_USABLE} order by id for update`,
};

/** Locks permissions that have a limit on their uses. One that has ended is left out. */
export const lockUsesLeft = (tx: Transaction, ids: string[]) =>
  tx.query<{ id: string; usesLeft: number }>(LOCK, [ids]);

interface Uses {
  id: string;
  uses: number;
}

const ADD_USES = {
  name: 'add-permission-uses',
  text: `update standing_permission p set uses = p.uses + u.uses, last_used_at = clock_timestamp()
         from json_to_recordset($1) as u (id uuid, uses int) where p.id = u.id returning p.uses >= p.max_uses as spent`,
};

/** Adds uses to permissions that the transaction has locked, and says whether any of them is used up. */
export async function addUses(tx: Transaction, uses: Uses[]): Promise<boolean> {
  if (uses.length === 0) return false;
  return (await tx.query<{ spent: boolean }>(ADD_USES, [JSON.stringify(uses)])).some(({ spent }) => spent);
}

const INSERT_TALLIES = {
  name: 'insert-permission-tallies',
  text: `insert into permission_tally (id, permission_id, uses, used_at)
         select tally, id, uses, clock_timestamp() from json_to_recordset($1) as u (tally uuid, id uuid, uses int)`,
};

export async function insertTallies(tx: Transaction, uses: Uses[]): Promise<void> {
  if (uses.length > 0)
    await tx.query(INSERT_TALLIES, [JSON.stringify(uses.map((row) => ({ ...row, tally: v7() })))]);
}

/** Moves the tallies into their permissions' rows. Those of a revoked permission are dropped. */
export async function foldTallies(tx: Transaction): Promise<void> {
  await tx.lock('permission-tallies');
  await tx.query(`
    with taken as (delete from permission_tally returning *)
    update standing_permission p
    set uses = least(2147483647, p.uses + t.uses), last_used_at = greatest(p.last_used_at, t.used_at)
    from (select permission_id, sum(uses) as uses, max(used_at) as used_at from taken group by 1) t
    where p.id = t.permission_id`);
}

/** A session that never says that it has ended stays idle for ever, so its permissions count as ended here. */
export const pruneEndedPermissions = (database: Queryable) =>
  deleteInBatches(
    database,
    'standing_permission',
    `id in (select id from standing_permission p
            where (run_id is not null or not (${IS_USABLE})) and ${pastRetention('coalesce(last_used_at, granted_at)')})`,
  );
