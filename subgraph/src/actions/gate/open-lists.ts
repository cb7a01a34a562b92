import { setTimeout as sleep } from 'node:timers/promises';
import { badInput } from '../../platform/errors.ts';
import type { GateResult } from './ask-list.types.ts';

/** The asks of one statement or transaction end within moments of each other, and are sent together. */
const GATHER_MS = 2;

interface OpenList {
  /** In the order in which they were ready. */
  readonly ready: GateResult[];
  state: 'awaited' | 'begun' | 'over';
  isFollowed: boolean;
  onChange?: () => void;
}

/** The named lists that this process is still working on. Through it, a slow ask keeps no other from its caller. */
export class OpenLists {
  readonly #lists = new Map<string, OpenList>();

  /** Waits for all the results. They must not reject. `begin` is not called if the name is in use. */
  async during(callerId: string, name: string, begin: () => Promise<GateResult>[]): Promise<GateResult[]> {
    const key = `${callerId} ${name}`;
    const list = this.#named(key);
    if (list.state === 'begun')
      throw badInput('A list of this name is still being answered. None of this one was asked.');
    list.state = 'begun';
    const note = (result: GateResult) => {
      list.ready.push(result);
      list.onChange?.();
      return result;
    };
    try {
      return await Promise.all(begin().map((result) => result.then(note)));
    } finally {
      this.#lists.delete(key);
      list.state = 'over';
      list.onChange?.();
    }
  }

  /**
   * Yields results as they become ready, and ends with the list. A follower can overtake its list on the way in, so
   * it waits for one that has not begun.
   */
  follow(callerId: string, name: string): AsyncIterableIterator<GateResult[]> {
    const key = `${callerId} ${name}`;
    const list = this.#named(key);
    if (list.isFollowed) throw badInput('A list of this name has had a subscriber already.');
    list.isFollowed = true;
    let sent = 0;
    let hasLeft = false;
    const hasEnded = () => hasLeft || list.state === 'over';
    const done = { done: true, value: undefined } as const;
    return {
      [Symbol.asyncIterator]() {
        return this;
      },
      async next() {
        if (!hasEnded() && sent === list.ready.length)
          await new Promise<void>((resolve) => (list.onChange = resolve));
        if (!hasEnded()) await sleep(GATHER_MS);
        if (hasEnded()) return done;
        const value = list.ready.slice(sent);
        sent += value.length;
        return { done: false, value };
      },
      return: async () => {
        if (!hasLeft && list.state === 'awaited') this.#lists.delete(key);
        hasLeft = true;
        list.onChange?.();
        return done;
      },
    };
  }

  #named(key: string): OpenList {
    const list = this.#lists.get(key) ?? { ready: [], state: 'awaited', isFollowed: false };
    this.#lists.set(key, list);
    return list;
  }
}
