import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { LaunchError } from '../launch-error.ts';
import { clientBinaries } from '../postgres/binaries.ts';
import { libpqEnvironment } from './libpq-environment.ts';

export const PSQL = ['--no-psqlrc', '--quiet', '--set=ON_ERROR_STOP=1', '--set=VERBOSITY=terse'];

// A `search_path` in the URL's options, or on the role, puts Handrail's tables in a schema other than `public`.
const SERVER = `select current_setting('server_version_num')::int / 10000 as major,
  (select relnamespace::regnamespace::text from pg_class where oid = to_regclass('installation')) as schema`;

async function inspect(url: string) {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
    await client.on('error', () => undefined).connect();
    const { rows } = await client.query<{ major: number; schema: string | null }>(SERVER);
    return { ...rows[0]!, environment: libpqEnvironment(url, client) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new LaunchError(`Cannot reach PostgreSQL (${message || code}). Check DATABASE_URL.`);
  } finally {
    await client?.end();
  }
}

/** PostgreSQL's own programs, pointed at a database. They are of the server's major version unless another is named. */
export async function clientTools(url: string, signal: AbortSignal, version?: number) {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new LaunchError('DATABASE_URL must look like postgres://user:password@host:5432/database');
  const { major, schema, environment } = await inspect(url);
  const directory = clientBinaries(version ?? major);

  function start(program: 'pg_dump' | 'pg_dumpall' | 'pg_restore' | 'psql', args: string[]) {
    const { env, remove } = environment();
    const child = spawn(join(directory, program), ['--no-password', ...args], { env, signal });
    child.once('close', remove).once('error', remove);
    // A program that stops reading has failed, and says why on stderr.
    child.stdin.on('error', () => undefined);
    const done = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[code], complaint]) => {
      if (code !== 0)
        throw new LaunchError(complaint.replace(/^ERROR: +/, '').trim() || `${program} was stopped.`);
    });
    done.catch(() => undefined);
    return { stdin: child.stdin, stdout: child.stdout, done };
  }

  async function read(args: string[]): Promise<string> {
    const { stdout, done } = start('pg_restore', args);
    return (await Promise.all([text(stdout), done]))[0];
  }

  return {
    /** Where the installation's tables are, quoted if need be. It is null if there is none. */ schema,
    start,
    read,
  };
}

export type ClientTools = Awaited<ReturnType<typeof clientTools>>;
