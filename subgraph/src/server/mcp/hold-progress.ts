import type { HeldAction } from '../../actions/holds/held-action.entity.ts';
import type { Relay } from '../../actions/holds/relay.ts';

/** Often enough for a client whose time limit begins again with each notification. */
const EVERY_MS = 5000;

/** Where an unfinished hold stands, for the person at the client. */
export function standingText({ state }: Pick<HeldAction, 'state'>, reviewUrl: string): string {
  if (state === 'WAITING') return `Waiting for a person to decide at ${reviewUrl}`;
  return state === 'EXECUTING' ? 'Running.' : 'Cleared to run, and waiting to start.';
}

/** Tells a client that asked for progress what its call waits for, at each change and at intervals. */
export class HoldProgress {
  #count = 0;
  #message = '';
  #timer: NodeJS.Timeout | undefined;
  #sent: Promise<unknown> = Promise.resolve();

  constructor(private readonly notify: Relay['progress']) {}

  show(message: string): void {
    if (!this.notify || message === this.#message) return;
    this.#message = message;
    this.#send();
    this.#timer ??= setInterval(() => this.#send(), EVERY_MS);
  }

  /** No notification may follow the call's result. */
  async end(): Promise<void> {
    clearInterval(this.#timer);
    await this.#sent;
  }

  #send(): void {
    const update = { progress: ++this.#count, message: this.#message };
    // A client that has gone misses it, and the hold stays.
    this.#sent = this.#sent.then(() => this.notify!(update)).catch(() => undefined);
  }
}
