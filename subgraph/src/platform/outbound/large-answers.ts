import { HUGE_JSON_BYTES, hugeScansEnd } from '../threads/payload-threads.ts';
import { Turns } from '../turns.ts';

/** An answer that stalls or is slow to come, such as a stream that stays open, goes on and lets the next one begin. */
const TURN_MS = { stalled: 250, longest: 2000 };

const turns = new Turns(2);

/**
 * Keeps large answers from piling up in memory. Once an answer has proved large, the rest waits in the network until
 * it has a turn in its line, and until the large answers before it have been scanned for credentials.
 */
export class AnswerPace {
  #hasWaited = false;
  #end: (() => void) | undefined;
  #stall: NodeJS.Timeout | undefined;

  /** `signal` is the request's, and ends the wait. */
  constructor(
    private readonly line: string,
    private readonly signal: AbortSignal,
  ) {}

  /** Resolves when more may be read, given how many bytes have been. */
  ready(bytes: number): Promise<void> | undefined {
    this.#stall?.refresh();
    if (bytes <= HUGE_JSON_BYTES || this.#hasWaited || this.signal.aborted) return undefined;
    this.#hasWaited = true;
    const ended = new Promise<void>((resolve) => (this.#end = resolve));
    const end = () => this.end();
    this.signal.addEventListener('abort', end);
    const turn = new Promise<void>((begin) => {
      void turns.take(this.line, async () => {
        await hugeScansEnd();
        begin();
        this.#stall = setTimeout(end, TURN_MS.stalled).unref();
        const longest = setTimeout(end, TURN_MS.longest).unref();
        await ended;
        for (const timer of [this.#stall, longest]) clearTimeout(timer);
        this.#stall = undefined;
        this.signal.removeEventListener('abort', end);
      });
    });
    return Promise.race([turn, ended]);
  }

  /** Gives up the turn, or the wait for it. */
  end(): void {
    this.#end?.();
  }
}
