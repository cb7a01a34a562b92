import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../callers/caller.ts';
import { stepperOf } from '../callers/stepper.ts';
import { LONG_STEP_BYTES, longSteps, type Stepper } from '../platform/long-steps.ts';

const KIB = 1024;
/** However short a request is, it costs about as much as this many bytes do. */
const LEAST_WEIGHT = 2 * KIB;
/** What one agent may begin in a turn of the event loop. More than this waits, and begins a slice at a time. */
const BURST = LONG_STEP_BYTES;
const SLICE = 32 * KIB;
/** After a slice, the event loop is left to everybody else for this many times as long as that took. */
const REST = 3;
const ACCEPTING_MS = 100;
/** What one agent may begin meanwhile, so that a quiet one is not held up by another's connections. */
const WHILE_ACCEPTING = 16 * KIB;

interface Waiting {
  weight: number;
  begin: () => void;
}

const nameOf = (caller: Caller) =>
  caller.kind === 'key' ? `${caller.workspaceId} ${caller.agentId ?? caller.id}` : caller.id;

/** Adds a request's weight to what its caller has begun, and returns the sum. */
function addTo(begun: Map<string, number>, caller: Caller, bytes: number): number {
  const sum = (begun.get(nameOf(caller)) ?? 0) + Math.max(bytes, LEAST_WEIGHT);
  begun.set(nameOf(caller), sum);
  return sum;
}

/** The work runs to its first real wait, and the time that it kept the event loop is returned. */
async function timeOf(work: () => void): Promise<number> {
  const startedAt = performance.now();
  work();
  await nextTurn();
  return performance.now() - startedAt;
}

/** Decides when each request begins, so that one agent has a bounded share of the event loop. */
export class LoopShare {
  readonly #begunThisTurn = new Map<string, number>();
  readonly #begunWhileAccepting = new Map<string, number>();
  readonly #lines = new Map<string, Waiting[]>();
  #hasJustAccepted = false;
  #accepting: Promise<void> | null = null;

  /**
   * Node accepts one connection in each turn of the event loop, and a pause may be behind hundreds. So a busy agent's
   * requests wait, for a moment at most, until a turn brings no new connection.
   */
  noteConnection(): void {
    this.#hasJustAccepted = true;
    this.#accepting ??= this.#untilAllAccepted();
  }

  /** Calls `begin`, which must not throw, now or when the request's turn comes. */
  pace(caller: Caller, bytes: number, begin: () => void): void {
    const accepting = caller.kind === 'key' && this.#accepting;
    if (accepting && addTo(this.#begunWhileAccepting, caller, bytes) > WHILE_ACCEPTING)
      void accepting.then(() => this.#admit(caller, bytes, begin));
    else this.#admit(caller, bytes, begin);
  }

  async #untilAllAccepted(): Promise<void> {
    const endsAt = performance.now() + ACCEPTING_MS;
    await nextTurn();
    while (this.#hasJustAccepted && performance.now() < endsAt) {
      this.#hasJustAccepted = false;
      await nextTurn();
    }
    this.#accepting = null;
    this.#begunWhileAccepting.clear();
  }

  #admit(caller: Caller, bytes: number, begin: () => void): void {
    const stepper = stepperOf(caller);
    longSteps.noteCaller(stepper);
    if (bytes > BURST) return void longSteps.next(stepper, bytes).then(begin);
    const name = nameOf(caller);
    const weight = Math.max(bytes, LEAST_WEIGHT);
    const line = this.#lines.get(name);
    if (line) line.push({ weight, begin });
    else if (this.#fitsThisTurn(caller, bytes)) begin();
    else void this.#serve(stepper, name, [{ weight, begin }]);
  }

  #fitsThisTurn(caller: Caller, bytes: number): boolean {
    if (this.#begunThisTurn.size === 0) setImmediate(() => this.#begunThisTurn.clear());
    return addTo(this.#begunThisTurn, caller, bytes) <= BURST;
  }

  async #serve(stepper: Stepper, name: string, line: Waiting[]): Promise<void> {
    this.#lines.set(name, line);
    await nextTurn();
    while (line.length > 0) {
      await this.#accepting;
      const busyMs = await timeOf(() => {
        for (let room = SLICE; room > 0 && line.length > 0;) {
          const { weight, begin } = line.shift()!;
          room -= weight;
          begin();
        }
      });
      // An agent that has the process to itself only stops for long enough to let others in.
      await sleep(longSteps.hasCompany(stepper) ? REST * busyMs : 0);
    }
    this.#lines.delete(name);
  }
}
