import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { CLOSED_UNDECIDED, STILL_COUNTED } from '../holds/quota.ts';
import { AskKey } from './ask-key.entity.ts';
import { deleteInBatches, pastRetention } from '../../platform/database/pruning.ts';

type KeyName = Pick<AskKey, 'workspaceId' | 'agentId' | 'key'>;
export type UsedKey = Pick<AskKey, 'agentId' | 'key' | 'fingerprint' | 'actionId' | 'held'>;

interface History {
  now: Date;
  /** The indexes of the asks whose key or fingerprint has been seen before. */
  known: number[];
  /** How many actions wait for a person, for each of the agents in turn. */
  waiting: number[];
  storedBytes: number[];
  /** The bytes that count against all the workspace's quotas, if they were asked for. */
  workspaceBytes: number;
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

const SUM_BYTES = 'select coalesce(sum(content_bytes), 0)::float8 from held_action where workspace_id = $1';

const countedBytes = (whose: string) => `
  (${SUM_BYTES} and ${whose} and state in ('WAITING', 'APPROVED', 'EXECUTING', 'UNKNOWN') and closed_at is null
    and (expires_at > now() or state in ('EXECUTING', 'UNKNOWN')))
  + (${SUM_BYTES} and ${whose} and ${CLOSED_UNDECIDED} and ${STILL_COUNTED})`;

// Each subquery has a limit, which makes it an index look-up even when the planner's statistics are out of date.
const HISTORY = {
  name: 'view-agents',
  text: `
    select clock_timestamp() as now,
      array(select a.place::int - 1 from unnest($2::text[], $3::text[], $4::text[]) with ordinality a (agent, key, fingerprint, place)
            where coalesce(
              (select true from ask_key k where (k.workspace_id, k.agent_id, k.key) = ($1, a.agent, a.key) limit 1),
              (select true from held_action h where h.workspace_id = $1 and h.fingerprint = a.fingerprint limit 1))) as known,
      array(select (select count(*)::int from held_action
                    where state = 'WAITING' and closed_at is null and workspace_id = $1 and agent_id = agent and expires_at > now())
            from unnest($5::text[]) agent) as waiting,
      array(select ${countedBytes('agent_id = agent')} from unnest($5::text[]) agent) as stored_bytes,
      ${countedBytes('$6')} as workspace_bytes`,
};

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
  agentIds: string[],
  sumsWorkspace: boolean,
): Promise<History> {
  const [history] = await database.query<History>(HISTORY, [
    workspaceId,
    asks.map((ask) => ask.agentId),
    asks.map((ask) => ask.key),
    asks.map((ask) => ask.fingerprint),
    agentIds,
    sumsWorkspace,
  ]);
  return history!;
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
