import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { LaunchError } from '../launch-error.ts';
import { lockData } from '../launcher/data-lock.ts';
import { dataDirectoryOf } from '../launcher/running-database.ts';
import { postgresBinaries, upgradeTarget } from '../postgres/binaries.ts';
import { Cluster } from '../postgres/cluster.ts';
import { startPrivatePostgres } from '../postgres/index.ts';
import { clientTools, PSQL } from './client-tools.ts';
import { hasPrivateDatabase } from './stopped-database.ts';

const TABLES = `select format('%I.%I', schemaname, tablename) as name from pg_tables
  where schemaname not in ('pg_catalog', 'information_schema')`;

async function connected<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client({ connectionString: url, ssl: false }).on('error', () => undefined);
  await client.connect();
  return work(client).finally(() => client.end());
}

async function countRows(client: pg.Client): Promise<Map<string, string>> {
  const counts = new Map<string, string>();
  for (const { name } of (await client.query<{ name: string }>(TABLES)).rows)
    counts.set(name, (await client.query<{ count: string }>(`select count(*) from ${name}`)).rows[0]!.count);
  return counts;
}

/** Copies the roles and the whole database, queues and sessions included. The newer version's programs do the reading. */
async function copy(from: string, to: string, version: number, signal: AbortSignal): Promise<void> {
  const [source, target] = [await clientTools(from, signal, version), await clientTools(to, signal)];
  const listing = source.start('pg_dumpall', ['--roles-only']);
  const [roles] = await Promise.all([text(listing.stdout), listing.done]);

  const psql = target.start('psql', PSQL);
  psql.stdout.resume();
  // The new server was made with Handrail's own role.
  psql.stdin.write(roles.replace(`CREATE ROLE ${new URL(from).username};`, ''));
  const dump = source.start('pg_dump', []);
  dump.stdout.pipe(psql.stdin);
  await Promise.all([dump.done, psql.done]).finally(() => dump.stdout.destroy());
}

/** Fills the new server, and returns how many rows it holds once every table is known to be complete. */
async function fill(from: string, to: string, version: number, signal: AbortSignal): Promise<number> {
  await copy(from, to, version, signal);
  // The roles brought the old password with them.
  const filled = Object.assign(new URL(to), { password: new URL(from).password }).href;
  const [before, after] = [await connected(from, countRows), await connected(filled, countRows)];
  for (const [table, count] of before) {
    if (after.get(table) !== count) throw new LaunchError(`The copy of ${table} is not complete.`);
  }
  await connected(filled, (client) => client.query('analyze'));
  return [...after.values()].reduce((sum, count) => sum + Number(count), 0);
}

/** Builds the new database beside the old one, which is only read. Both servers have stopped cleanly on return. */
async function buildSuccessor(cluster: Cluster, version: number, signal: AbortSignal): Promise<number> {
  const directory = cluster.successor.directory;
  const old = await startPrivatePostgres({ directory: cluster.directory });
  try {
    const next = await startPrivatePostgres({ directory, version });
    const rows = await fill(old.url, next.url, version, signal).finally(() => next.stop());
    if ((await next.exited) !== 0) throw await cluster.successor.failure('did not stop cleanly');
    return rows;
  } finally {
    await old.stop();
  }
}

async function upgrade(cluster: Cluster, wanted: number | undefined, signal: AbortSignal): Promise<string> {
  await cluster.prepare();
  const from = await cluster.version();
  const to = wanted ?? upgradeTarget(from);
  if (to === from || (to < from && !wanted))
    return `The database already uses PostgreSQL ${from}. For a later version, name it with --to.`;
  if (to < from) throw new LaunchError(`The database uses PostgreSQL ${from}, and cannot go back to ${to}.`);
  for (const version of [from, to]) postgresBinaries(version);

  console.log(`Copying the database from PostgreSQL ${from} to ${to}…`);
  let rows: number;
  try {
    rows = await buildSuccessor(cluster, to, signal);
    signal.throwIfAborted();
  } catch (error) {
    await rm(cluster.successor.directory, { recursive: true, force: true });
    const cause = signal.aborted ? 'It was interrupted.' : (error as Error).message;
    throw new LaunchError(`${cause}\nThe database is unchanged, and still uses PostgreSQL ${from}.`);
  }
  const kept = await cluster.replaceWithSuccessor();
  return `The database now uses PostgreSQL ${to}. All ${rows.toLocaleString('en')} rows were copied.
The old files are in ${kept}. Delete that folder once Handrail has started.`;
}

/** Returns what to tell the person. */
export async function upgradeDatabase(
  wanted: number | undefined,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<string> {
  if (env.DATABASE_URL?.trim()) {
    throw new LaunchError(
      'DATABASE_URL is set, and this command moves only the private PostgreSQL. Upgrade that server with its own tools.',
    );
  }
  const dataDirectory = dataDirectoryOf(env);
  if (!hasPrivateDatabase(dataDirectory)) {
    throw new LaunchError(
      `Found no database in ${dataDirectory}. Run this as the user who owns it, or set HANDRAIL_DATA_DIR.`,
    );
  }
  const unlock = await lockData(dataDirectory);
  return upgrade(new Cluster(join(dataDirectory, 'postgres')), wanted, signal).finally(unlock);
}
