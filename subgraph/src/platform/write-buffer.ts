import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import { isBadData } from './store-trouble.ts';

const BATCH_SIZE = 500;
const CAPACITY = 100_000;
const LINGER_MS = 25;
/** Each write is a transaction, so a steady stream of rows is written no more often than this. */
const SPACING_MS = 200;
const RETRY_MS = 500;

/**
 * Stores rows in batches after the caller has been answered, and keeps them through an outage. `write` may get a
 * batch twice.
 */
export class WriteBuffer<Row> {
  /** No row that is still to be stored was pushed before this time. It is null when there is none. */
  waitingSince: number | null = null;
  #loss: { from: Date; until: Date } | null = null;
  #rows: Row[] = [];
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> = Promise.resolve();
  #timerFiredAt = -Infinity;
  #closed = false;

  constructor(
    private readonly kind: string,
    private readonly write: (rows: Row[]) => Promise<unknown>,
    private readonly report: { metrics: Metrics; log: Log },
  ) {
    report.metrics.unrecorded.inc({ kind }, 0);
  }

  push(row: Row): void {
    if (this.#rows.length >= CAPACITY) return this.#noteLoss(new Date());
    this.waitingSince ??= Date.now();
    this.#rows.push(row);
    this.#schedule(Math.max(LINGER_MS, this.#timerFiredAt + SPACING_MS - performance.now()));
  }

  /** Tries once to store what was pushed so far. It never rejects: what fails stays for later. */
  flush(): Promise<void> {
    this.#writing = this.#writing.then(() => this.#drain());
    return this.#writing;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.flush();
    if (this.#rows.length > 0)
      this.report.log.error(`${this.#rows.length} ${this.kind} rows could not be stored`);
  }

  /** The time over which rows were dropped since this was last asked, if any were. */
  takeLoss(): { from: Date; until: Date } | null {
    const loss = this.#loss;
    this.#loss = null;
    return loss;
  }

  #noteLoss(from: Date): void {
    this.report.metrics.unrecorded.inc({ kind: this.kind });
    this.#loss = { from: this.#loss && this.#loss.from < from ? this.#loss.from : from, until: new Date() };
  }

  #schedule(ms: number): void {
    if (this.#closed) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#timerFiredAt = performance.now();
      void this.flush();
    }, ms);
  }

  async #drain(): Promise<void> {
    const startedAt = Date.now();
    for (let left = this.#rows.length; left > 0; left -= BATCH_SIZE) {
      const batch = this.#rows.slice(0, BATCH_SIZE);
      try {
        await this.#writeAround(batch);
      } catch {
        return this.#schedule(RETRY_MS);
      }
      this.#rows = this.#rows.slice(batch.length);
    }
    this.waitingSince = this.#rows.length > 0 ? startedAt : null;
  }

  /** Stores what it can of a rejected batch, so that one invalid row does not lose the others. */
  async #writeAround(batch: Row[]): Promise<void> {
    try {
      await this.write(batch);
    } catch (error) {
      if (!isBadData(error)) throw error;
      if (batch.length > 1) for (const row of batch) await this.#writeAround([row]);
      else {
        this.#noteLoss(new Date(this.waitingSince ?? Date.now()));
        this.report.log.error({ err: error }, `A ${this.kind} row could not be stored`);
      }
    }
  }
}
