import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { CLOSED_UNDECIDED, STILL_COUNTED } from '../holds/quota.ts';
import { AskKey } from './ask-key.entity.ts';
import { deleteInBatches, pastRetention } from '../../platform/database/pruning.ts';

type KeyName = Pick<AskKey, 'workspaceId' | 'agentId' | 'key'>;
export type UsedKey = Pick<AskKey, 'agentId' | 'key' | 'fingerprint' | 'actionId' | 'held'>;

/** What counts against one agent's limits. */
interface Usage {
  agentId: string;
  /** How many of its actions wait for a person. */
  waiting: number;
  bytes: number;
}

interface History {
  now: Date;
  /** The indexes of the asks whose key or fingerprint has been seen before. */
  known: number[];
  /** An agent that uses nothing is left out. */
  usage: Usage[];
}

const READ_KEY = {
  name: 'read-ask-key',
  text: 'select * from ask_key where workspace_id = $1 and agent_id = $2 and key = $3',
};

const SAVE_KEYS = {
  name: 'save-ask-keys',
  text: `insert into ask_key (workspace_id, agent_id, key, fingerprint, action_id, held)
         select $1, * from json_to_recordset($2) as k ("agentId" text, key text, fingerprint text, "actionId" uuid, held boolean)
         on conflict (workspace_id, agent_id, key) do update
         set action_id = excluded.action_id, held = excluded.held, created_at = now()`,
};

// A plan can outlive the statistics that it was made from. So each ask's look-ups are written to need the right index,
// and the holds are read once for all the agents.
const history = (whose: string) => `
  select clock_timestamp() as now,
    array(select a.place::int - 1 from unnest($2::text[], $3::text[], $4::text[]) with ordinality a (agent, key, fingerprint, place)
          where coalesce(
            (select true from ask_key k where (k.workspace_id, k.agent_id, k.key) = ($1, a.agent, a.key) limit 1),
            (select h.fingerprint = a.fingerprint from held_action h
             where h.workspace_id = $1 and h.fingerprint >= a.fingerprint order by h.fingerprint limit 1))) as known,
    (select coalesce(json_agg(used), '[]') from (
      select agent_id as "agentId", count(*) filter (where waits) as waiting, sum(content_bytes) as bytes from (
        select agent_id, content_bytes, state = 'WAITING' as waits from held_action
        where ${whose} and state in ('WAITING', 'APPROVED', 'EXECUTING', 'UNKNOWN') and closed_at is null
          and (expires_at > now() or state in ('EXECUTING', 'UNKNOWN'))
        union all
        select agent_id, content_bytes, false from held_action where ${whose} and ${CLOSED_UNDECIDED} and ${STILL_COUNTED}
      ) counted group by agent_id) used) as usage`;

const OF_AGENTS = { name: 'history-of-agents', text: history('workspace_id = $1 and agent_id = any($2)') };
const OF_WORKSPACE = { name: 'history-of-workspace', text: history('workspace_id = $1') };

export async function findAskKey(
  database: Queryable,
  { workspaceId, agentId, key }: KeyName,
): Promise<AskKey | null> {
  const [used] = await database.query<AskKey>(READ_KEY, [workspaceId, agentId, key]);
  return used ?? null;
}

/** Reads, in one statement, what a whole batch of asks needs to know of earlier keys and holds. */
export async function readHistory(
  database: Queryable,
  workspaceId: string,
  asks: { agentId: string; key: string | null; fingerprint: string }[],
  usageOf: 'these agents' | 'all agents',
): Promise<History> {
  const [row] = await database.query<History>(usageOf === 'all agents' ? OF_WORKSPACE : OF_AGENTS, [
    workspaceId,
    asks.map((ask) => ask.agentId),
    asks.map((ask) => ask.key),
    asks.map((ask) => ask.fingerprint),
  ]);
  return row!;
}

export async function saveAskKeys(database: Queryable, workspaceId: string, keys: UsedKey[]): Promise<void> {
  if (keys.length > 0) await database.query(SAVE_KEYS, [workspaceId, JSON.stringify(keys)]);
}

export async function saveSealedOutcome(
  database: Queryable,
  { workspaceId, agentId, key }: KeyName,
  sealed: string,
): Promise<void> {
  await database.query(
    'update ask_key set sealed_outcome = $4 where workspace_id = $1 and agent_id = $2 and key = $3',
    [workspaceId, agentId, key, sealed],
  );
}

export async function deleteAskKey(tx: Transaction, name: KeyName): Promise<void> {
  await tx.em.nativeDelete(AskKey, name);
}

export const pruneAskKeys = (database: Queryable) =>
  deleteInBatches(database, 'ask_key', pastRetention('created_at'));
