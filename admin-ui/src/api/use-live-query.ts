import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { createRequest, type AnyVariables, type TypedDocumentNode } from 'urql';
import type { SafetyTopic } from '../generated/graphql.ts';
import { listenForChanges } from './changes.ts';
import { followQuery, NO_ANSWER, type Answer } from './follow-query.ts';

export interface LiveQuery<Data> extends Answer<Data> {
  retry: () => void;
}

/** A query that refetches when one of its topics changes, after a mutation and after a reconnect. */
export function useLiveQuery<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  topics: readonly SafetyTopic[],
): LiveQuery<Data> {
  const request = createRequest<Data>(query, variables);
  const { key } = request;
  const [stored, keep] = useState<{ key: number; answer: Answer<Data> }>();
  const following = useRef<ReturnType<typeof followQuery>>(undefined);
  const follow = useEffectEvent(() => followQuery(request, (answer) => keep({ key, answer })));
  const isTopic = useEffectEvent((topic: SafetyTopic) => topics.includes(topic));

  useEffect(() => {
    const { outdate, stop } = (following.current = follow());
    const stopListening = listenForChanges((changed) => {
      if (!changed || changed.some((topic) => isTopic(topic))) outdate();
    });
    return () => {
      stopListening();
      stop();
    };
  }, [key]);

  return { ...(stored?.key === key ? stored.answer : NO_ANSWER), retry: () => following.current?.refetch() };
}

/** For what no topic announces. An allowed action is one: telling every page would slow the gate. */
export function usePolling({ retry }: LiveQuery<unknown>, isOn = true) {
  const poll = useEffectEvent(() => document.hidden || retry());
  useEffect(() => {
    if (!isOn) return undefined;
    const timer = setInterval(poll, 3000);
    return () => clearInterval(timer);
  }, [isOn]);
}
