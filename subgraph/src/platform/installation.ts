import { randomBytes } from 'node:crypto';
import { Entity } from '@mikro-orm/core';
import type { Cipher } from './secrets/cipher.ts';
import { Column, KeyColumn, NullableColumn } from './database/columns.ts';
import type { Queryable } from './database/sql.ts';
import { StartupError } from './errors.ts';

export const SECRET_CONTEXT = 'installation';

/** One row, for what belongs to no workspace. */
@Entity()
export class Installation {
  @KeyColumn('text') id!: 'only';
  /** Signs sign-in cookies. It is stored, not derived, so that rotating the key signs nobody out. */
  @Column('text') sealedSecret!: string;
  @NullableColumn('datetime') workerSeenAt!: Date | null;
  /** The prefixes of the keys that may have encrypted something since the last complete rotation. */
  @Column('text[]', { default: [] }) keysInUse!: string[];
  @NullableColumn('datetime') reencryptRequestedAt!: Date | null;
  /** The prefix of the key that the rotation under way moves to. */
  @NullableColumn('text') reencryptTo!: string | null;
}

/** Also proves at start-up that the configured keys open what is stored. */
export async function openInstallationSecret(database: Queryable, cipher: Cipher): Promise<string> {
  const [row] = await database.query<Pick<Installation, 'sealedSecret' | 'keysInUse'>>(
    `insert into installation (id, sealed_secret) values ('only', $1)
     on conflict (id) do update set id = excluded.id returning sealed_secret, keys_in_use`,
    [cipher.seal(randomBytes(32).toString('base64'), SECRET_CONTEXT)],
  );
  const { sealedSecret, keysInUse } = row!;
  if (![sealedSecret, ...keysInUse].every((sealed) => cipher.hasKeyFor(sealed))) {
    throw new StartupError(
      'HANDRAIL_ENCRYPTION_KEY does not open the stored data. Set the key that this database was last used with, and list in HANDRAIL_ENCRYPTION_KEYS_EXTRA any other that has not been rotated out.',
    );
  }
  await database.query(
    'update installation set keys_in_use = array_append(keys_in_use, $1) where $1 <> all(keys_in_use)',
    [cipher.currentPrefix],
  );
  return cipher.open(sealedSecret, SECRET_CONTEXT);
}
