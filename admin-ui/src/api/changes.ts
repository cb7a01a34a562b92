import type { SafetyTopic } from '../generated/graphql.ts';

type Listener = (topics?: readonly SafetyTopic[]) => void;

const listeners = new Set<Listener>();

/** Tells live queries to refetch. With no topics, all of them do. */
export function announceChange(topics?: readonly SafetyTopic[]) {
  for (const listener of listeners) listener(topics);
}

/** Returns the function that stops listening. */
export function listenForChanges(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
