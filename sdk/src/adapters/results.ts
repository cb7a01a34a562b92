import { isInconclusive, messageOf, NotPerformedError } from '../errors.ts';
import type { Performed } from '../guard.ts';

const REPLAY_NOTE =
  'This is a replay: nothing ran just now, because the same call had already run. If you mean to do it another time, call it again.';

/** What a model must be told along with a result, or it would believe that its own call ran, just now and as asked. */
export function noteOn({ heldAction, replayed, escalationAnswers }: Performed<unknown>): string {
  const edit =
    heldAction?.edited &&
    `A person edited this call before approving it. It ran with ${JSON.stringify(heldAction.payload)}.`;
  return [replayed && REPLAY_NOTE, edit, ...escalationAnswers].filter(Boolean).join(' ');
}

export const unknownOutcome = (error: unknown): string =>
  `The tool gave no result (${messageOf(error)}). This action may or may not have happened. Do not retry it; tell a person.`;

/** What a model must be told in place of an error that it should not answer with a retry. It rethrows any other. */
export function explainOrThrow(error: unknown): string {
  if (error instanceof NotPerformedError) return error.message;
  if (isInconclusive(error)) return unknownOutcome(error);
  throw error;
}

export const withNote = (note: string, result: unknown): string =>
  `${note} Its result: ${typeof result === 'string' ? result : JSON.stringify(result ?? null)}`;

export const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
