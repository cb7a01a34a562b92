import { setTimeout as sleep } from 'node:timers/promises';
import { HUGE_JSON_BYTES, hugeScansEnd } from '../threads/payload-threads.ts';
import { Turns } from '../turns.ts';

/** An answer that is slow to come, or a stream that stays open, goes on after this long and lets the next one begin. */
const LONGEST_TURN_MS = 2000;

const turns = new Turns(2);

const after = (ms: number) => sleep(Math.max(0, ms), undefined, { ref: false });

/**
 * Keeps one server's large answers from piling up in memory. Once an answer has proved large, the rest waits in the
 * network until it has a turn, and until the large answers before it have been scanned for credentials.
 */
export class AnswerPace {
  #hasWaited = false;
  #end: (() => void) | undefined;

  /** The answer waits no later than `goesOnAt`, a time of `performance.now()`, so that it can still arrive in time. */
  constructor(
    private readonly origin: string,
    private readonly goesOnAt: number,
  ) {}

  /** Resolves when more may be read, given how many bytes have been. */
  ready(bytes: number): Promise<unknown> | undefined {
    if (bytes <= HUGE_JSON_BYTES || this.#hasWaited) return undefined;
    this.#hasWaited = true;
    const ended = new Promise<void>((resolve) => (this.#end = resolve));
    const turn = new Promise<void>((begin) => {
      void turns.take(this.origin, async () => {
        await hugeScansEnd();
        begin();
        await Promise.race([ended, after(LONGEST_TURN_MS)]);
      });
    });
    return Promise.race([turn, ended, after(this.goesOnAt - performance.now())]);
  }

  end(): void {
    this.#end?.();
  }
}
