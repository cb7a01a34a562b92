import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { afterRestore, beforeRestore, checkBackup } from '@handrail/subgraph/backup';
import pg from 'pg';
import { LaunchError } from '../launch-error.ts';
import { keyFileIn, readOrCreateKey } from '../launcher/key-file.ts';
import { dataDirectoryOf } from '../launcher/running-database.ts';
import { clientTools, PSQL, type ClientTools } from './client-tools.ts';
import { withStoppedDatabase } from './stopped-database.ts';

export interface RestoreOptions {
  replace?: boolean;
  keepKeys?: boolean;
}

const AS_SQL = ['--no-owner', '--no-privileges', '--no-tablespaces', '--file=-'];

/** The backup's statements name their schema, so Handrail must be set to look in the same one. */
function requireSchema(schema: string): string {
  const name = pg.escapeLiteral(schema);
  const advice = pg.escapeLiteral(
    `This backup's tables are in the schema "${schema}", where Handrail would not look. Set DATABASE_URL with ?options=-c%20search_path%3D${encodeURIComponent(schema)}`,
  );
  const check = `begin
    if not exists (select from pg_namespace where nspname = ${name}) then create schema ${pg.escapeIdentifier(schema)}; end if;
    if current_schema() is distinct from ${name} then raise using message = ${advice}; end if;
  end`;
  return `do ${pg.escapeLiteral(check)};`;
}

async function readTable(tools: ClientTools, file: string, table: string): Promise<string[][]> {
  const sql = await tools.read([...AS_SQL, '--data-only', `--table=${table}`, file]);
  const rows = /^COPY [^\n]*\n(.*?)^\\\.$/ms.exec(sql)?.[1] ?? '';
  return rows
    .split('\n')
    .filter(Boolean)
    .map((row) => row.split('\t'));
}

/** One transaction, whose commit is sent only once the whole backup has been read. */
async function load(
  tools: ClientTools,
  file: string,
  schema: string,
  before: string,
  after: string,
): Promise<void> {
  const psql = tools.start('psql', PSQL);
  psql.stdout.resume();
  psql.stdin.write(`set client_min_messages = error; begin; ${requireSchema(schema)} ${before}`);
  const archive = tools.start('pg_restore', [...AS_SQL, '--schema=public', `--schema=${schema}`, file]);
  archive.stdout.pipe(psql.stdin, { end: false });
  try {
    await Promise.race([archive.done, psql.done]);
    psql.stdin.write(`${after} commit;\n`);
  } finally {
    archive.stdout.destroy();
    psql.stdin.end();
    await psql.done.catch(() => undefined);
  }
  await psql.done;
}

async function keyOfPrivateDatabase(dataDirectory: string): Promise<string> {
  const keyFile = keyFileIn(dataDirectory);
  if (existsSync(keyFile)) return readOrCreateKey(keyFile, true);
  throw new LaunchError(
    `The encryption key is not in the backup. Set HANDRAIL_ENCRYPTION_KEY, or put the key file at ${keyFile}.`,
  );
}

/** Returns what to tell the person. */
export async function restore(
  file: string,
  { replace = false, keepKeys = false }: RestoreOptions,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<string> {
  await access(file, constants.R_OK);
  async function restoreInto(url: string, key: string | undefined): Promise<string> {
    const tools = await clientTools(url, signal);
    const contents = await tools.read(['--list', file]);
    const madeAt = /Archive created at (.+)/.exec(contents)![1]!;
    const schema = / TABLE DATA (.+) installation /.exec(contents)?.[1] ?? 'public';
    await checkBackup((table) => readTable(tools, file, table), { ...env, HANDRAIL_ENCRYPTION_KEY: key });
    await load(tools, file, schema, beforeRestore(replace), afterRestore(new Date(madeAt), keepKeys));
    return advice(madeAt, keepKeys);
  }

  const [url, key] = [env.DATABASE_URL?.trim(), env.HANDRAIL_ENCRYPTION_KEY?.trim()];
  if (url) return restoreInto(url, key);
  const dataDirectory = dataDirectoryOf(env);
  const privateKey = key || (await keyOfPrivateDatabase(dataDirectory));
  return withStoppedDatabase(dataDirectory, (privateUrl) => restoreInto(privateUrl, privateKey));
}

const advice = (madeAt: string, keepKeys: boolean) => `Restored the backup made at ${madeAt}.
The platform is stopped, and everyone is signed out. Start Handrail, and before the operator resumes it:
  1. Review every open held action. Each may have run since the backup, and none runs without a new approval.
     An open request to move money may have been paid.
  2. Repeat what was changed since: people removed, passwords, rungs, rules, pauses and credentials.
  3. ${keepKeys ? 'Revoke again any key that was revoked since. It works until you do.' : 'Issue new keys. The old ones no longer work, since the backup cannot know which were revoked later.'}`;
