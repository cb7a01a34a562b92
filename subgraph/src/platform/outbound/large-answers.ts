import { setTimeout as sleep } from 'node:timers/promises';
import { hugeScansEnd, HUGE_JSON_BYTES } from '../threads/payload-threads.ts';
import { Turns } from '../turns.ts';

/** An answer that is slow to come, or a stream that stays open, goes on after this long and lets the next one begin. */
const LONGEST_TURN_MS = 2000;

const turns = new Turns(2);

/**
 * Keeps one server's large answers from piling up in memory. Once an answer has proved large, the rest waits in the
 * network until it has a turn, and until the large answers before it have been scanned for credentials.
 */
export function pacedFor(origin: string) {
  let over: (() => void) | undefined;
  let hasAsked = false;
  return {
    /** Resolves when more may be read, given how many bytes have been. */
    ready(bytes: number): Promise<void> | undefined {
      if (bytes <= HUGE_JSON_BYTES || hasAsked) return undefined;
      hasAsked = true;
      const ended = new Promise<void>((resolve) => (over = resolve));
      return new Promise((begin) => {
        void turns.take(origin, async () => {
          await hugeScansEnd();
          begin();
          await Promise.race([ended, sleep(LONGEST_TURN_MS, undefined, { ref: false })]);
        });
      });
    },
    over: () => over?.(),
  };
}
