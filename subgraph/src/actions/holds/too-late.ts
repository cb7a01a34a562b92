import { ApiError } from '../../platform/errors.ts';
import { timeAgo } from '../../platform/time-words.ts';
import type { HeldAction } from './held-action.entity.ts';
import type { HeldState } from './states.ts';

/** Where a hold stands, as a person is told it. */
export const STATE_SENTENCES: Record<HeldState, string> = {
  WAITING: 'It is waiting for a decision.',
  APPROVED: 'It is approved, and has not begun.',
  EXECUTING: 'It is running.',
  EXECUTED: 'It has been carried out.',
  FAILED: 'It failed.',
  UNKNOWN: 'It may or may not have happened.',
  REJECTED: 'It did not run.',
  WITHDRAWN: 'It did not run.',
  EXPIRED: 'It expired.',
  DISCARDED: 'It was discarded.',
  UNREPORTED: 'It began, and its session did not say how it ended.',
};

/** The error for a decision on a hold that has moved on. */
export function tooLate(
  { state, decidedBy, decidedAt, expiresAt, readAt, error }: HeldAction,
  lead?: string,
): ApiError {
  if (state === 'EXPIRED') {
    const message = `This expired ${timeAgo(expiresAt, readAt)} and will not run. The agent can ask again.`;
    return new ApiError('EXPIRED', message, { expiresAt });
  }
  const verb = state === 'REJECTED' ? 'rejected' : state === 'WITHDRAWN' ? 'withdrew' : 'approved';
  const sentences = [
    lead,
    decidedBy && decidedAt && `${decidedBy.name} already ${verb} this ${timeAgo(decidedAt, readAt)}.`,
    STATE_SENTENCES[state],
    state === 'DISCARDED' && error,
  ];
  return new ApiError('ALREADY_DECIDED', sentences.filter(Boolean).join(' '), {
    state,
    decidedBy,
    decidedAt,
  });
}
