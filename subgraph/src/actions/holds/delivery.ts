import type { Queryable } from '../../platform/database/sql.ts';
import { retryAfterMs } from '../../platform/outbound/retry-after.ts';
import { isRead, type Category } from '../../policy/categories.ts';
import type { Dependency } from '../../policy/staleness.ts';
import type { Route } from '../../settings/snapshot.ts';
import type { Relay } from './relay.ts';

/** What the gate and the executor need from connections. `Dispatcher`, in tools/, implements it. */
export interface Deliverer {
  /** Why the route's connection could not send this payload, or null if it could. */
  callProblem(database: Queryable, route: Route, tool: string, payload: unknown): Promise<string | null>;
  /** What a held payload depends on, whether or not the agent says so. */
  impliedDependencies(route: Route | undefined, payload: unknown): Dependency[];
  /** Whether the receiver ignores a repeated id, so that a call with an unknown outcome may be retried. */
  isIdempotent(database: Queryable, connectionId: string | null): Promise<boolean>;
  /**
   * Call it in the transaction that clears the action, so that the connection is the one that was checked.
   * It returns null if the connection cannot be decrypted, and the transaction stays usable.
   */
  tryOpen(database: Queryable, connectionId: string): Promise<OpenConnection | null>;
}

/** A connection with its secrets in memory, for one call. The secrets themselves never reach actions/. */
export interface OpenConnection {
  /** Makes one attempt. Its result and error come back masked. */
  deliver(call: Call, runId: string | null): Promise<Delivery>;
}

export interface Call {
  /** The action's id, which the receiver gets as the idempotency key. */
  id: string;
  agentId: string;
  tool: string;
  payload: unknown;
  /** True if a queue worker makes the call, and so can try again later. Otherwise the agent is waiting. */
  byWorker?: boolean;
  /** True for a read that needed no approval. It is harmless to send twice, and may rely on a recent list of tools. */
  isPlainRead?: boolean;
  /** Present if an MCP client is waiting for the answer. */
  relay?: Relay;
}

/** Provably nothing was delivered, so another attempt is safe. */
export interface Undelivered {
  status: 'undelivered';
  error: string;
  /** How long the receiver asked to be left alone. */
  retryAfterMs?: number;
  /** A connection that is `cut off` stays so until the operator acts, so its actions are not retried. */
  cause?: 'busy' | 'expired session' | 'cut off';
}

/** How one attempt ended. */
export type Delivery =
  | { status: 'done'; result: unknown }
  /** A definite no. */
  | { status: 'failed'; error: string; result?: unknown }
  | Undelivered
  /** It may have taken effect. Its `error` says only what went wrong, because a read's becomes a plain failure. */
  | { status: 'unknown'; error: string; retryAfterMs?: number };

export const onlyReads = (categories: readonly Category[]): boolean =>
  categories.length > 0 && categories.every(isRead);

/** A read changes nothing, so nobody needs to find out whether one without an answer took place. */
export const failedIfRead = (delivery: Delivery, categories: readonly Category[]): Delivery =>
  delivery.status === 'unknown' && onlyReads(categories)
    ? { status: 'failed', error: delivery.error }
    : delivery;

/** Carries an undelivered outcome through code that can only throw. */
export class UndeliveredError extends Error {
  constructor(readonly delivery: Undelivered) {
    super(delivery.error);
  }
}

/** Handrail kept the call back, so it does not count as an attempt. */
export const BUSY: Readonly<Undelivered> = {
  status: 'undelivered',
  error: 'It waits its turn: the server is busy with earlier calls.',
  cause: 'busy',
};

/** The outcome of a response that invites a retry. Its body is quoted, because it may name a quota that has run out. */
export function postponement(receiver: string, response: Response, body: string): Undelivered {
  const wait = retryAfterMs(response);
  const advice = wait > 0 ? ` It can be tried again in ${Math.ceil(wait / 1000)} s.` : '';
  const said = body.trim() && ` It said: ${body.trim()}`;
  const error = `${receiver} answered with status ${response.status}, and did not act.${advice}${said}`;
  return { status: 'undelivered', error, retryAfterMs: wait };
}
