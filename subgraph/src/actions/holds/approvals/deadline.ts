import { deadlineOf, type PolicyTerms } from '../../../policy/approval-policies.ts';
import type { HeldAction } from '../held-action.entity.ts';

export const LIFETIME_MINUTES = 14 * 24 * 60;

const after = (time: Date, minutes: number) => time.getTime() + minutes * 60_000;

/**
 * Makes a hold expire at the shortest deadline of these policies. A deadline runs from when it first applies, so
 * that a new policy does not expire a whole backlog at once.
 */
export function applyDeadline(hold: HeldAction, policies: readonly PolicyTerms[]): void {
  const minutes = deadlineOf(policies);
  if (minutes === hold.deadlineMinutes) return;
  hold.deadlineMinutes = minutes;
  const latest = after(hold.heldAt, LIFETIME_MINUTES);
  hold.expiresAt = new Date(minutes === null ? latest : Math.min(latest, after(hold.readAt, minutes)));
}
