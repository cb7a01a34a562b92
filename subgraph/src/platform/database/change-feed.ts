import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import type { Change, Changes } from '../changes.ts';
import { withDeadline } from '../deadline.ts';
import { STORE_DEADLINE_MS, type SafeMode } from '../safe-mode.ts';

export const CHANNEL = 'handrail_changes';
const PROBE_INTERVAL_MS = 500;
/** PostgreSQL refuses a notification of 8,000 bytes. */
const IDS_BYTES = 6000;

function split(ids: readonly string[]): (readonly string[])[] {
  if (ids.length < 2 || Buffer.byteLength(JSON.stringify(ids)) <= IDS_BYTES) return [ids];
  const half = Math.ceil(ids.length / 2);
  return [...split(ids.slice(0, half)), ...split(ids.slice(half))];
}

/** One connection that hears other processes' changes, and doubles as the probe behind safe mode. */
export class ChangeFeed {
  readonly #origin = randomUUID();
  readonly #stopped = new AbortController();
  #client: Client | null = null;
  #rest = new AbortController();

  constructor(
    private readonly databaseUrl: string,
    private readonly changes: Changes,
    private readonly safeMode: SafeMode,
  ) {}

  encode(change: Change): string[] {
    const parts = change.ids ? split(change.ids) : [undefined];
    return parts.map((ids) => JSON.stringify({ ...change, ids, origin: this.#origin }));
  }

  async start(): Promise<void> {
    await this.#connect();
    void this.#probeUntilStopped();
  }

  stop(): void {
    this.#stopped.abort();
    this.#rest.abort();
    this.#disconnect();
  }

  async #connect(): Promise<void> {
    const client = new Client({ connectionString: this.databaseUrl, application_name: 'handrail-listener' });
    this.#client = client;
    client.on('error', () => {
      if (this.#client !== client) return;
      this.#disconnect();
      // The next probe starts at once. Until it has failed, callers would get database errors instead of safe mode.
      this.#rest.abort();
    });
    client.on('notification', ({ payload }) => {
      try {
        const { origin, ...change } = JSON.parse(payload ?? '') as Change & { origin: string };
        if (origin !== this.#origin) this.changes.emit(change);
      } catch {
        // Any database role can notify a channel, and a throw here would end the process.
        this.changes.emit({ topic: 'RESYNC', workspaceId: null });
      }
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  #disconnect(): void {
    // The socket is destroyed, because `client.end()` would wait for ever on a frozen server.
    this.#client?.connection.stream.destroy();
    this.#client = null;
  }

  async #probe(overdue: AbortSignal): Promise<void> {
    const client = this.#client;
    if (client) {
      try {
        await client.query('select 1');
        return;
      } catch (error) {
        // A lost connection does not count as an outage if a new one opens before the probe's deadline.
        if (overdue.aborted || this.#stopped.signal.aborted) throw error;
        this.#disconnect();
      }
    }
    await this.#connect();
    if (!this.safeMode.active) this.changes.emit({ topic: 'RESYNC', workspaceId: null });
  }

  async #probeUntilStopped(): Promise<void> {
    const { signal } = this.#stopped;
    while (!signal.aborted) {
      await sleep(PROBE_INTERVAL_MS, null, { signal: this.#rest.signal }).catch(() => undefined);
      if (signal.aborted) return;
      const attempt = new AbortController();
      try {
        await withDeadline(this.#probe(attempt.signal), STORE_DEADLINE_MS);
        await this.safeMode.recover();
      } catch (error) {
        attempt.abort();
        this.#disconnect();
        if (!signal.aborted) this.safeMode.enter(error);
      }
      if (this.#rest.signal.aborted) this.#rest = new AbortController();
    }
  }
}
