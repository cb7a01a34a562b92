import { ApiError } from '../errors.ts';

/** Knex and pg give no error code when no connection comes free in time, so their messages are matched. */
const POOL_TIMEOUT = /^(?:Knex: Timeout acquiring a connection|timeout exceeded when trying to connect)/;

/** Its code is one that clients retry. */
export const overloaded = () =>
  new ApiError(
    'SAFE_MODE',
    'Handrail is overloaded: no database connection came free in time. Try again shortly, with fewer calls at once.',
  );

/** The error for a caller who waited too long for a connection. It is null for any other failure. */
export const asOverload = (error: unknown): ApiError | null =>
  error instanceof Error && POOL_TIMEOUT.test(error.message) ? overloaded() : null;
