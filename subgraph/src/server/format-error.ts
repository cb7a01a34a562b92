import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { asOverload } from '../platform/database/overload.ts';
import { ApiError } from '../platform/errors.ts';
import { storableText } from '../platform/input.ts';
import type { Log } from '../platform/log.ts';

const FAULT = {
  code: 'INTERNAL_SERVER_ERROR',
  message: 'Something went wrong in Handrail. Try again; if it goes on, give the operator the request id.',
};

/** graphql-js quotes a variable's whole value, which may hold a credential or megabytes of payload. */
const withoutValue = (message: string) =>
  message.replace(
    / got invalid value .*?((?: at "[^"]*")?; (?:Field|Expected|Value|\w+ cannot))/s,
    ' got an invalid value$1',
  );

function forCaller(error: unknown): GraphQLFormattedError | null {
  if (!(error instanceof GraphQLError)) return null;
  const { locations, path } = error;
  const cause = error.originalError ?? error;
  if (cause instanceof ApiError) {
    const { http: _http, ...extensions } = cause.extensions;
    return { message: cause.message, locations, path, extensions };
  }
  // graphql-js gives no code to a variable that it rejects.
  const { code = 'BAD_USER_INPUT' } = error.extensions;
  // An error with a path arose in a resolver and is hidden. One without a path is about the request itself.
  if (path || code === 'INTERNAL_SERVER_ERROR') return null;
  return { message: storableText(withoutValue(error.message), 1000), locations, extensions: { code } };
}

export function logFault(log: Log, error: unknown, requestId?: string): void {
  if (forCaller(error)) return;
  const { originalError = error, path } = error instanceof GraphQLError ? error : {};
  log.error({ err: originalError, path, requestId }, 'A request failed');
}

/** Only Handrail's own errors and faults in the request reach a caller. */
export function hideFault(error: unknown, requestId?: string): GraphQLFormattedError {
  const known = forCaller(error);
  if (known) return known;
  const { originalError = error, path } = error instanceof GraphQLError ? error : {};
  const { message, code } = asOverload(originalError) ?? FAULT;
  return { message, path, extensions: { code, requestId } };
}

/** Logs an unexpected error, and returns what the caller may see of any error. */
export function formatError(log: Log, error: unknown, requestId?: string): GraphQLFormattedError {
  logFault(log, error, requestId);
  return hideFault(error, requestId);
}
