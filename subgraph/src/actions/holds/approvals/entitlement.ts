import { ApiError } from '../../../platform/errors.ts';
import type { PolicyTerms } from '../../../policy/approval-policies.ts';
import { whoMayApprove } from '../../../policy/approvals.ts';
import { standingOfTally, type Tally } from './tally.ts';

const forbidden = (message: string) => new ApiError('FORBIDDEN', message);

function notNamed({ policies }: Tally): ApiError {
  const policy = policies.find(({ approverIds }) => approverIds.length > 0);
  return forbidden(
    policy
      ? `This waits for the people whom the approval policy "${policy.name}" names. You can still reject it.`
      : 'Your role no longer lets you approve.',
  );
}

export function editsForbidden(policies: readonly PolicyTerms[]): ApiError | null {
  const policy = policies.find(({ allowEdits }) => !allowEdits);
  if (!policy) return null;
  return forbidden(
    `The approval policy "${policy.name}" forbids edits. Approve the action as the agent asked for it, or reject it.`,
  );
}

/** Why this person may not edit the hold. An edit could otherwise take it out of the hands of those who are named. */
export function editorProblem(tally: Tally, personId: string): ApiError | null {
  if (!standingOfTally(tally).entitledIds.includes(personId)) return notNamed(tally);
  return editsForbidden(tally.policies);
}

/** Why this person's approval would add nothing. */
export function approverProblem(tally: Tally, personId: string): ApiError | null {
  const standing = standingOfTally(tally);
  if (whoMayApprove(standing).includes(personId)) return null;
  if (tally.hold.edited && standing.forbidsEdits) {
    return forbidden(
      `This was edited, and the approval policy "${standing.forbidsEdits.name}" forbids edits. It can only be rejected.`,
    );
  }
  if (!standing.requirements.some(({ countedIds }) => countedIds.includes(personId))) return notNamed(tally);
  const message = 'Your approval is already counted. It still needs that of someone else.';
  return new ApiError('ALREADY_DECIDED', message, { state: 'WAITING' });
}
