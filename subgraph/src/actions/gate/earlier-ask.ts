import { raw, type ObjectQuery } from '@mikro-orm/core';
import { HeldAction } from '../holds/held-action.entity.ts';
import { PERFORMED_STATES, type HeldState } from '../holds/states.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput } from '../../platform/errors.ts';
import { isUuid } from '../../platform/input.ts';
import { REPEAT_WINDOW_MS } from '../../settings/read-settings.ts';
import type { AskKey } from './ask-key.entity.ts';
import type { GateRequest } from './request.ts';

/** A person said no, or must first find out what happened. A new key does not escape these. */
const BARRING_STATES: HeldState[] = ['REJECTED', 'WITHDRAWN', 'UNKNOWN'];
const FORGOTTEN_STATES: HeldState[] = ['EXPIRED', 'DISCARDED'];
/** An approval that may have run reads as UNKNOWN once it is overdue, before that is stored. */
const MAY_BAR: ObjectQuery<HeldAction> = {
  $or: [{ storedState: BARRING_STATES }, { storedState: 'APPROVED', mayHaveRun: true }],
};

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

// In the array's order, which is sorted, so that two batches cannot deadlock.
const LOCK_AGENTS = {
  name: 'lock-agents',
  text: `select pg_advisory_xact_lock(hashtextextended('asks:' || $1 || ':' || agent, 0)) from unnest($2::text[]) agent`,
};

// Subqueries with a limit, so that each is an index look-up whatever the planner believes about the tables.
const VIEW = {
  name: 'view-agents',
  text: `
    select clock_timestamp() as now,
      array(select a.place::int - 1 from unnest($2::text[], $3::text[], $4::text[]) with ordinality a (agent, key, fingerprint, place)
            where coalesce(
              (select true from ask_key k where (k.workspace_id, k.agent_id, k.key) = ($1, a.agent, a.key) limit 1),
              (select true from held_action h where h.workspace_id = $1 and h.fingerprint = a.fingerprint limit 1))) as known,
      array(select (select count(*)::int from held_action
                    where state = 'WAITING' and closed_at is null and workspace_id = $1 and agent_id = agent and expires_at > now())
            from unnest($5::text[]) agent) as waiting`,
};

const LAST_RUN = {
  name: 'last-run',
  text: `select id from held_action where workspace_id = $1 and fingerprint = $2 and state = any($3) and not edited
         and closed_at > now() - interval '24 hours' order by closed_at desc limit 1`,
};

interface Asked {
  request: GateRequest;
  fingerprint: string;
}

export interface AgentsView {
  now: Date;
  /** How many actions of each agent wait for a person. */
  waiting: Map<string, number>;
  /** False when neither its key nor its payload has been seen, so that `findEarlier` would find nothing. */
  hasHistory(ask: Asked): boolean;
}

export type UsedKey = Pick<AskKey, 'agentId' | 'key' | 'fingerprint' | 'actionId' | 'held'>;

/** An agent's lock makes concurrent first asks one hold, and keeps the count of its waiting holds exact. */
export async function lockAgents(tx: Transaction, workspaceId: string, asks: Asked[]): Promise<AgentsView> {
  if (asks.length === 0) return { now: new Date(), waiting: new Map(), hasHistory: () => false };
  const agentIds = asks.map(({ request }) => request.agentId);
  const agents = [...new Set(agentIds)].toSorted();
  await tx.query(LOCK_AGENTS, [workspaceId, agents]);
  const values = [
    workspaceId,
    agentIds,
    asks.map(({ request }) => request.key),
    asks.map((ask) => ask.fingerprint),
    agents,
  ];
  const { now, known, waiting } = (
    await tx.query<{ now: Date; known: number[]; waiting: number[] }>(VIEW, values)
  )[0]!;
  const withHistory = new Set(known.map((index) => asks[index]));
  return {
    now,
    waiting: new Map(agents.map((id, index) => [id, waiting[index]!])),
    hasHistory: (ask) => withHistory.has(ask),
  };
}

/** What this ask repeats, if anything. The transaction must hold the agent's lock. */
export async function findEarlier(
  tx: Transaction,
  { workspaceId, agentId, key, waitingFor }: GateRequest,
  fingerprint: string,
): Promise<{ hold: HeldAction } | { allowed: AskKey } | null> {
  const [used] = key === null ? [] : await tx.query<AskKey>(READ_KEY, [workspaceId, agentId, key]);
  if (used && used.fingerprint !== fingerprint) {
    throw badInput(
      'This idempotencyKey was already used with another tool or payload. Use a new key for a new action.',
    );
  }
  if (used && !used.held) return { allowed: used };
  const keyed = used && (await tx.em.findOne(HeldAction, used.actionId));
  if (keyed && !FORGOTTEN_STATES.includes(keyed.state)) return { hold: keyed };

  const awaited =
    key === null &&
    waitingFor !== null &&
    isUuid(waitingFor) &&
    (await tx.em.findOne(HeldAction, { id: waitingFor, workspaceId, fingerprint }));
  if (awaited && !FORGOTTEN_STATES.includes(awaited.state)) return { hold: awaited };

  const alike = await tx.em.find(
    HeldAction,
    {
      workspaceId,
      fingerprint,
      $and: [key === null ? { storedState: { $nin: FORGOTTEN_STATES }, outcomeHeard: false } : MAY_BAR],
      $or: [
        { closedAt: null },
        { closedAt: { $gt: raw(`now() - interval '${REPEAT_WINDOW_MS} milliseconds'`) } },
      ],
    },
    { orderBy: { id: 'desc' }, limit: 20 },
  );
  const hold = alike.find(({ state }) =>
    key === null ? !FORGOTTEN_STATES.includes(state) : BARRING_STATES.includes(state),
  );
  return hold ? { hold } : null;
}

/** The id of the same action if it ran lately, which whoever approves it again should know. An edit ran something else. */
export async function findLastRun(
  tx: Transaction,
  workspaceId: string,
  fingerprint: string,
): Promise<string | null> {
  const [hold] = await tx.query<{ id: string }>(LAST_RUN, [workspaceId, fingerprint, PERFORMED_STATES]);
  return hold?.id ?? null;
}

export async function rememberKeys(tx: Transaction, workspaceId: string, keys: UsedKey[]): Promise<void> {
  if (keys.length > 0) await tx.query(SAVE_KEYS, [workspaceId, JSON.stringify(keys)]);
}
