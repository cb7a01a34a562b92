import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { longSteps } from '../platform/long-steps.ts';
import { FairTurns, type Whose } from '../platform/turns.ts';

const STEP_BYTES = 256 * 1024;
/** With the step, this makes 64 MiB a second for the whole process, and 16 while others are being served. */
const STEP_MS = { alone: 4, shared: 16 };

/**
 * A refused body must still be read, or its sender may never see the answer. Reading a hundred at full speed would fill
 * the event loop, so they take turns, and the network holds their senders back.
 */
export class Discards {
  readonly #turns = new FairTurns({ agent: 1, workspace: 1, process: 1 });

  add(whose: Whose, body: Readable): void {
    let bytes = 0;
    const awaitTurn = () => {
      bytes = 0;
      body.pause();
      void this.#turns.take(whose, async () => {
        if (body.destroyed) return;
        body.resume();
        await sleep(longSteps.hasCompany(whose) ? STEP_MS.shared : STEP_MS.alone, undefined, { ref: false });
      });
    };
    body.on('data', ({ length }: Buffer) => {
      if ((bytes += length) >= STEP_BYTES) awaitTurn();
    });
    // Node itself would drain a body that nobody has begun to read.
    body.read(0);
    awaitTurn();
  }
}
