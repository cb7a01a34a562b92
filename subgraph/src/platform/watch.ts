import { setTimeout as sleep } from 'node:timers/promises';
import type { Change, Changes, Topic } from './changes.ts';
import { isCallersError } from './errors.ts';

/** What changed since the last read. `everything` is true at first, and whenever changes may have been missed. */
export interface Pending {
  everything: boolean;
  topics: Set<Topic>;
  ids: Set<string>;
}

export interface Watch<T> {
  workspaceId: string;
  topics: readonly Topic[];
  /** If an id is given, only changes that name it are watched. */
  id?: string | null;
  read(pending: Pending): Promise<T[]>;
  /** Changes within this time of the last read are batched. */
  throttleMs?: number;
  /** For a value that also changes with the clock: when to read again unprompted. */
  rereadInMs?(value: T): number | null;
  /** Skips a value whose key equals the last one's. */
  distinctBy?(value: T): string;
}

export const MAX_PENDING_IDS = 5000;
const RETRY_MS = 1000;
const nothing = (): Pending => ({ everything: false, topics: new Set(), ids: new Set() });

/** Turns changes into a subscription. A slow reader costs a bounded set of ids, not a queue of values. */
export function watch<T>(changes: Changes, options: Watch<T>): AsyncIterableIterator<T> {
  let pending: Pending | null = { ...nothing(), everything: true };
  let closed = false;
  let wake: (() => void) | undefined;
  let timer: NodeJS.Timeout | undefined;

  const wakeUp = () => {
    wake?.();
    return (pending ??= nothing());
  };
  const hear = ({ topic, ids = [] }: Change) => {
    if (topic === 'RESYNC') wakeUp().everything = true;
    if (!options.topics.includes(topic) || (options.id && !ids.includes(options.id))) return;
    const { topics, ids: known } = wakeUp();
    topics.add(topic);
    for (const id of options.id ? [options.id] : ids) known.add(id);
    for (const oldest of known) if (known.size <= MAX_PENDING_IDS || !known.delete(oldest)) break;
  };
  const stopListening = changes.listen(options.workspaceId, hear);
  const close = () => {
    closed = true;
    stopListening();
    clearTimeout(timer);
    wake?.();
  };

  async function readPatiently(batch: Pending): Promise<T[]> {
    try {
      return await options.read(batch);
    } catch (error) {
      if (isCallersError(error)) throw error;
      // A subscription stays open through an outage, and tries the failed read again later.
      timer = setTimeout(() => {
        const owed = wakeUp();
        owed.everything = true;
        for (const id of batch.ids) owed.ids.add(id);
      }, RETRY_MS);
      return [];
    }
  }

  async function* values(): AsyncGenerator<T> {
    let lastKey: string | undefined;
    try {
      for (;;) {
        if (!pending && !closed) await new Promise<void>((resolve) => (wake = resolve));
        if (closed || !pending) return;
        const batch: Pending = pending;
        pending = null;
        for (const value of await readPatiently(batch)) {
          const rereadInMs = options.rereadInMs?.(value);
          if (rereadInMs) {
            clearTimeout(timer);
            timer = setTimeout(wakeUp, rereadInMs).unref();
          }
          const key = options.distinctBy?.(value);
          if (key === undefined || key !== lastKey || batch.everything) yield value;
          lastKey = key;
        }
        if (options.throttleMs) await sleep(options.throttleMs);
      }
    } finally {
      close();
    }
  }

  const iterator = values();
  return {
    next: () => iterator.next(),
    // A generator cannot be ended while it waits, so it is woken first.
    return: () => (close(), iterator.return(undefined)),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
