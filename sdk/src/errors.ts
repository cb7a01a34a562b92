import type { Verdict } from './types.ts';

/** `code` is the API's `extensions.code`, or UNREACHABLE when no answer came. */
export class HandrailError extends Error {
  override readonly name = 'HandrailError';

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A guarded call gave no result. The message is written for a model: whether to wait, retry or give up. */
export class NotPerformedError extends Error {
  override readonly name = 'NotPerformedError';

  constructor(
    message: string,
    /** Null when Handrail gave no verdict, and `cause` then says why. */
    readonly verdict: Verdict | null,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Throw this from a tool that may or may not have taken effect. Its action becomes UNKNOWN, not FAILED. */
export class OutcomeUnknownError extends Error {
  override readonly name = 'OutcomeUnknownError';
}

/** Whether an error cut the work short without saying whether it took effect. */
export const isInconclusive = (error: unknown): boolean =>
  error instanceof Error && ['OutcomeUnknownError', 'AbortError', 'TimeoutError'].includes(error.name);

export type ApiErrors = readonly {
  message: string;
  path?: readonly (string | number)[];
  extensions?: { code?: unknown };
}[];

export const apiError = ([first]: ApiErrors) =>
  new HandrailError(
    typeof first?.extensions?.code === 'string' ? first.extensions.code : 'BAD_REQUEST',
    first?.message ?? 'Handrail refused the request.',
  );

export const noAnswer = (timeoutMs: number) =>
  new HandrailError('UNREACHABLE', `Handrail did not answer within ${timeoutMs / 1000} s.`);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether the same request may succeed later. */
export const isPassing = (error: unknown): boolean =>
  error instanceof HandrailError &&
  ['UNREACHABLE', 'SAFE_MODE', 'RATE_LIMITED', 'SHUTTING_DOWN'].includes(error.code);
