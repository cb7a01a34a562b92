import { HandrailError } from '@handrail/sdk/http';

/** Scripts depend on these. For `ask`, only 0 means that the action may go ahead as asked. */
export const EXIT = {
  ok: 0,
  error: 1,
  badInput: 2,
  held: 3,
  refused: 4,
  alreadyDone: 5,
  edited: 6,
  actionFailed: 7,
  needsPerson: 8,
  differs: 9,
} as const;

export const badInput = (message: string) => new HandrailError('BAD_USER_INPUT', message);
