import type { Person } from '../../callers/person.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput } from '../../platform/errors.ts';
import { insertDecision, lapseApprovals } from './approvals/hold-decision.store.ts';
import type { Decide } from './batch-decisions.ts';
import { decidedNow, recordDecision } from './decision-record.ts';
import type { HeldAction } from './held-action.entity.ts';
import { announce, move } from './lifecycle.ts';
import { tooLate } from './too-late.ts';

/** What the agent is told with a no. */
export type Told = Pick<HeldAction, 'decisionNote' | 'mayAskAgain'>;

/** Ends this person's own approval of a hold that still waits for others. The hold goes on waiting. */
async function takeBack(tx: Transaction, person: Person, hold: HeldAction, note: string | null) {
  if (!(await lapseApprovals(tx, [hold], 'TAKEN_BACK', person.id)))
    throw badInput('This has not been approved, so there is nothing to withdraw. Reject it instead.');
  announce(tx, hold);
  recordDecision(tx, person, hold, 'APPROVAL_TAKEN_BACK', 'Took back their own approval of', { note });
  return hold;
}

export const rejecting =
  (person: Person, told: Told): Decide =>
  async (tx, hold) => {
    if (hold.state !== 'WAITING') throw tooLate(hold);
    await insertDecision(tx, hold, 'REJECT', person);
    move(tx, hold, 'REJECTED', { ...decidedNow(person, hold), ...told });
    recordDecision(tx, person, hold, 'ACTION_REJECTED', told.mayAskAgain ? 'Rejected, for now,' : 'Rejected');
    return hold;
  };

export const withdrawing =
  (person: Person, told: Told): Decide =>
  async (tx, hold) => {
    if (hold.state === 'WAITING') return takeBack(tx, person, hold, told.decisionNote);
    if (hold.state !== 'APPROVED')
      throw tooLate(hold, hold.attempts > 0 ? 'It is too late to undo.' : undefined);
    await insertDecision(tx, hold, 'WITHDRAW', person);
    move(tx, hold, 'WITHDRAWN', { ...decidedNow(person, hold), ...told });
    recordDecision(tx, person, hold, 'ACTION_WITHDRAWN', 'Withdrew the approval of');
    return hold;
  };
