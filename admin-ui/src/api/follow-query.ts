import type { AnyVariables, CombinedError, GraphQLRequest } from 'urql';
import { client } from './client.ts';

/** A mutation's answer and the event that announces it come this close together, and share one refetch. */
const GATHER_MS = 25;

export interface Answer<Data> {
  /** The last good answer. It outlasts a failed refetch. */
  data: Data | undefined;
  /** Why the last fetch failed. It lasts until one succeeds. */
  error: CombinedError | undefined;
  /** Whether a fetch is under way after one that failed. */
  isRetrying: boolean;
}

export const NO_ANSWER = { data: undefined, error: undefined, isRetrying: false };

/** Fetches a query, and again when told to. Most refetches change nothing, and `onAnswer` hears only of those that do. */
export function followQuery<Data>(
  request: GraphQLRequest<Data, AnyVariables>,
  onAnswer: (answer: Answer<Data>) => void,
) {
  const operation = client.createRequestOperation('query', request);
  let answer: Answer<Data> = NO_ANSWER;
  let isFetching = true;
  let isOutdated = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function refetch() {
    if (isFetching) return;
    [isFetching, isOutdated] = [true, false];
    client.reexecuteOperation(operation);
  }

  /** Changes during a fetch fold into one more fetch, so a storm cannot starve the panel. */
  function outdate() {
    isOutdated = true;
    if (isFetching || timer !== undefined) return;
    timer = setTimeout(() => {
      timer = undefined;
      if (isOutdated) refetch();
    }, GATHER_MS);
  }

  // urql repeats the last result as stale whenever any panel sends this query again.
  const results = client.executeRequestOperation(operation).subscribe(({ data, error, stale }) => {
    isFetching = stale;
    if (stale) isOutdated = false;
    // An answer is taken or left whole. Merging two could lose a payload's key named __proto__.
    const kept = data && JSON.stringify(data) !== JSON.stringify(answer.data) ? data : answer.data;
    const isRetrying = stale && error !== undefined;
    if (kept !== answer.data || error !== answer.error || isRetrying !== answer.isRetrying)
      onAnswer((answer = { data: kept, error, isRetrying }));
    if (isOutdated) outdate();
  });

  return {
    refetch,
    outdate,
    stop: () => {
      clearTimeout(timer);
      results.unsubscribe();
    },
  };
}
