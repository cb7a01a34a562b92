import { ApolloArmor } from '@escape.tech/graphql-armor';
import { GraphQLError, type ValidationContext } from 'graphql';
import { MAX_PAYLOAD_BYTES } from '../policy/payload.ts';

/** Room for the largest payload, with its escapes and the operation around it. */
export const MAX_REQUEST_BYTES = 2 * MAX_PAYLOAD_BYTES;
/** Room for the largest OpenAPI document, with its escapes. No key can send this much. */
export const MAX_OWNER_REQUEST_BYTES = 24 * 1024 * 1024;
/** The most that a caller may send before it is known. */
export const SMALL_REQUEST_BYTES = 32 * 1024;
/** Parsing takes time and memory for each value, however short. */
export const MAX_JSON_VALUES = 100_000;
export const BYTES_PER_VALUE = 32;
/** The requests being worked on, chosen to fit a heap of 512 MB. `spare` is further room for small ones only. */
export const IN_FLIGHT_MIB = { caller: 48, process: 96, spare: 32 };
/**
 * Validation is quadratic in a query's length, and comes before any credential is checked. The parser counts comments
 * apart from tokens, and each takes as much memory as one.
 */
export const PARSE_LIMITS = { maxTokens: 2000, maxComments: 2000 };
/** About the memory that a parsed query takes for each token or comment. */
export const BYTES_PER_TOKEN = 400;
export const MAX_REPRESENTATIONS = 1000;
export const MAX_SOCKET_OPERATIONS = 500;
export const MAX_ANSWER_PAYLOAD_BYTES = 32 * 1024 * 1024;
export const MAX_UNSENT_BYTES = { socket: 32 * 1024 * 1024, process: 128 * 1024 * 1024 };
/** A message that waits to be sent takes memory, however short it is. */
export const BYTES_PER_UNSENT_MESSAGE = 512;

const reportAsLimit = {
  propagateOnRejection: false,
  onReject: [
    (context: ValidationContext | null, error: GraphQLError) =>
      context?.reportError(new GraphQLError(error.message.replace('Syntax Error: ', ''))),
  ],
};

/** Bounds on a query's shape, for HTTP and the socket alike. */
export const { validationRules: QUERY_LIMITS } = new ApolloArmor({
  maxDepth: { n: 12, flattenFragments: true, ...reportAsLimit },
  maxAliases: { n: 50, ...reportAsLimit },
  maxDirectives: { n: 50, ...reportAsLimit },
  costLimit: { maxCost: 100_000, flattenFragments: true, ...reportAsLimit },
}).protect();
