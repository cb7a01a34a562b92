import { badInput } from '../../platform/errors.ts';
import type { GateResult } from './ask-list.types.ts';

/** The asks of one statement or transaction end within moments of each other, and are sent together. */
const GATHER_MS = 2;

interface OpenList {
  /** In the order in which they were ready. */
  readonly ready: GateResult[];
  isOver: boolean;
  isFollowed: boolean;
  onChange?: () => void;
}

/** The named lists that this process is still working on. Through it, a slow ask keeps no other from its caller. */
export class OpenLists {
  readonly #lists = new Map<string, OpenList>();

  /** Waits for all the results. They must not reject. `begin` is not called if the name is in use. */
  async during(callerId: string, name: string, begin: () => Promise<GateResult>[]): Promise<GateResult[]> {
    const key = `${callerId} ${name}`;
    if (this.#lists.has(key))
      throw badInput('A list of this name is still being answered. None of this one was asked.');
    const list: OpenList = { ready: [], isOver: false, isFollowed: false };
    this.#lists.set(key, list);
    const note = (result: GateResult) => {
      list.ready.push(result);
      list.onChange?.();
      return result;
    };
    try {
      return await Promise.all(begin().map((result) => result.then(note)));
    } finally {
      this.#lists.delete(key);
      list.isOver = true;
      list.onChange?.();
    }
  }

  /** Yields results as they become ready, and ends with the list. A list has one follower, and any other gets nothing. */
  follow(callerId: string, name: string): AsyncIterableIterator<GateResult[]> {
    const found = this.#lists.get(`${callerId} ${name}`);
    let list = found?.isFollowed ? undefined : found;
    if (list) list.isFollowed = true;
    let sent = 0;
    const done = { done: true, value: undefined } as const;
    return {
      [Symbol.asyncIterator]() {
        return this;
      },
      async next() {
        const followed = list;
        if (!followed) return done;
        if (!followed.isOver && sent === followed.ready.length)
          await new Promise<void>((resolve) => (followed.onChange = resolve));
        await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
        if (!list || followed.isOver) return done;
        const value = followed.ready.slice(sent);
        sent += value.length;
        return { done: false, value };
      },
      async return() {
        list?.onChange?.();
        list = undefined;
        return done;
      },
    };
  }
}
