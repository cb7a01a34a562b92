import type { Queryable } from '../platform/database/sql.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { StandingPermission } from './standing-permission.entity.ts';

// An agent that is registered again under an old id does not inherit the old one's permissions.
const IS_ACTIVE = `(p.expires_at is null or p.expires_at > clock_timestamp())
  and (p.max_uses is null or p.uses < p.max_uses)
  and (p.agent_id is null or exists (select from gated_agent a
    where a.workspace_id = p.workspace_id and a.id = p.agent_id and a.registered_at <= p.granted_at))
  and (p.run_id is null or exists (select from gated_run r
    where r.workspace_id = p.workspace_id and r.id = p.run_id and r.state in ('RUNNING', 'PARKED')))`;

const LIST = `
  select p.id, p.workspace_id, p.categories, p.agent_id, p.preset, p.command, p.tool, p.run_id, p.expires_at, p.max_uses,
    p.granted_by, p.granted_at, ${IS_ACTIVE} as active,
    least(2147483647, p.uses + coalesce(t.uses, 0))::int as uses, greatest(p.last_used_at, t.used_at) as last_used_at
  from standing_permission p,
    lateral (select sum(uses) as uses, max(used_at) as used_at from permission_tally where permission_id = p.id) t
  where p.workspace_id = $1 and ($2::text is null or p.agent_id is null or p.agent_id = $2)
    and ($3::uuid[] is null or p.id = any($3))
  order by active desc, p.id desc`;

/** Those in force come first, then the newest. An agent's list includes the permissions for every agent. */
export const listPermissions = (
  database: Queryable,
  workspaceId: string,
  { agentId = null, ids = null }: { agentId?: string | null; ids?: readonly string[] | null } = {},
) => database.query<StandingPermission>(LIST, [workspaceId, agentId, ids]);

export const insertPermission = (tx: Transaction, fields: Partial<StandingPermission>): StandingPermission =>
  tx.insert(StandingPermission, { ...fields, lastUsedAt: null, active: true });

export async function deletePermission(tx: Transaction, id: string): Promise<void> {
  await tx.query('delete from standing_permission where id = $1', [id]);
}
