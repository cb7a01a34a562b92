import { coerceInputValue, type GraphQLInputType } from 'graphql';
import type { Settled } from '../../callers/listed-requests.ts';
import { ApiError, badInput } from '../../platform/errors.ts';
import { storableText } from '../../platform/input.ts';
import type { GateError, GateResult } from './ask-list.types.ts';
import type { GateInput, GateVerdict } from './gate.types.ts';

export const MAX_LISTED_ASKS = 100;
export const MAX_LIST_KIB = 128;
const MAX_RESULTS_MIB = 16;

/** The length of a value's JSON, or a little less. It stops once that is past `limit`, however deep the value is. */
function lengthOf(value: unknown, limit: number): number {
  let length = 0;
  const pending = [value];
  while (pending.length > 0 && length <= limit) {
    const next = pending.pop();
    length += typeof next === 'string' ? next.length + 2 : 1;
    if (typeof next !== 'object' || next === null) continue;
    for (const key in next) {
      length += Array.isArray(next) ? 1 : key.length + 3;
      pending.push((next as Record<string, unknown>)[key]);
    }
  }
  return length;
}

/** Gives the size of each ask. The request's own size would not do, since a list can name one variable many times. */
export function measureList(inputs: unknown[], listedBefore: number): number[] {
  if (listedBefore + inputs.length > MAX_LISTED_ASKS) {
    throw new ApiError(
      'LIMIT_EXCEEDED',
      `An operation has a limit of ${MAX_LISTED_ASKS} asks in its lists. None of this list was asked: send it in parts.`,
    );
  }
  let room = MAX_LIST_KIB * 1024;
  return inputs.map((input) => {
    const length = lengthOf(input, room);
    if ((room -= length) >= 0) return length;
    throw new ApiError(
      'LIMIT_EXCEEDED',
      `A list has a limit of ${MAX_LIST_KIB} KiB. None of it was asked: send a large ask with evaluateAction.`,
    );
  });
}

/** Checks one ask as GraphQL checks a variable. Left to GraphQL, one bad ask would fail its whole list. */
export function readListedInput(given: unknown, type: GraphQLInputType): GateInput {
  const input = coerceInputValue(given, type, (path, _value, { message }) => {
    throw badInput(storableText(`"${['input', ...path].join('.')}" is not valid. ${message}`, 1000));
  }) as GateInput;
  // The list's answer would wait with it, and could then bring another ask's ALLOW long after a pause.
  if (input.waitSeconds)
    throw badInput(
      'An ask in a list cannot have waitSeconds. It was not asked: send it with evaluateAction.',
    );
  return input;
}

export function resultOf(index: number, settled: Settled<GateVerdict>): GateResult {
  if ('value' in settled) return { index, verdict: settled.value };
  const { message, extensions } = settled.error;
  return { index, error: { ...extensions, message } as GateError };
}

/** Small asks can repeat actions with large stored results, and a list keeps them all until it is answered. */
export function boundResults(): (verdict: GateVerdict) => GateVerdict {
  let room = MAX_RESULTS_MIB * 2 ** 20;
  return (verdict) => {
    if (verdict.outcome !== 'PERFORMED') return verdict;
    const bytes = verdict.heldAction?.contentBytes ?? lengthOf(verdict.result, room);
    if (bytes > room) {
      throw new ApiError(
        'LIMIT_EXCEEDED',
        `This repeats the action ${verdict.actionId}, which has been performed. Do not perform it. Its result is past a list's limit of ${MAX_RESULTS_MIB} MiB of results.`,
      );
    }
    room -= bytes;
    return verdict;
  };
}
