import { FlushMode, raw, type ObjectQuery } from '@mikro-orm/core';
import { within, type Reach } from '../../callers/caller.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { REPEAT_WINDOW_MS } from '../../settings/read-settings.ts';
import { HeldAction } from './held-action.entity.ts';
import { BARRING_STATES, FORGOTTEN_STATES, OPEN_STATES, PERFORMED_STATES, type HeldState } from './states.ts';

export type SealedPart = 'envelope' | 'original' | 'result';

/** A hold has plain fields, so every query of holds in a transaction needs this to see its own changes. */
export const FLUSHED = { flushMode: FlushMode.ALWAYS };

/** An approval that may have run reads as UNKNOWN once it is past its expiry, even before that state is stored. */
const MAY_BAR: ObjectQuery<HeldAction> = {
  $or: [
    { storedState: BARRING_STATES, $not: { mayAskAgain: true, outcomeHeard: true } },
    { storedState: 'APPROVED', mayHaveRun: true },
  ],
};

const LAST_RUN = {
  name: 'last-run',
  text: `select id from held_action where workspace_id = $1 and fingerprint = $2 and state = any($3) and not edited
         and closed_at > now() - interval '24 hours' order by closed_at desc limit 1`,
};

/** SQL for the agents and tools in the workspace `$1` that have a hold which a repeated ask could match. */
export const HELD_TOOLS_IN_SNAPSHOT = `
  select agent_id, tool from held_action where workspace_id = $1 and closed_at is null union
  select agent_id, tool from held_action
  where workspace_id = $1 and closed_at > now() - interval '${REPEAT_WINDOW_MS} milliseconds'`;

const DEPENDENT = `
  select id from held_action where workspace_id = $1 and closed_at is null
    and exists (select from jsonb_array_elements(dependencies) d where d ->> 'keyHash' = any($2))`;

/** Matches a hold that is past its expiry as EXPIRED or UNKNOWN, even before the sweep has stored that state. */
export function inStates(states: HeldState[]): ObjectQuery<HeldAction> {
  const open = states.filter((state) => OPEN_STATES.includes(state));
  const matches: ObjectQuery<HeldAction>[] = [
    { storedState: states.filter((state) => !open.includes(state)) },
    { storedState: open, expiresAt: { $gt: raw('now()') } },
  ];
  for (const state of states.filter((asked) => asked === 'EXPIRED' || asked === 'UNKNOWN')) {
    matches.push({
      storedState: OPEN_STATES,
      expiresAt: { $lte: raw('now()') },
      mayHaveRun: state === 'UNKNOWN',
    });
  }
  return { $or: matches };
}

export const findHolds = (database: Database, ids: string[]): Promise<HeldAction[]> =>
  database.read((em) => em.find(HeldAction, { id: ids }));

export const findHold = (
  tx: Transaction,
  where: { id: string; workspaceId?: string; fingerprint?: string },
): Promise<HeldAction | null> => tx.em.findOne(HeldAction, where, FLUSHED);

/** Lists the held actions of a run, newest first. */
export const listHolds = (
  database: Database,
  reach: Reach,
  { runId, limit }: { runId: string; limit: number },
): Promise<HeldAction[]> =>
  database.read((em) => em.find(HeldAction, { ...within(reach), runId }, { orderBy: { id: 'desc' }, limit }));

/**
 * Finds the newest holds of the same call that are open or closed lately. An ask with a new key can repeat only
 * a hold that bars it. An ask with no key can repeat any hold whose outcome its agent has not heard.
 */
export function findAlikeHolds(
  tx: Transaction,
  { workspaceId, fingerprint, keyed }: { workspaceId: string; fingerprint: string; keyed: boolean },
): Promise<HeldAction[]> {
  return tx.em.find(
    HeldAction,
    {
      workspaceId,
      fingerprint,
      $and: [keyed ? MAY_BAR : { storedState: { $nin: FORGOTTEN_STATES }, outcomeHeard: false }],
      $or: [
        { closedAt: null },
        { closedAt: { $gt: raw(`now() - interval '${REPEAT_WINDOW_MS} milliseconds'`) } },
      ],
    },
    { ...FLUSHED, orderBy: { id: 'desc' }, limit: 20 },
  );
}

/** Finds the same call if it ran, unedited, in the last 24 hours, so that an approver can be told. */
export async function findLastRun(
  database: Queryable,
  workspaceId: string,
  fingerprint: string,
): Promise<string | null> {
  const [hold] = await database.query<{ id: string }>(LAST_RUN, [workspaceId, fingerprint, PERFORMED_STATES]);
  return hold?.id ?? null;
}

export async function findDependentHoldIds(
  database: Queryable,
  workspaceId: string,
  keyHashes: string[],
): Promise<string[]> {
  const rows = await database.query<{ id: string }>(DEPENDENT, [workspaceId, keyHashes]);
  return rows.map(({ id }) => id);
}

export const countOpenHoldsOf = (
  database: Database,
  workspaceId: string,
  connectionId: string,
): Promise<number> =>
  database.read((em) => em.count(HeldAction, { workspaceId, connectionId, storedState: OPEN_STATES }));

/** Returns one sealed value for each id, in the same order. */
export async function readSealed(
  database: Queryable,
  part: SealedPart,
  ids: readonly string[],
): Promise<(string | null)[]> {
  const statement = {
    name: `held-${part}`,
    text: `select id, sealed_${part} as sealed from held_action where id = any($1)`,
  };
  const rows = await database.query<{ id: string; sealed: string | null }>(statement, [ids]);
  const byId = new Map(rows.map((row) => [row.id, row.sealed]));
  return ids.map((id) => byId.get(id) ?? null);
}
