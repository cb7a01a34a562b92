import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { FairTurns, Turns, type Whose } from './turns.ts';

/** Work on more bytes than this is done in long steps. */
export const LONG_STEP_BYTES = 128 * 1024;

/** After every step, the event loop is left to small requests for this many times as long as the step took. */
const GAP = { shared: 2, alone: 0.5 };
/** With nobody else about, gaps are left out until they add up to this, so that a lone request is not slowed. */
const SKIPPED_GAPS_MS = 250;
/** While others are being served, one agent's steps get this share of the time, after a first allowance. */
const SHARE = 0.1;
const ALLOWANCE_MS = 250;
/** Receiving, hashing, storing and freeing the bytes takes time outside the steps, so a step counts for at least this much. */
const LEAST_MS_A_MIB = 10;
const OTHERS_COUNT_FOR_MS = 1000;

/** Whose step it is. A person's steps take their turns, and are not held to a share. */
export interface Stepper extends Whose {
  readonly isPerson?: boolean;
}

interface Clock {
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

const nameOf = ({ workspaceId, agentId }: Whose) => `${workspaceId} ${agentId ?? ''}`;

/** Node runs everything that `begin` sets off, as far as its first real wait, between two immediates. */
function timeStep(clock: Clock, begin: () => void): Promise<number> {
  return new Promise((resolve) => {
    let startedAt: number;
    setImmediate(() => {
      startedAt = clock.now();
      begin();
    });
    setImmediate(() => resolve(clock.now() - startedAt));
  });
}

/** Spaces out the work on large values that cannot leave the event loop, such as parsing them. */
export class LongSteps {
  readonly #agents = new Turns(1);
  readonly #loop = new FairTurns({ agent: 1, workspace: 1, process: 1 });
  /** When each agent's share of the time will have paid for the steps that it has taken. */
  readonly #paidAt = new LRUCache<string, number>({ max: 10_000 });
  /** When the event loop will have had the gaps that were left out. */
  #restedAt = 0;
  #latestCaller = '';
  #latestAt = -Infinity;
  /** When a caller other than the latest one was last served. */
  #earlierAt = -Infinity;

  constructor(private readonly clock: Clock) {}

  noteCaller(whose: Whose): void {
    const name = nameOf(whose);
    if (name !== this.#latestCaller) [this.#latestCaller, this.#earlierAt] = [name, this.#latestAt];
    this.#latestAt = this.clock.now();
  }

  /** Whether anybody else has been served just now. */
  hasCompany(whose: Whose): boolean {
    const otherAt = nameOf(whose) === this.#latestCaller ? this.#earlierAt : this.#latestAt;
    return this.clock.now() - otherAt < OTHERS_COUNT_FOR_MS;
  }

  /**
   * Resolves when it is the caller's turn. What the caller then does, up to its next real wait, is one step. The wait
   * can be long, so never hold a lock or a connection across it.
   */
  async next(whose: Stepper, bytes: number): Promise<void> {
    if (bytes > LONG_STEP_BYTES) await new Promise<void>((begin) => void this.#take(whose, bytes, begin));
  }

  /** Does one part of a long job, and then leaves as long a gap if others are being served. */
  async restAfter(whose: Whose, part: () => Promise<unknown>): Promise<void> {
    const startedAt = this.clock.now();
    await part();
    if (this.hasCompany(whose)) await this.clock.sleep(this.clock.now() - startedAt);
  }

  #take(whose: Stepper, bytes: number, begin: () => void): Promise<void> {
    const name = nameOf(whose);
    return this.#agents.take(name, async () => {
      const owedMs = (this.#paidAt.get(name) ?? 0) - this.clock.now() - ALLOWANCE_MS / SHARE;
      if (owedMs > 0) await this.clock.sleep(owedMs);
      await this.#loop.take(whose, async () => {
        const paidUntil = Math.max(this.#paidAt.get(name) ?? 0, this.clock.now());
        const isShared = this.hasCompany(whose);
        const busyMs = await timeStep(this.clock, begin);
        const costMs = Math.max(busyMs, (bytes / 2 ** 20) * LEAST_MS_A_MIB);
        if (isShared && !whose.isPerson) this.#paidAt.set(name, paidUntil + costMs / SHARE);
        await this.clock.sleep(isShared ? costMs * GAP.shared : this.#gapAlone(busyMs));
      });
    });
  }

  #gapAlone(busyMs: number): number {
    const now = this.clock.now();
    this.#restedAt = Math.max(this.#restedAt, now - busyMs) + busyMs * (1 + GAP.alone);
    return Math.max(0, this.#restedAt - now - SKIPPED_GAPS_MS);
  }
}

/** A process has one event loop, so it has one of these. */
export const longSteps = new LongSteps({ now: () => performance.now(), sleep });
