import type { Entry } from './lines.ts';

const MOST_EVENTS = 50;

/** Gathers what a chain says has happened to it, as sentences. */
export class Notes {
  /** Receipts and refusals up to this time may be gone. */
  prunedUntil: string | null = null;
  readonly #events: string[] = [];
  #upgraded = 0;
  #byCommand = 0;
  #pruned = 0;
  #omitted = 0;

  read({ sequence, kind, origin, content }: Entry): void {
    if (origin === 'UPGRADE') this.#upgraded++;
    if (origin === 'COMMAND') this.#byCommand++;
    if (kind === 'PRUNED' && String(content.until) > (this.prunedUntil ?? ''))
      this.prunedUntil = String(content.until);
    if (kind === 'KEY_CHANGED') this.#add(`Entry ${sequence}: the key changed to ${String(content.to)}`);
    if (kind === 'RESTORED')
      this.#add(`Entry ${sequence}: restored from a backup made at ${String(content.backupMadeAt)}.`);
  }

  countPruned(entries: number): void {
    this.#pruned += entries;
  }

  countOmitted(entries: number): void {
    this.#omitted += entries;
  }

  list(): string[] {
    const counts = [
      [this.#upgraded, 'Entries chained on upgrade, and proven only since then'],
      [this.#byCommand, 'Entries from `handrail restore` or `handrail recover`, which sign nothing'],
      [this.#pruned, `Entries pruned${this.prunedUntil ? `, up to ${this.prunedUntil}` : ''}`],
      [this.#omitted, 'Entries not in this export, and not checked'],
    ] as const;
    return [...counts.flatMap(([count, what]) => (count > 0 ? `${what}: ${count}.` : [])), ...this.#events];
  }

  #add(event: string): void {
    if (this.#events.push(event) > MOST_EVENTS) this.#events.shift();
  }
}
