import { MAX_ANSWER_PAYLOAD_BYTES } from './limits.ts';

interface Waiter {
  operation: object;
  bytes: number;
  admit(): void;
}

/** The payload bytes in one caller's unfinished answers. Past the limit, a read waits for an answer to be sent. */
export class PayloadRoom {
  readonly #taken = new Map<object, number>();
  #total = 0;
  #waiting: Waiter[] = [];

  async take(operation: object, bytes: number): Promise<void> {
    if (this.#tryTake(operation, bytes)) return;
    await new Promise<void>((admit) => this.#waiting.push({ operation, bytes, admit }));
  }

  release(operation: object): void {
    const bytes = this.#taken.get(operation);
    if (bytes === undefined && this.#waiting.length === 0) return;
    this.#taken.delete(operation);
    this.#total -= bytes ?? 0;
    this.#waiting = this.#waiting.filter((waiter) => {
      // This operation has been answered or has ended, so its waiting read is dropped.
      if (waiter.operation === operation) return false;
      if (!this.#tryTake(waiter.operation, waiter.bytes)) return true;
      waiter.admit();
      return false;
    });
  }

  #tryTake(operation: object, bytes: number): boolean {
    // The oldest operation never waits, or half-built answers could deadlock. Its size is bounded by the limit on one
    // answer.
    const [oldest = operation] = this.#taken.keys();
    if (oldest !== operation && this.#total + bytes > MAX_ANSWER_PAYLOAD_BYTES) return false;
    this.#taken.set(operation, (this.#taken.get(operation) ?? 0) + bytes);
    this.#total += bytes;
    return true;
  }
}
