import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import type { Database } from './database/database.ts';
import { ApiError } from './errors.ts';
import type { SafeMode } from './safe-mode.ts';
import { hashToken } from './secrets/tokens.ts';

/**
 * Limits for rare acts, counted in PostgreSQL so that they hold across replicas. While it cannot count them,
 * this process does, so that a pause is never refused for want of a counter.
 */
export class RateLimits {
  readonly #limiters = new Map<number, RateLimiterPostgres>();
  readonly #standIns = new Map<number, RateLimiterMemory>();

  constructor(
    private readonly database: Database,
    private readonly safeMode: SafeMode,
  ) {}

  async consume(what: string, who: string, perMinute: number): Promise<void> {
    const key = hashToken(`${what}\n${who}`);
    try {
      await this.safeMode
        .guard(() => this.#limiter(perMinute).consume(key))
        .catch((outcome: unknown) => {
          if (outcome instanceof RateLimiterRes) throw outcome;
          return this.#standIn(perMinute).consume(key);
        });
    } catch (outcome) {
      if (!(outcome instanceof RateLimiterRes)) throw outcome;
      const retryAfterSeconds = Math.ceil(outcome.msBeforeNext / 1000);
      const message = `${what} has a limit of ${perMinute} a minute. Try again in ${retryAfterSeconds} s.`;
      throw new ApiError('RATE_LIMITED', message, { retryAfterSeconds });
    }
  }

  #standIn(points: number): RateLimiterMemory {
    const limiter = this.#standIns.get(points) ?? new RateLimiterMemory({ points, duration: 60 });
    this.#standIns.set(points, limiter);
    return limiter;
  }

  #limiter(points: number): RateLimiterPostgres {
    const limiter =
      this.#limiters.get(points) ??
      new RateLimiterPostgres({
        storeClient: this.database.pool,
        storeType: 'pool',
        tableName: 'rate_limit',
        tableCreated: true,
        clearExpiredByTimeout: false,
        points,
        duration: 60,
      });
    this.#limiters.set(points, limiter);
    return limiter;
  }
}
