import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { LaunchError } from '../launch-error.ts';
import { keyFileIn } from '../launcher/key-file.ts';
import { dataDirectoryOf, runningDatabaseUrl } from '../launcher/running-database.ts';
import { clientTools } from './client-tools.ts';
import { hasPrivateDatabase, withStoppedDatabase } from './stopped-database.ts';

// The queues' schema is left out, since a job is only a prompt. So are sessions, which a restore ends.
const DUMP = ['--format=custom', '--schema=public', '--exclude-table-data=*.auth_session'];

function refuseExisting(file: string): void {
  if (existsSync(file)) throw new LaunchError(`${file} already exists. Choose another name.`);
}

async function dump(url: string, file: string, signal: AbortSignal): Promise<void> {
  const tools = await clientTools(url, signal);
  if (!tools.schema) throw new LaunchError('The database holds no Handrail installation.');
  // Under another name until it is whole, so that a failed backup never looks like one.
  const unfinished = `${file}.${randomBytes(4).toString('hex')}.unfinished`;
  const { stdout, done } = tools.start('pg_dump', [...DUMP, `--schema=${tools.schema}`]);
  try {
    // Piped at once: Node discards what a program that has exited left unread.
    await writeFile(unfinished, stdout.pipe(new PassThrough()), { mode: 0o600, flag: 'wx', flush: true });
    await done;
    refuseExisting(file);
    await rename(unfinished, file);
  } finally {
    stdout.destroy();
    await rm(unfinished, { force: true });
  }
}

/** Returns what to tell the person. */
export async function backup(file: string, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<string> {
  refuseExisting(file);
  const dataDirectory = dataDirectoryOf(env);
  const running = await runningDatabaseUrl(env).catch((error: unknown) => {
    if (!(error instanceof LaunchError)) throw error;
  });
  if (running) await dump(running, file, signal);
  else if (hasPrivateDatabase(dataDirectory))
    await withStoppedDatabase(dataDirectory, (url) => dump(url, file, signal));
  else {
    throw new LaunchError(
      `Found no database in ${dataDirectory}. Run this as the user who owns it, or set HANDRAIL_DATA_DIR or DATABASE_URL.`,
    );
  }

  const keyIsInFile = !env.DATABASE_URL?.trim() && existsSync(keyFileIn(dataDirectory));
  return `Wrote ${file}
The encryption key is not in the backup, and the backup cannot be restored without it.
Keep a copy of ${keyIsInFile ? keyFileIn(dataDirectory) : 'HANDRAIL_ENCRYPTION_KEY'} in another place.`;
}
