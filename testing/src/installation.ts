import { randomBytes } from 'node:crypto';
import { startWorkers } from '@handrail/jobs';
import { loadConfig, migrateDatabase, startServer, startServices, type Intervals } from '@handrail/subgraph';
import { Client as PgClient, Pool } from 'pg';
import { SignedIn, signIn } from './callers.ts';
import { freePort, startRedis } from './programs.ts';
import { createWorkspace } from './workspace.ts';

export const OPERATOR = { email: 'owner@example.com', password: 'a long test password' };

export interface InstallationOptions {
  queue?: 'postgres' | 'redis';
  replicas?: number;
  workers?: number;
  /** A PostgreSQL of the test's own, to stop or freeze. The default is the shared one. */
  postgres?: { url: string };
  /** SQL that fills the database before the first start. */
  dump?: string;
  uiDirectory?: string;
  /** Shorter waits, for a test that would otherwise sit one out. */
  intervals?: Partial<Intervals>;
  env?: Record<string, string | undefined>;
}

async function runSql(url: string, text: string, values?: unknown[]) {
  const client = new PgClient(url);
  await client.connect();
  return client
    .query(text, values)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

const nameOf = (databaseUrl: string) => new URL(databaseUrl).pathname.slice(1);

export async function createDatabase(
  serverUrl = process.env.TEST_DATABASE_URL!,
  template = 'template1',
): Promise<string> {
  const url = new URL(serverUrl);
  url.pathname = `/test_${randomBytes(8).toString('hex')}`;
  // Nothing is synced to disk, so copying the files costs less than logging each page.
  await runSql(serverUrl, `create database ${nameOf(url.href)} template ${template} strategy file_copy`);
  return url.href;
}

let migrated: Promise<string> | undefined;

/** Copying a migrated database is much quicker than migrating another. */
async function createMigratedDatabase(): Promise<string> {
  migrated ??= createDatabase().then(async (DATABASE_URL) => {
    await migrateDatabase({ DATABASE_URL });
    return nameOf(DATABASE_URL);
  });
  return createDatabase(undefined, await migrated);
}

interface StartingState {
  databaseUrl: string;
  encryptionKey: string;
  /** A session of the operator that the database already holds. */
  cookie?: string;
}

const newKey = () => randomBytes(32).toString('base64');

async function emptyState({ postgres, dump }: InstallationOptions): Promise<StartingState> {
  const databaseUrl = await (postgres || dump ? createDatabase(postgres?.url) : createMigratedDatabase());
  if (dump) await runSql(databaseUrl, dump);
  return { databaseUrl, encryptionKey: newKey() };
}

let signedIn: Promise<StartingState> | undefined;

/** Hashing a password is slow by design, so the operator is made and signed in once, and the database is copied. */
async function signedInState(): Promise<StartingState> {
  signedIn ??= emptyState({}).then(async (state) => {
    const handrail = await startFrom(state, { workers: 0 });
    const { cookie } = (await handrail.operator()).headers;
    await handrail.close();
    await handrail.sql('delete from rate_limit');
    return { ...state, cookie };
  });
  const state = await signedIn;
  return { ...state, databaseUrl: await createDatabase(undefined, nameOf(state.databaseUrl)) };
}

/**
 * A whole Handrail on a database of its own. Each replica and worker has its own connections and caches.
 * Installations share an encryption key, except those given `env`, `dump` or `postgres`, which start empty.
 */
export async function startHandrail(options: InstallationOptions = {}) {
  const startsEmpty = options.env || options.dump || options.postgres;
  return startFrom(await (startsEmpty ? emptyState(options) : signedInState()), options);
}

async function startFrom(
  { databaseUrl, encryptionKey, cookie }: StartingState,
  options: InstallationOptions,
) {
  const { replicas: replicaCount = 1, workers: workerCount = 1, uiDirectory } = options;
  // Its own, since installations that share a Redis would take each other's jobs.
  const redis = options.queue === 'redis' ? await startRedis() : undefined;
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = {
    DATABASE_URL: databaseUrl,
    REDIS_URL: redis?.url,
    HANDRAIL_PUBLIC_URL: url,
    HANDRAIL_ENCRYPTION_KEY: encryptionKey,
    HANDRAIL_OWNER_EMAIL: OPERATOR.email,
    HANDRAIL_OWNER_PASSWORD: OPERATOR.password,
    HANDRAIL_ALLOW_PRIVATE_TARGETS: 'loopback',
    HANDRAIL_LOG_LEVEL: process.env.HANDRAIL_LOG_LEVEL ?? 'silent',
    ...options.env,
  };

  const running = new Set<() => Promise<void>>();
  async function launch(variables: object, start: (services: any) => Promise<{ close(): Promise<void> }>) {
    const config = loadConfig({ ...env, ...variables });
    const intervals = { ...config.intervals, ...options.intervals };
    const services = await startServices({ ...config, intervals });
    const started = await start(services);
    const stop = async () => {
      if (!running.delete(stop)) return;
      await started.close();
      await services.close();
    };
    running.add(stop);
    return { services, close: stop };
  }
  const startReplica = async (on?: number) => {
    const PORT = String(on ?? (await freePort()));
    const replica = await launch({ PORT }, (services) => startServer(services, { uiDirectory }));
    return { ...replica, port: Number(PORT), url: `http://127.0.0.1:${PORT}` };
  };
  const startWorker = () => launch({}, startWorkers);

  const replicas = [await startReplica(port)];
  while (replicas.length < replicaCount) replicas.push(await startReplica());
  const workers = [];
  while (workers.length < workerCount) workers.push(await startWorker());

  // A new connection costs PostgreSQL far more than a query does. One that is lost while idle is simply replaced.
  const pool = new Pool({ connectionString: databaseUrl, allowExitOnIdle: true }).on(
    'error',
    () => undefined,
  );
  async function sql(text: string, values?: unknown[]) {
    // A server of the test's own may have been stopped, and a closed installation must leave no connection.
    if (options.postgres || pool.ending) return runSql(databaseUrl, text, values);
    return (await pool.query(text, values)).rows;
  }

  async function close() {
    await Promise.all([...running].map((stop) => stop()));
    await redis?.remove();
    if (!pool.ending) await pool.end();
  }

  let operator = cookie ? Promise.resolve(new SignedIn(url, { cookie, origin: url }, OPERATOR)) : undefined;
  const signInOperator = () => (operator ??= signIn(url, OPERATOR));
  return {
    url,
    env,
    databaseUrl,
    redis,
    replicas,
    workers,
    startReplica,
    startWorker,
    operator: signInOperator,
    workspace: async (name?: string) => createWorkspace(await signInOperator(), name),
    /** For what the API rightly cannot do: moving the clock, and tampering. */
    sql,
    close,
    /** Also drops its database from the shared server. One that stayed would be written out to disk. */
    async remove() {
      await close();
      await runSql(
        process.env.TEST_DATABASE_URL!,
        `drop database if exists ${nameOf(databaseUrl)} with (force)`,
      );
    },
  };
}
