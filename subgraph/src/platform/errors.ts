import { GraphQLError } from 'graphql';
import { TROUBLE_WORDS, type StoreTrouble } from './store-trouble.ts';

/** Every `extensions.code` that the API answers with. docs/reference/api.md explains each. */
export const ERROR_CODES = [
  'UNAUTHENTICATED',
  'NON_HUMAN_ACTOR',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'RATE_LIMITED',
  'LIMIT_EXCEEDED',
  'ABOVE_CEILING',
  'ABOVE_WORKSPACE',
  'SKIPS_RUNG',
  'CONFIRMATION_REQUIRED',
  'ALREADY_DECIDED',
  'DIGEST_MISMATCH',
  'STALE',
  'CONFLICT',
  'EXPIRED',
  'SAFE_MODE',
  'SHUTTING_DOWN',
  'BAD_REQUEST',
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'INTERNAL_SERVER_ERROR',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

const HTTP_STATUS: Partial<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: 401,
  NON_HUMAN_ACTOR: 403,
  RATE_LIMITED: 429,
};

/** An error whose message is meant for the caller. Any other is logged and hidden. */
export class ApiError extends GraphQLError {
  constructor(
    readonly code: ErrorCode,
    message: string,
    details: Record<string, unknown> = {},
  ) {
    const status = HTTP_STATUS[code];
    super(message, { extensions: { code, ...details, ...(status && { status, http: { status } }) } });
  }
}

export const badInput = (message: string) => new ApiError('BAD_USER_INPUT', message);

export const notFound = (what: string) =>
  new ApiError('NOT_FOUND', `There is no such ${what} in this workspace.`);

export const storeUnavailable = (trouble?: StoreTrouble | null) =>
  new ApiError(
    'SAFE_MODE',
    `Handrail is in safe mode because its database ${TROUBLE_WORDS[trouble ?? 'UNREACHABLE']}. Try again shortly, and check first whether a change took effect.`,
  );

/** Whether an error is the caller's to fix, as opposed to a fault of the store or of Handrail. */
export const isCallersError = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.code !== 'SAFE_MODE';

/** Stops a start with one line for the operator. */
export class StartupError extends Error {}
