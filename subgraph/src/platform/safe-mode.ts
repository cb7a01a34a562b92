import type { Changes } from './changes.ts';
import { withDeadline } from './deadline.ts';
import { storeUnavailable } from './errors.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import { TROUBLE_WORDS, writeTroubleOf, type StoreTrouble } from './store-trouble.ts';

export const STORE_DEADLINE_MS = 2000;
/** Each look for room writes to the disk that is short of it. */
const ROOM_CHECK_EVERY_MS = 2000;

export interface Outage {
  from: Date;
  until: Date;
  /** Every trouble that was met, the first one first. */
  troubles: ReadonlySet<StoreTrouble>;
}

type WriteCheck = (troubles: Outage['troubles']) => Promise<unknown>;

/**
 * Safe mode is on while this process cannot read the database or cannot write to it. Work that cannot succeed then
 * fails at once instead of waiting.
 */
export class SafeMode {
  since: Date | null = null;
  cause: StoreTrouble | null = null;
  lastOutage: Outage | null = null;
  #troubles = new Set<StoreTrouble>();
  #countedUntil = 0;
  #roomCheckedAt = 0;
  #failedWork: (() => Promise<unknown>) | null = null;
  #writeCheck: WriteCheck | undefined;
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(
    private readonly changes: Changes,
    private readonly metrics: Metrics,
    private readonly log: Log,
  ) {}

  get active(): boolean {
    return this.since !== null;
  }

  /** A database that only refuses writes is still read, so that people are recognised and can pause. */
  get cannotRead(): boolean {
    return this.cause === 'UNREACHABLE';
  }

  /** How long the last outage was, if it ended within this time. */
  recentOutageMs(withinMs: number): number {
    if (!this.lastOutage) return 0;
    const { from, until } = this.lastOutage;
    return Date.now() - until.getTime() < withinMs ? until.getTime() - from.getTime() : 0;
  }

  /** Runs work that may write. It does not begin in safe mode. */
  guard<T>(work: () => Promise<T>): Promise<T> {
    return this.active ? Promise.reject(storeUnavailable(this.cause)) : this.guardRead(work);
  }

  /** Runs work on the database, giving up on it the moment that the database is found not to answer. */
  guardRead<T>(work: () => Promise<T>): Promise<T> {
    if (this.cannotRead) return Promise.reject(storeUnavailable());
    return new Promise((resolve, reject) => {
      work()
        .then(resolve, (error: unknown) => {
          const trouble = writeTroubleOf(error);
          if (trouble && !this.cannotRead) this.enter(error);
          reject(trouble ? Object.assign(storeUnavailable(trouble), { cause: error }) : error);
        })
        .finally(() => this.#waiting.delete(reject));
      this.#waiting.add(reject);
    });
  }

  /** A read that verdicts depend on. If it fails, safe mode lasts until the same read succeeds. */
  async criticalRead<T>(read: () => Promise<T>): Promise<T> {
    try {
      return await withDeadline(this.guardRead(read), STORE_DEADLINE_MS);
    } catch (error) {
      if (!this.cannotRead) this.enterUntil(read, error);
      throw storeUnavailable();
    }
  }

  /** Enters safe mode, which then lasts until this work succeeds. */
  enterUntil(work: () => Promise<unknown>, error: unknown): void {
    this.#failedWork = work;
    this.enter(error);
  }

  enter(error: unknown): void {
    const cause = writeTroubleOf(error) ?? 'UNREACHABLE';
    if (this.active) this.#count();
    else {
      this.since = new Date();
      this.#troubles = new Set();
      this.#countedUntil = performance.now();
      this.metrics.safeMode.set(1);
    }
    if (cause === this.cause) return;
    this.cause = cause;
    this.#troubles.add(cause);
    this.log.error({ err: error }, `Entering safe mode: the database ${TROUBLE_WORDS[cause]}`);
    if (this.cannotRead) {
      for (const reject of this.#waiting) reject(storeUnavailable());
      this.#waiting.clear();
    }
    this.changes.emit({ topic: 'SAFE_MODE', workspaceId: null });
  }

  /** Sets the proof that the database takes writes again, without which safe mode does not end. */
  checkWritesWith(check: WriteCheck): void {
    this.#writeCheck = check;
  }

  /** Called whenever the database has answered a probe. It rejects if the trouble goes on. */
  async recover(): Promise<void> {
    const { since } = this;
    if (!since) return;
    this.#count();
    if (this.cause === 'DISK_FULL') {
      if (performance.now() - this.#roomCheckedAt < ROOM_CHECK_EVERY_MS) return;
      this.#roomCheckedAt = performance.now();
    }
    if (this.#failedWork) await withDeadline(this.#failedWork(), STORE_DEADLINE_MS);
    this.#failedWork = null;
    if (this.#writeCheck) await withDeadline(this.#writeCheck(this.#troubles), STORE_DEADLINE_MS);
    this.lastOutage = { from: since, until: new Date(), troubles: this.#troubles };
    this.since = null;
    this.cause = null;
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
