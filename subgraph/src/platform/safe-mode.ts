import type { Changes } from './changes.ts';
import { withDeadline } from './deadline.ts';
import { storeUnavailable } from './errors.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';

export const STORE_DEADLINE_MS = 2000;

/** Safe mode is on while this process cannot read the database. Database work then fails at once instead of waiting. */
export class SafeMode {
  since: Date | null = null;
  #countedUntil = 0;
  #lastOutage = { ms: 0, endedAt: 0 };
  #failedRead: (() => Promise<unknown>) | null = null;
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(
    private readonly changes: Changes,
    private readonly metrics: Metrics,
    private readonly log: Log,
  ) {}

  get active(): boolean {
    return this.since !== null;
  }

  /** How long the last outage was, if it ended within this time. */
  recentOutageMs(withinMs: number): number {
    const { ms, endedAt } = this.#lastOutage;
    return Date.now() - endedAt < withinMs ? ms : 0;
  }

  /** Runs work on the database, giving up on it the moment that safe mode begins. */
  guard<T>(work: () => Promise<T>): Promise<T> {
    if (this.active) return Promise.reject(storeUnavailable());
    return new Promise((resolve, reject) => {
      work()
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
      this.#waiting.add(reject);
    });
  }

  /** A read that verdicts depend on. If it fails, safe mode lasts until the same read succeeds. */
  async criticalRead<T>(read: () => Promise<T>): Promise<T> {
    try {
      return await withDeadline(this.guard(read), STORE_DEADLINE_MS);
    } catch (error) {
      if (!this.active) this.#failedRead = read;
      this.enter(error);
      throw storeUnavailable();
    }
  }

  enter(cause: unknown): void {
    if (this.active) return this.#count();
    this.since = new Date();
    this.#countedUntil = performance.now();
    this.metrics.safeMode.set(1);
    this.log.error({ err: cause }, 'Entering safe mode: the database cannot be read');
    for (const reject of this.#waiting) reject(storeUnavailable());
    this.#waiting.clear();
    this.changes.emit({ topic: 'SAFE_MODE', workspaceId: null });
  }

  /** Called whenever the database has answered a probe. */
  async recover(): Promise<void> {
    const { since } = this;
    if (!since) return;
    this.#count();
    if (this.#failedRead) await withDeadline(this.#failedRead(), STORE_DEADLINE_MS);
    this.#failedRead = null;
    this.#lastOutage = { ms: Date.now() - since.getTime(), endedAt: Date.now() };
    this.since = null;
    this.metrics.safeMode.set(0);
    this.log.info('Leaving safe mode: the database is back');
    this.changes.emit({ topic: 'RESYNC', workspaceId: null });
  }

  #count(): void {
    const now = performance.now();
    this.metrics.safeModeSeconds.inc((now - this.#countedUntil) / 1000);
    this.#countedUntil = now;
  }
}
