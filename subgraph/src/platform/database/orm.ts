import type { EntityClass } from '@mikro-orm/core';
import { MikroORM } from '@mikro-orm/postgresql';
import { runMigrations as migrateQueues } from 'bullmq';
import type { Client, Pool, PoolClient } from 'pg';
import { StartupError } from '../errors.ts';
import { MIGRATIONS } from '../migrations/index.ts';
import { PooledSessions } from './pooled-sessions.ts';
import { KEEP_ALIVE, keepingTimes } from './sql.ts';

/** Tables that belong to better-auth and the rate limiter, which the schema generator would otherwise drop. */
const FOREIGN_TABLES = [/^auth_/, 'rate_limit'];

const MIGRATORS_TABLE = 'public.mikro_orm_migrations';

/** A process that hangs inside a transaction would keep the settings lock, and no pause could commit. */
const LIMIT_IDLE_TRANSACTIONS = `set idle_in_transaction_session_timeout = '30s'`;

/** The migrator makes its table in `public` and then looks for it on the search path, which the operator may have set. */
const FIND_PUBLIC = `select set_config('search_path', current_setting('search_path') || ', public', false)
  where 'public' <> all(current_schemas(false))`;

/** Knex's own lifetime counts the wait for a place in a pooler, so a connection could expire before its first use. */
const preparedAt = new WeakMap<Client, number>();

type OnConnect = (client: Client) => Promise<unknown>;

const prepareSession =
  (sessions: PooledSessions, onConnect?: OnConnect) =>
  (client: Client, done: (error: Error | null, client: Client) => void) => {
    sessions.add(client);
    void client
      .query(`${LIMIT_IDLE_TRANSACTIONS}; ${FIND_PUBLIC}`)
      .then(() => onConnect?.(client))
      .finally(() => preparedAt.set(client, performance.now()))
      .then(
        () => done(null, client),
        (error: Error) => done(error, client),
      );
  };

export function createOrm(
  databaseUrl: string,
  entities: readonly EntityClass<object>[],
  { idleTimeoutMillis, maxLifetimeSeconds } = keepingTimes(false),
  onConnect?: OnConnect,
  sessions = new PooledSessions(),
): Promise<MikroORM> {
  return MikroORM.init({
    // The ORM gets the URL without its credentials, because it parses them more strictly than pg and would quote them
    // in an error.
    clientUrl: databaseUrl.replace(/^(\w+:\/\/)[^/?#]*@/, '$1'),
    // The driver reads the URL itself, so that its sslmode and socket parameters apply.
    driverOptions: {
      connection: { connectionString: databaseUrl, ...KEEP_ALIVE },
      acquireConnectionTimeout: 10_000,
      pool: {
        validate: (client: Client) =>
          !sessions.isRetired(client) &&
          (maxLifetimeSeconds === 0 ||
            performance.now() - preparedAt.get(client)! < maxLifetimeSeconds * 1000),
      },
      // Knex would print each lost connection among the JSON lines of the log.
      log: { warn: () => undefined, error: () => undefined },
    },
    entities: [...entities],
    connect: false,
    ensureDatabase: false,
    pool: {
      min: 0,
      max: 12,
      idleTimeoutMillis,
      reapIntervalMillis: Math.min(1000, idleTimeoutMillis),
      afterCreate: prepareSession(sessions, onConnect),
    },
    logger: () => undefined,
    migrations: { snapshot: false, silent: true, disableForeignKeys: false },
    schemaGenerator: { ignoreSchema: ['bullmq'], skipTables: FOREIGN_TABLES },
  });
}

async function appliedMigrations(client: PoolClient): Promise<string[]> {
  if ((await client.query(`select where to_regclass('${MIGRATORS_TABLE}') is null`)).rowCount) return [];
  const { rows } = await client.query<{ name: string }>(`select name from ${MIGRATORS_TABLE} order by id`);
  return rows.map(({ name }) => name);
}

/** The migrator is loaded only here, since most starts have nothing for it to do. */
async function applyMigrations(orm: MikroORM): Promise<void> {
  const { Migrator } = await import('@mikro-orm/migrations');
  const migrationsList = await Promise.all(
    MIGRATIONS.map(async ({ name, load }) => ({ name, class: Object.values(await load())[0]! })),
  );
  orm.config.set('migrations', { ...orm.config.get('migrations'), migrationsList });
  await new Migrator(orm.em).up();
}

/** Brings the database up to this release, one process at a time. */
export async function migrate(orm: MikroORM, pool: Pool): Promise<void> {
  const client = await pool.connect().catch((error: Error & { code?: string }) => {
    throw new StartupError(`Cannot reach PostgreSQL (${error.message || error.code}). Check DATABASE_URL.`);
  });
  try {
    if ((await client.query('select where current_schema() is null')).rowCount) {
      throw new StartupError(
        "No schema on this connection's search_path exists. Create it, or take search_path out of DATABASE_URL.",
      );
    }
    await client.query(`select pg_advisory_lock(hashtextextended('handrail:migrate', 0))`);
    const applied = await appliedMigrations(client);
    const unknown = applied.find((name) => !MIGRATIONS.some((migration) => migration.name === name));
    if (unknown) {
      throw new StartupError(
        `This database was last used by a newer Handrail (migration ${unknown}). Upgrade Handrail, or restore a backup.`,
      );
    }
    if (MIGRATIONS.some(({ name }) => !applied.includes(name))) await applyMigrations(orm);
    await migrateQueues(client);
  } finally {
    // Closing the connection releases the migration lock.
    client.release(true);
  }
}
