import { within, type Reach } from '../../callers/caller.ts';
import { recordEvent, recordEvents } from '../../record/activity/record-activity.ts';
import { notifyAbout } from '../../record/notifications/raise.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { notFound } from '../../platform/errors.ts';
import { isUuid } from '../../platform/input.ts';
import type { HeldAction } from './held-action.entity.ts';
import { isClosed, NEXT_STATES, OPEN_STATES, type HeldState } from './states.ts';
import { lockHoldRows, lockOpenHoldIds, setDiscarded, type HoldFilter } from './held-action-writes.store.ts';
import { errorContext, errorOf } from './held-error.ts';

const SAYS_IT_NEVER_RAN: HeldState[] = ['WITHDRAWN', 'EXPIRED', 'DISCARDED'];

const ACTIVITY = {
  EXECUTED: ['ACTION_EXECUTED', 'ran'],
  FAILED: ['ACTION_FAILED', 'failed'],
  UNKNOWN: ['ACTION_UNKNOWN', 'may or may not have run'],
  UNREPORTED: ['ACTION_UNKNOWN', 'began, and its session did not say how it ended'],
  DISCARDED: ['ACTION_DISCARDED', 'was discarded'],
} as const;

export function announce(tx: Transaction, { workspaceId, id }: HeldAction): void {
  tx.publish({ topic: 'HELD_ACTIONS', workspaceId, ids: [id] });
}

function entryOf(
  { id, tool, agentId, runId, error }: Pick<HeldAction, 'id' | 'tool' | 'agentId' | 'runId' | 'error'>,
  state: keyof typeof ACTIVITY,
) {
  const [kind, outcome] = ACTIVITY[state];
  return {
    kind,
    subjectId: id,
    runId,
    summary: `${tool} for ${agentId} ${outcome}.`,
    after: { tool, agentId, error },
  };
}

/** Apart from `discardOpenHolds`, the only code that changes a held action's state. The row must be locked. */
export function move(
  tx: Transaction,
  hold: HeldAction,
  requested: HeldState,
  fields: Partial<HeldAction> = {},
): void {
  const to = hold.mayHaveRun && SAYS_IT_NEVER_RAN.includes(requested) ? 'UNKNOWN' : requested;
  if (!NEXT_STATES[hold.storedState]?.includes(to))
    throw new Error(`A held action cannot go from ${hold.storedState} to ${to}`);
  // A command that fails in a session is everyday work, and the person at its terminal has seen it fail.
  const isNews = hold.storedState !== 'UNKNOWN' && !(hold.performedBySession && hold.claimHash);
  if ((to === 'FAILED' || to === 'UNKNOWN') && isNews) notifyAbout(tx, to, hold);
  const closedAt = to === 'EXPIRED' ? hold.expiresAt : hold.readAt;
  Object.assign(hold, fields, {
    storedState: to,
    awaitingRelease: false,
    closedAt: isClosed(to) ? closedAt : null,
  });
  if (fields.error !== undefined) hold.sealedError = null;
  // Handrail words the reason for a discard itself. Any other error may quote the call.
  if (hold.error && to !== 'DISCARDED')
    Object.assign(hold, { error: null, sealedError: tx.cipher.seal(hold.error, errorContext(hold.id)) });
  announce(tx, hold);
  if (!(to in ACTIVITY)) return;
  const error = hold.error ? null : errorOf(tx.cipher, hold);
  recordEvent(tx, hold.workspaceId, { ...entryOf(hold, to as keyof typeof ACTIVITY), error });
}

/** Takes back a hold's approved state. One that may already have run cannot wait again, and is UNKNOWN instead. */
export function reopen(tx: Transaction, hold: HeldAction): void {
  if (hold.mayHaveRun) move(tx, hold, 'UNKNOWN');
  else move(tx, hold, 'WAITING', { decidedBy: null, decidedAt: null, runsAt: null, remindedMinutes: null });
}

/** Locks held actions, and stores the expiry of any that are past it. */
export async function lockHolds(tx: Transaction, where: HoldFilter): Promise<HeldAction[]> {
  const holds = await lockHoldRows(tx, where);
  for (const hold of holds) if (hold.state !== hold.storedState) move(tx, hold, 'EXPIRED');
  return holds;
}

export async function lockHold(tx: Transaction, reach: Reach, id: string): Promise<HeldAction> {
  const [hold] = isUuid(id) ? await lockHolds(tx, { ...within(reach), id }) : [];
  if (!hold) throw notFound('held action');
  return hold;
}

export async function lockOpenHolds(tx: Transaction, where: HoldFilter): Promise<HeldAction[]> {
  const holds = await lockHolds(tx, { storedState: OPEN_STATES, ...where });
  return holds.filter((hold) => OPEN_STATES.includes(hold.storedState));
}

/** Locks open holds and counts them, without loading thousands. */
export async function countOpenHolds(tx: Transaction, where: HoldFilter): Promise<number> {
  return (await lockOpenHoldIds(tx, where)).filter(({ isUnexpired }) => isUnexpired).length;
}

/** Does what `move` would do to each, in a few statements, because claims may be waiting for this transaction. */
export async function discardOpenHolds(
  tx: Transaction,
  where: HoldFilter & { workspaceId: string },
  why: string,
): Promise<void> {
  const locked = await lockOpenHoldIds(tx, where);
  const isPlain = ({ isUnexpired, mayHaveRun }: (typeof locked)[number]) => isUnexpired && !mayHaveRun;
  const [plain, others] = [locked.filter(isPlain), locked.filter((row) => !isPlain(row))];
  if (others.length > 0) {
    for (const hold of await lockOpenHolds(tx, { id: others.map(({ id }) => id) }))
      move(tx, hold, 'DISCARDED', { error: why });
  }
  if (plain.length === 0) return;
  const ids = plain.map(({ id }) => id);
  const holds = await setDiscarded(tx, ids, why);
  tx.publish({ topic: 'HELD_ACTIONS', workspaceId: where.workspaceId, ids });
  await recordEvents(
    tx,
    where.workspaceId,
    holds.map((hold) => entryOf({ ...hold, error: why }, 'DISCARDED')),
  );
}

/** Closes the actions that a session claimed and will not report on. */
export async function giveUpSessionClaims(tx: Transaction, where: HoldFilter): Promise<void> {
  for (const hold of await lockHolds(tx, { ...where, storedState: 'EXECUTING' }))
    if (hold.performedBySession) move(tx, hold, 'UNREPORTED');
}
