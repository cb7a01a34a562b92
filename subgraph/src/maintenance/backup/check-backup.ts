import { Cipher } from '../../platform/secrets/cipher.ts';
import { loadEncryptionKeys } from '../../platform/config.ts';
import { StartupError } from '../../platform/errors.ts';
import { MIGRATIONS } from '../../platform/migrations/index.ts';

/** Gives a table's rows from the backup, each as its columns' text. */
export type ReadTable = (table: string) => Promise<string[][]>;

/** Throws unless this release, with these keys, could start on the backup. */
export async function checkBackup(readTable: ReadTable, env: NodeJS.ProcessEnv): Promise<void> {
  const cipher = new Cipher(loadEncryptionKeys(env));
  const migrations = (await readTable('mikro_orm_migrations')).map(([, name]) => name);
  const keyPrefixes = (await readTable('installation')).join().match(/v\d+:[\da-f]{12}:/g);
  if (migrations.length === 0 || !keyPrefixes)
    throw new StartupError('This file is not a backup of a Handrail installation.');

  const unknown = migrations.find((name) => !MIGRATIONS.some((migration) => migration.name === name));
  if (unknown) {
    throw new StartupError(
      `This backup was made by a newer Handrail (migration ${unknown}). Upgrade Handrail first.`,
    );
  }
  if (!keyPrefixes.every((prefix) => cipher.hasKeyFor(prefix))) {
    throw new StartupError(
      'The encryption key does not open this backup. Set HANDRAIL_ENCRYPTION_KEY to the key in use when it was made, and list any other from that time in HANDRAIL_ENCRYPTION_KEYS_EXTRA.',
    );
  }
}
