import type { Transaction } from '../../../platform/database/transaction.ts';
import { whoMayApprove } from '../../../policy/approvals.ts';
import { notifyAbout } from '../../../record/notifications/raise.ts';
import { recordEvent } from '../../../record/activity/record-activity.ts';
import type { HeldAction } from '../held-action.entity.ts';
import { reopen } from '../lifecycle.ts';
import { applyDeadline } from './deadline.ts';
import { standingOfTally, type Tally } from './tally.ts';

/** An action on Auto is stored as approved, with nobody's approval, so that a queue's worker can claim it. */
const needsNobody = ({ rung, decidedBy }: HeldAction) => rung === 'AUTO' && decidedBy === null;

/** Tells the people whose approval would count now. */
export function remindAwaited(tx: Transaction, tally: Tally): void {
  const people = whoMayApprove(standingOfTally(tally));
  if (people.length > 0) notifyAbout(tx, 'REMINDER', tally.hold, people);
}

/** Sends an approved hold back to wait if its approvals are no longer enough. It never approves one. */
export function recount(tx: Transaction, tally: Tally): void {
  const { hold, policies } = tally;
  if (hold.state === 'APPROVED' && !needsNobody(hold) && standingOfTally(tally).state !== 'APPROVED') {
    const { id, workspaceId, tool, agentId, digest } = hold;
    reopen(tx, hold);
    if (hold.storedState === 'WAITING') remindAwaited(tx, tally);
    recordEvent(tx, workspaceId, {
      kind: 'ACTION_REOPENED',
      subjectId: id,
      runId: hold.runId,
      summary: `${tool} for ${agentId} no longer has the approvals that it needs.`,
      after: { tool, agentId, digest, state: hold.state },
    });
  }
  if (hold.state === 'WAITING') applyDeadline(hold, policies);
}
