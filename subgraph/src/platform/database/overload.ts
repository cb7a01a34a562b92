import { ApiError } from '../errors.ts';

/** Knex and pg give no error code when no connection comes free in time, so their messages are matched. */
const POOL_TIMEOUT = /^(?:Knex: Timeout acquiring a connection|timeout exceeded when trying to connect)/;

/**
 * The error for a caller who waited too long for a connection, with a code that clients retry. It is null for any
 * other failure.
 */
export function asOverload(error: unknown): ApiError | null {
  if (!(error instanceof Error && POOL_TIMEOUT.test(error.message))) return null;
  return new ApiError(
    'SAFE_MODE',
    'Handrail is overloaded: no database connection came free in time. Try again shortly, with fewer calls at once.',
  );
}
