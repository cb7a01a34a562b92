import type { Queryable } from '../platform/database/sql.ts';
import type { Transaction } from '../platform/database/transaction.ts';

/** Registers an agent under its id, so that an owner can see, narrow and pause whatever has acted. */
export async function ensureAgent(tx: Transaction, workspaceId: string, id: string): Promise<void> {
  const inserted = await tx.query(
    'insert into gated_agent (workspace_id, id, name) values ($1, $2, $2) on conflict do nothing returning id',
    [workspaceId, id],
  );
  if (inserted.length > 0) tx.publish({ topic: 'SETTINGS', workspaceId });
  tx.publish({ topic: 'AGENTS', workspaceId, ids: [id] });
}

export async function hasAgent(database: Queryable, workspaceId: string, id: string): Promise<boolean> {
  const rows = await database.query('select from gated_agent where workspace_id = $1 and id = $2', [
    workspaceId,
    id,
  ]);
  return rows.length > 0;
}

/** SQL for the agents in the settings snapshot of the workspace `$1`. */
export const AGENTS_IN_SNAPSHOT = `
  select id, rungs, require_approval as "requireApproval", grants from gated_agent where workspace_id = $1 order by id`;

/** SQL for the agents' figure in the overview of the workspace `$1`. */
export const AGENTS_IN_OVERVIEW = 'select count(*)::int as agents from gated_agent where workspace_id = $1';

export interface AgentKey {
  workspaceId: string;
  agentId: string;
}

const NAMES = {
  name: 'agent-names',
  text: `select coalesce((select name from gated_agent a where (a.workspace_id, a.id) = (k.workspace_id, k.id)), k.id) as name
         from unnest($1::uuid[], $2::text[]) with ordinality k (workspace_id, id, position) order by position`,
};

/** Returns one name for each agent, in the same order. An agent that is not registered goes by its id. */
export async function readAgentNames(database: Queryable, agents: readonly AgentKey[]): Promise<string[]> {
  const values = [agents.map(({ workspaceId }) => workspaceId), agents.map(({ agentId }) => agentId)];
  return (await database.query<{ name: string }>(NAMES, values)).map(({ name }) => name);
}

export async function lockAgent(tx: Transaction, workspaceId: string, id: string): Promise<void> {
  await tx.query('select from gated_agent where workspace_id = $1 and id = $2 for no key update', [
    workspaceId,
    id,
  ]);
}

export interface HookSighting {
  workspaceId: string;
  agentId: string;
  at: Date;
}

const NOTE_HOOKS = `
  update gated_agent a set hook_seen_at = seen.at from (
    select "workspaceId", "agentId", max(at) as at
    from json_to_recordset($1) as asks ("workspaceId" uuid, "agentId" text, at timestamptz) group by 1, 2 order by 1, 2) seen
  where (a.workspace_id, a.id) = (seen."workspaceId", seen."agentId") and (a.hook_seen_at is null or a.hook_seen_at < seen.at)`;

export async function noteHooksSeen(database: Queryable, sightings: HookSighting[]): Promise<void> {
  await database.query(NOTE_HOOKS, [JSON.stringify(sightings)]);
}
