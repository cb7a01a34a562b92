import type { HeldAction } from '../holds/held-action.entity.ts';
import { BEGUN_STATES, OPEN_STATES } from '../holds/states.ts';
import type { GateRequest } from './request.ts';

// A session makes the same call many times, in turn or at once, and means each one. So a call that names no
// idempotency key never repeats one that has begun, and it leaves alone a hold that another call is waiting on.

/** Whether the ask is one call of a session, which the session will perform itself. */
export const isSessionCall = ({ session, key }: GateRequest, hold: HeldAction): boolean =>
  session !== null && key === null && hold.performedBySession;

/** Whether another call has used the approval, so that this call is a new ask. */
export const isSpentFor = (request: GateRequest, hold: HeldAction): boolean =>
  isSessionCall(request, hold) && BEGUN_STATES.includes(hold.state);

const isAwaitedByAnother = ({ session }: GateRequest, hold: HeldAction): boolean =>
  OPEN_STATES.includes(hold.state) &&
  hold.awaitedUntil !== null &&
  hold.awaitedUntil > hold.readAt &&
  (hold.awaitedBy === null || hold.awaitedBy !== session?.call);

export const belongsToAnotherCall = (request: GateRequest, hold: HeldAction): boolean =>
  isSpentFor(request, hold) || (isSessionCall(request, hold) && isAwaitedByAnother(request, hold));

/** Whether the call is about to wait on this hold. */
export const willAwait = (request: GateRequest, hold: HeldAction): boolean =>
  request.waitSeconds > 0 && isSessionCall(request, hold) && OPEN_STATES.includes(hold.state);

/** The mark lapses by itself, in case the process that serves the wait dies. */
export const waitMark = ({ session, waitSeconds }: GateRequest, now: Date) => ({
  awaitedUntil: new Date(now.getTime() + waitSeconds * 1000),
  awaitedBy: session?.call ?? null,
});

/** Of several holds of one call, a retry takes an approved one first, and then one that still waits. */
export const bestForRetry = (holds: HeldAction[]): HeldAction | undefined =>
  holds.find(({ state }) => state === 'APPROVED') ??
  holds.find(({ state }) => state === 'WAITING') ??
  holds[0];
