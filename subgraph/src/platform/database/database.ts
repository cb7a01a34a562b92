import type { EntityManager, MikroORM } from '@mikro-orm/postgresql';
import { Pool, type ClientBase, type PoolConfig } from 'pg';
import type { Changes } from '../changes.ts';
import { storeUnavailable } from '../errors.ts';
import type { SafeMode } from '../safe-mode.ts';
import { CHANNEL, type ChangeFeed } from './change-feed.ts';
import { Lanes } from './lanes.ts';
import { KEEP_ALIVE, runQuery, type Queryable, type Statement } from './sql.ts';
import { Transaction } from './transaction.ts';
import type { Cipher } from '../secrets/cipher.ts';

const NOTIFY = {
  name: 'notify',
  text: `select pg_notify('${CHANNEL}', payload) from unnest($1::text[]) payload`,
};

export function createPool(
  connectionString: string,
  settings: PoolConfig & { max: number },
  prepare?: (client: ClientBase) => Promise<unknown>,
): Pool {
  // A pooler gives a connection its place at the first query. The wait for that must not use up its lifetime.
  const onConnect =
    prepare ?? (settings.maxLifetimeSeconds ? (client: ClientBase) => client.query('select') : undefined);
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: 10_000,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, although its types say otherwise.
    onConnect,
    ...KEEP_ALIVE,
    ...settings,
  });
  // Without an error listener, a lost connection would crash the process. Its next query fails instead, and the probe
  // reports an outage.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** All queries and transactions go through this class, which fails at once those that safe mode rules out. */
export class Database implements Queryable {
  readonly lanes = new Lanes();

  constructor(
    private readonly orm: MikroORM,
    readonly pool: Pool,
    /** Settings are read on a pool of their own, so that a wait for a busy main pool is not taken for an outage. */
    private readonly settingsPool: Pool,
    private readonly feed: ChangeFeed,
    private readonly changes: Changes,
    private readonly safeMode: SafeMode,
    private readonly cipher: Cipher,
  ) {}

  /** Runs queries even in safe mode. It is for the reads that decide whether safe mode ends. */
  get unguarded(): Queryable {
    return { query: (statement, values) => runQuery(this.settingsPool, statement, values) };
  }

  query<Row>(statement: Statement, values?: unknown[]): Promise<Row[]> {
    return this.safeMode.guardRead(() =>
      this.lanes.withPlainConnection(() => runQuery<Row>(this.pool, statement, values)),
    );
  }

  read<T>(work: (em: EntityManager) => Promise<T>): Promise<T> {
    return this.safeMode.guardRead(() => this.lanes.withOrmConnection(() => work(this.orm.em.fork())));
  }

  /** The work must query only through `tx`, because waiting for a second connection can starve the pool. */
  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    let abandoned = false;
    const run = async () => {
      const em = this.orm.em.fork();
      // The entity manager's own `transactional` would fork it again, flush twice and merge the entities back.
      const { tx, result } = await em.getConnection().transactional(async (knex) => {
        em.setTransactionContext(knex);
        const started = new Transaction(em, await knex.client.acquireConnection(), this.cipher);
        const outcome = await work(started);
        await em.flush();
        const payloads = started.changes.flatMap((change) => this.feed.encode(change));
        if (payloads.length > 0) await started.query(NOTIFY, [payloads]);
        // The caller has been told that this failed, so it must not commit when the database wakes.
        if (abandoned) throw storeUnavailable();
        return { tx: started, result: outcome };
      });
      // This process hears its own changes before the caller is answered, so its caches never serve a value that it
      // has replaced.
      for (const change of tx.changes) this.changes.emit(change);
      for (const followUp of tx.followUps) followUp();
      return result;
    };
    return this.safeMode
      .guard(() => this.lanes.withOrmConnection(run))
      .catch((error: unknown) => {
        abandoned = true;
        throw error;
      });
  }

  async close(): Promise<void> {
    this.feed.stop();
    await Promise.all([this.orm.close(), this.pool.end(), this.settingsPool.end()]);
  }
}
