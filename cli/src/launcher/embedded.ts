import { join } from 'node:path';
import { LaunchError } from '../launch-error.ts';
import { newestInstalled } from '../postgres/binaries.ts';
import { Cluster } from '../postgres/cluster.ts';
import { startPrivatePostgres } from '../postgres/index.ts';
import { lockData } from './data-lock.ts';
import { diskFull, isDiskFull } from './full-disk.ts';
import { keyFileIn, readOrCreateKey } from './key-file.ts';
import type { Lifetime } from './lifetime.ts';
import { usableConfig } from './usable-config.ts';

function mentionUpgrade(used: number, newest: number): void {
  if (newest <= used) return;
  console.log(
    `The data uses PostgreSQL ${used}, and ${newest} is installed. To move it, stop Handrail and run: handrail upgrade-database`,
  );
}

/** Starts the private PostgreSQL, and returns `env` completed with what the server needs to use it. */
export async function startEmbedded(
  lifetime: Lifetime,
  dataDirectory: string,
  env: NodeJS.ProcessEnv,
  onWaiting?: () => void,
): Promise<NodeJS.ProcessEnv> {
  try {
    lifetime.add('the lock on the data', await lockData(dataDirectory));
    const directory = join(dataDirectory, 'postgres');
    const cluster = new Cluster(directory);
    const key =
      env.HANDRAIL_ENCRYPTION_KEY?.trim() ||
      (await readOrCreateKey(keyFileIn(dataDirectory), cluster.exists()));
    // Before a database is made, so that a mistyped setting ties no data to this key.
    await usableConfig({ ...env, DATABASE_URL: 'postgres://', HANDRAIL_ENCRYPTION_KEY: key });

    const isNew = !cluster.exists();
    const postgres = await startPrivatePostgres({ directory, onWaiting });
    lifetime.add('PostgreSQL', () => postgres.stop());
    void postgres.exited.then(async () => {
      const stopped = new LaunchError(`PostgreSQL stopped, so Handrail is stopping. See ${postgres.logFile}`);
      lifetime.fail((await isDiskFull(dataDirectory)) ? diskFull(dataDirectory) : stopped);
    });
    if (!isNew) mentionUpgrade(await cluster.version(), newestInstalled());
    return {
      ...env,
      DATABASE_URL: postgres.url,
      HANDRAIL_ENCRYPTION_KEY: key,
      // On one machine, the mail server or webhook that someone tries first is local too.
      HANDRAIL_ALLOW_PRIVATE_TARGETS: env.HANDRAIL_ALLOW_PRIVATE_TARGETS?.trim() || 'loopback',
    };
  } catch (error) {
    if (await isDiskFull(dataDirectory)) throw diskFull(dataDirectory);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new LaunchError(
      `Cannot use ${dataDirectory} (${error.message}). Start as the user who owns it, or set HANDRAIL_DATA_DIR to another folder.`,
    );
  }
}
