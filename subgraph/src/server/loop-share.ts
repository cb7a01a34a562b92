import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../callers/caller.ts';
import { FairTurns } from '../platform/turns.ts';

const KIB = 1024;
/** However short a request is, it costs about as much as this many bytes do. */
const LEAST_WEIGHT = 2 * KIB;
/** What one agent may begin in a turn of the event loop. More than this waits, and begins a slice at a time. */
const BURST = 128 * KIB;
const SLICE = 32 * KIB;
/** After a slice or a huge request, the event loop is left to everybody else for this many times as long as that took. */
const REST = 3;
const OTHERS_COUNT_FOR_MS = 1000;
const ACCEPTING_MS = 100;

interface Waiting {
  weight: number;
  begin: () => void;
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
  readonly #huge = new FairTurns({ agent: 1, workspace: 1, process: 1 });
  readonly #begunThisTurn = new Map<string, number>();
  readonly #lines = new Map<string, Waiting[]>();
  #latestCaller = '';
  #callerChangedAt = -Infinity;
  #hasJustAccepted = false;
  #accepting: Promise<void> | null = null;

  /**
   * Node accepts one connection in each turn of the event loop, and a pause may be behind hundreds. So machines'
   * requests wait, for a moment at most, until a turn brings no new connection.
   */
  noteConnection(): void {
    this.#hasJustAccepted = true;
    this.#accepting ??= this.#untilAllAccepted();
  }

  /** Calls `begin`, which must not throw, now or when the request's turn comes. */
  pace(caller: Caller, bytes: number, begin: () => void): void {
    if (caller.kind === 'key' && this.#accepting)
      void this.#accepting.then(() => this.#admit(caller, bytes, begin));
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
  }

  #admit(caller: Caller, bytes: number, begin: () => void): void {
    const isKey = caller.kind === 'key';
    const name = isKey ? `${caller.workspaceId} ${caller.agentId ?? caller.id}` : caller.id;
    if (name !== this.#latestCaller) [this.#latestCaller, this.#callerChangedAt] = [name, performance.now()];
    if (bytes > BURST) {
      const whose = isKey ? caller : { workspaceId: caller.id, agentId: null };
      return void this.#huge.take(whose, async () => sleep(REST * (await timeOf(begin))));
    }
    const weight = Math.max(bytes, LEAST_WEIGHT);
    const line = this.#lines.get(name);
    if (line) line.push({ weight, begin });
    else if (this.#fitsThisTurn(name, weight)) begin();
    else void this.#serve(name, [{ weight, begin }]);
  }

  #fitsThisTurn(name: string, weight: number): boolean {
    if (this.#begunThisTurn.size === 0) setImmediate(() => this.#begunThisTurn.clear());
    const begun = (this.#begunThisTurn.get(name) ?? 0) + weight;
    this.#begunThisTurn.set(name, begun);
    return begun <= BURST;
  }

  async #serve(name: string, line: Waiting[]): Promise<void> {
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
      const isShared = performance.now() - this.#callerChangedAt < OTHERS_COUNT_FOR_MS;
      await sleep(isShared ? REST * busyMs : 0);
    }
    this.#lines.delete(name);
  }
}
