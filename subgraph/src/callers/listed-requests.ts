import type { GraphQLFormattedError } from 'graphql';
import type { Caller } from './caller.ts';

/** An item's result, or what its caller may see of its error. */
export type Settled<T> = { value: T } | { error: GraphQLFormattedError };

/** Runs each item of a list as though it were a request of its own, so that a list is no way round a limit. */
export interface ListedRequests {
  /** How many items this operation has had so far, in all its lists. */
  readonly count: number;
  /** Never rejects. */
  run<T>(caller: Caller, bytes: number, work: (caller: Caller) => Promise<T>): Promise<Settled<T>>;
}
