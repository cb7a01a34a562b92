import { retryAfterMs } from '../../platform/outbound/retry-after.ts';

export interface Call {
  /** Goes downstream as the idempotency key. */
  id: string;
  agentId: string;
  tool: string;
  payload: unknown;
  /** A worker makes it, and tries again later if it is undelivered. */
  byWorker?: boolean;
}

/** Provably nothing was delivered, so another attempt is safe. */
export interface Undelivered {
  status: 'undelivered';
  error: string;
  /** How long the receiver asked to be left alone. */
  retryAfterMs?: number;
  cause?: 'busy' | 'expired session';
}

/** How one attempt ended. Results and errors come from outside and are not yet masked. */
export type Delivery =
  | { status: 'done'; result: unknown }
  /** A definite no. */
  | { status: 'failed'; error: string; result?: unknown }
  | Undelivered
  /** It may have taken effect. */
  | { status: 'unknown'; error: string; retryAfterMs?: number };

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
