import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import type { RestoreOptions } from '../backup/restore.ts';
import { printable } from '../terminal.ts';

const ENVIRONMENT = `
Run it on the server, with the same environment as Handrail:
  DATABASE_URL             or else the private PostgreSQL in HANDRAIL_DATA_DIR`;

/** A signal ends the work by way of its own clean-up. */
async function report(work: (signal: AbortSignal) => Promise<string>, failure: string): Promise<void> {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  try {
    console.log(printable(await work(stopping.signal)));
  } catch (error) {
    console.error(printable(`${failure} ${(error as Error).message}`));
    process.exitCode = 1;
  }
}

export const backupCommand = new Command('backup')
  .description('write the database to a file, whether or not Handrail is running')
  .argument('<file>', 'a new file, which only you will be able to read')
  .addHelpText('after', `${ENVIRONMENT}\n\nThe encryption key is not in the backup. Keep it separately.`)
  .showHelpAfterError('Run with --help to see the options.')
  .action(async (file: string) => {
    const { backup } = await import('../backup/backup.ts');
    await report((signal) => backup(resolve(file), process.env, signal), 'The backup failed.');
  });

export const restoreCommand = new Command('restore')
  .description('load a backup while Handrail is stopped; nothing runs until the operator resumes')
  .argument('<file>', 'a file from `handrail backup`')
  .option('--replace', 'erase the installation that the database already holds')
  .option('--keep-keys', "keep the agents' and services' keys, even those revoked since the backup")
  .addHelpText('after', `${ENVIRONMENT}\n  HANDRAIL_ENCRYPTION_KEY  the key in use when the backup was made`)
  .showHelpAfterError('Run with --help to see the options.')
  .action(async (file: string, options: RestoreOptions) => {
    const { restore } = await import('../backup/restore.ts');
    await report((signal) => restore(resolve(file), options, process.env, signal), 'The restore failed.');
  });

function majorVersion(typed: string): number {
  if (!/^\s*[1-9]\d\s*$/.test(typed)) throw new InvalidArgumentError('Give a major version, such as 17.');
  return Number(typed);
}

export const upgradeDatabaseCommand = new Command('upgrade-database')
  .description('move the private PostgreSQL to a newer major version, while Handrail is stopped')
  .option('--to <version>', 'the major version; by default the newest that is installed', majorVersion)
  .addHelpText('after', '\nRun it as the user who runs Handrail, with the same HANDRAIL_DATA_DIR.')
  .showHelpAfterError('Run with --help to see the options.')
  .action(async ({ to }: { to?: number }) => {
    const { upgradeDatabase } = await import('../backup/upgrade-database.ts');
    await report((signal) => upgradeDatabase(to, process.env, signal), 'The upgrade failed.');
  });
