import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput } from '../../platform/errors.ts';
import { isUuid } from '../../platform/input.ts';
import { findAlikeHolds, findHold } from '../holds/held-action-reads.store.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import { BARRING_STATES, FORGOTTEN_STATES } from '../holds/states.ts';
import type { AskKey } from './ask-key.entity.ts';
import { findAskKey, readHistory } from './ask-key.store.ts';
import type { GateRequest } from './request.ts';
import { belongsToAnotherCall, bestForRetry } from './session-calls.ts';

// Agents are locked in the array's order, which is sorted, so that two batches cannot deadlock.
const LOCK_AGENTS = {
  name: 'lock-agents',
  text: `select pg_advisory_xact_lock(hashtextextended('asks:' || $1 || ':' || agent, 0)) from unnest($2::text[]) agent`,
};

interface Asked {
  request: GateRequest;
  fingerprint: string;
}

export interface AgentsView {
  now: Date;
  /** How many actions of each agent wait for a person. */
  waiting: Map<string, number>;
  /** The bytes that count against each agent's quota. */
  storedBytes: Map<string, number>;
  /** The bytes of all its agents. It is whole only if a caller has named its agent. */
  workspaceBytes: number;
  /** False when neither its key nor its payload has been seen, so that `findEarlier` would find nothing. */
  hasHistory(ask: Asked): boolean;
}

/** Makes each agent's asks take turns, so that two equal asks make one hold and its count of waiting holds is exact. */
export async function lockAgents(tx: Transaction, workspaceId: string, asks: Asked[]): Promise<AgentsView> {
  if (asks.length === 0)
    return {
      now: new Date(),
      waiting: new Map(),
      storedBytes: new Map(),
      workspaceBytes: 0,
      hasHistory: () => false,
    };
  const agents = [...new Set(asks.map(({ request }) => request.agentId))].toSorted();
  await tx.query(LOCK_AGENTS, [workspaceId, agents]);
  const identities = asks.map(({ request: { agentId, key }, fingerprint }) => ({
    agentId,
    key,
    fingerprint,
  }));
  const usageOf = asks.some(({ request }) => request.namesAgent) ? 'all agents' : 'these agents';
  const { now, known, usage } = await readHistory(tx, workspaceId, identities, usageOf);
  const withHistory = new Set(known.map((index) => asks[index]));
  return {
    now,
    waiting: new Map(usage.map(({ agentId, waiting }) => [agentId, waiting])),
    storedBytes: new Map(usage.map(({ agentId, bytes }) => [agentId, bytes])),
    workspaceBytes: usage.reduce((sum, { bytes }) => sum + bytes, 0),
    hasHistory: (ask) => withHistory.has(ask),
  };
}

/** A "not yet" that the agent has heard, or a no that was lifted, answers only a call that is still waiting for it. */
const isReleased = (hold: HeldAction, waitingFor: string | null) =>
  hold.mayAskAgain && hold.outcomeHeard && hold.id !== waitingFor;

/** Finds the earlier ask that this one repeats, if any. The transaction must hold the agent's lock. */
export async function findEarlier(
  tx: Transaction,
  request: GateRequest,
  fingerprint: string,
): Promise<{ hold: HeldAction } | { allowed: AskKey } | null> {
  const { workspaceId, agentId, key, waitingFor } = request;
  const isOwn = (hold: HeldAction) =>
    !FORGOTTEN_STATES.includes(hold.state) && !belongsToAnotherCall(request, hold);
  const used = key === null ? null : await findAskKey(tx, { workspaceId, agentId, key });
  if (used && used.fingerprint !== fingerprint) {
    throw badInput(
      'This idempotencyKey was already used with another tool or payload. Use a new key for a new action.',
    );
  }
  if (used && !used.held) return { allowed: used };
  const keyed = used && (await findHold(tx, { id: used.actionId }));
  if (keyed && !FORGOTTEN_STATES.includes(keyed.state) && !isReleased(keyed, waitingFor))
    return { hold: keyed };

  const awaited =
    key === null &&
    waitingFor !== null &&
    isUuid(waitingFor) &&
    (await findHold(tx, { id: waitingFor, workspaceId, fingerprint }));
  if (awaited && isOwn(awaited)) return { hold: awaited };

  const alike = await findAlikeHolds(tx, { workspaceId, fingerprint, keyed: key !== null });
  const matches = alike.filter((one) => (key === null ? isOwn(one) : BARRING_STATES.includes(one.state)));
  const hold = request.session ? bestForRetry(matches) : matches[0];
  return hold ? { hold } : null;
}
