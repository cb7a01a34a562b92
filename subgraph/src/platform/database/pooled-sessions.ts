import type { Pool } from 'pg';

/**
 * The sessions in all of a process's pools. A session keeps the settings that it began with, so one that was opened
 * read-only stays so, and has to be retired when the outage ends.
 */
export class PooledSessions {
  #current = new WeakSet<object>();
  readonly #pools: Pool[] = [];

  add(client: object): void {
    this.#current.add(client);
  }

  isRetired(client: object): boolean {
    return !this.#current.has(client);
  }

  /** Makes the pool close a retired session when it is given back. */
  watch(pool: Pool): Pool {
    this.#pools.push(pool);
    return pool
      .on('connect', (client) => this.add(client))
      .on('release', (_error, client) => {
        // The pool discards a client that is ending.
        if (this.isRetired(client)) void client.end();
      });
  }

  /** Retires every open session. One that is in use finishes its work first. */
  async retireAll(): Promise<void> {
    this.#current = new WeakSet();
    const giveBackIdle = (pool: Pool) =>
      Array.from({ length: pool.idleCount }, async () => (await pool.connect()).release());
    await Promise.all(this.#pools.flatMap(giveBackIdle));
  }
}
