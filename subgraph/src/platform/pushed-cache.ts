import { LRUCache } from 'lru-cache';
import type { Changes } from './changes.ts';
import { storeUnavailable } from './errors.ts';
import type { SafeMode } from './safe-mode.ts';

/**
 * A value is read again at this age, which bounds how long a verdict can use old settings if a change notification is
 * lost.
 */
const MAX_AGE_MS = 5000;
const REFRESH_AGE_MS = 3500;

interface Entry<V> {
  value: V;
  readAt: number;
}

/**
 * A cache for values that verdicts depend on. An entry is dropped when its change is announced, and outlives its age
 * only while the database cannot be read.
 */
export class PushedCache<V> {
  readonly #entries: LRUCache<string, Entry<V>>;
  readonly #loading = new Map<string, Promise<V>>();
  readonly #toReread = new Set<string>();
  #trustedFrom = 0;

  constructor(
    changes: Changes,
    private readonly safeMode: SafeMode,
    private readonly read: (key: string, previous: V | undefined) => Promise<V>,
    max = 20_000,
  ) {
    this.#entries = new LRUCache({ max });
    changes.listen(null, ({ topic }) => {
      if (topic !== 'RESYNC') return;
      this.#trustedFrom = performance.now();
      this.#loading.clear();
    });
  }

  /** Rejects with SAFE_MODE only when the store is down and the key was never read. */
  get(key: string): V | Promise<V> {
    const entry = this.#entries.get(key);
    if (this.safeMode.cannotRead) return entry ? entry.value : Promise.reject(storeUnavailable());
    const age = entry && entry.readAt >= this.#trustedFrom ? performance.now() - entry.readAt : Infinity;
    if (entry && age < MAX_AGE_MS) {
      if (age > REFRESH_AGE_MS) this.warm(key);
      return entry.value;
    }
    return this.#load(key).catch((error: unknown) => {
      const last = this.#entries.get(key);
      if (last) return last.value;
      throw error;
    });
  }

  warm(key: string): void {
    // A failure has already started safe mode, and the next caller meets it there.
    this.#load(key).catch(() => undefined);
  }

  /** Forgets a key, so that its outdated value is not used even in safe mode. Returns whether the key was in use. */
  drop(key: string): boolean {
    const wasLoading = this.#loading.delete(key);
    return this.#entries.delete(key) || wasLoading;
  }

  /** Drops the key and, if it was in use, reads it again, so that an outage finds the latest value here. */
  replace(key: string): void {
    if (this.drop(key)) this.reread(key);
  }

  /**
   * Reads keys again one at a time, because thousands of reads at once would miss their deadline and look like an
   * outage.
   */
  reread(key: string): void {
    const idle = this.#toReread.size === 0;
    this.#toReread.add(key);
    if (idle) void this.#rereadAll();
  }

  keys(): string[] {
    return [...new Set([...this.#entries.keys(), ...this.#loading.keys()])];
  }

  async #rereadAll(): Promise<void> {
    for (const key of this.#toReread) {
      const loaded = await this.#load(key).then(
        () => true,
        () => false,
      );
      this.#toReread.delete(key);
      // The value changed again while it was being read, so it is read once more.
      if (loaded && !this.#entries.has(key)) this.#toReread.add(key);
    }
  }

  #load(key: string): Promise<V> {
    const running = this.#loading.get(key);
    if (running) return running;
    const readAt = performance.now();
    const loading = this.safeMode
      .criticalRead(() => this.read(key, this.#entries.peek(key)?.value))
      .then((value) => {
        // If the key was dropped meanwhile, this value may predate the change.
        if (this.#loading.get(key) === loading) this.#entries.set(key, { value, readAt });
        return value;
      })
      .finally(() => this.#loading.get(key) === loading && this.#loading.delete(key));
    this.#loading.set(key, loading);
    return loading;
  }
}
