import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { createRequest, useQuery, type AnyVariables, type CombinedError, type TypedDocumentNode } from 'urql';
import type { SafetyTopic } from '../generated/graphql.ts';
import { useChangeCount } from './changes.ts';

export interface LiveQuery<Data> {
  /** The last good answer for these variables. It outlasts a failed refetch. */
  data: Data | undefined;
  /** Why the last fetch failed. It lasts until one succeeds. */
  error: CombinedError | undefined;
  isFetching: boolean;
  retry: () => void;
}

/** A query that refetches when one of its topics changes, after a mutation and after a reconnect. */
export function useLiveQuery<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  topics: readonly SafetyTopic[],
): LiveQuery<Data> {
  const [result, refetch] = useQuery<Data>({ query, variables });
  const changes = useChangeCount(topics);
  const fetchedAt = useRef(changes);

  // Changes during a fetch fold into one more fetch, so a storm cannot starve the panel.
  useEffect(() => {
    if (result.fetching || fetchedAt.current === changes) return;
    fetchedAt.current = changes;
    refetch();
  }, [changes, result, refetch]);

  const { key } = createRequest(query, variables);
  const current = result.operation?.key === key ? result : undefined;
  const [stored, keep] = useState<{ key: number; data?: Data; error?: CombinedError }>();
  const kept = stored?.key === key ? stored : undefined;
  if (current?.error && current.error !== kept?.error) keep({ key, data: kept?.data, error: current.error });
  else if (current?.data && current.data !== kept?.data) keep({ key, data: current.data });

  return {
    data: kept?.data,
    error: kept?.error,
    isFetching: result.fetching,
    retry: () => refetch(),
  };
}

/** For what no topic announces. An allowed action is one: telling every page would slow the gate. */
export function usePolling({ retry, isFetching }: LiveQuery<unknown>, isOn = true) {
  const poll = useEffectEvent(() => document.hidden || isFetching || retry());
  useEffect(() => {
    if (!isOn) return undefined;
    const timer = setInterval(poll, 3000);
    return () => clearInterval(timer);
  }, [isOn]);
}
