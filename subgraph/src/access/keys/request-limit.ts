import { ApiError } from '../../platform/errors.ts';

const WINDOW_MS = 60_000;

/** Counts each key's requests on this replica. It is on the gate's path, so it is in memory and synchronous. */
export class RequestLimit {
  readonly #counts = new Map<string, number>();
  #resetsAt = 0;

  constructor(private readonly perMinute: number) {}

  spend(keyId: string): ApiError | null {
    const now = performance.now();
    if (now >= this.#resetsAt) {
      this.#counts.clear();
      this.#resetsAt = now + WINDOW_MS;
    }
    const count = (this.#counts.get(keyId) ?? 0) + 1;
    this.#counts.set(keyId, count);
    if (count <= this.perMinute) return null;
    const retryAfterSeconds = Math.ceil((this.#resetsAt - now) / 1000);
    const message = `A key has a limit of ${this.perMinute} requests a minute. Nothing was done; try again in ${retryAfterSeconds} s.`;
    return new ApiError('RATE_LIMITED', message, { retryAfterSeconds });
  }
}
