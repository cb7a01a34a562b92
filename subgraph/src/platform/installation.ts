import { randomBytes } from 'node:crypto';
import type { Cipher } from './secrets/cipher.ts';
import type { Queryable } from './database/sql.ts';
import { StartupError } from './errors.ts';
import {
  ensureInstallation,
  noteKeyInUse,
  readSealedSecret,
  saveSealedSecret,
} from './installation.store.ts';

export const SECRET_CONTEXT = 'installation';

/**
 * Ends the stored secret once no row is older than the record's chain. It is encrypted with the secret, so someone who
 * has only the database cannot take it off, and have a rewritten record sealed as if by an upgrade.
 */
const CHAINED = ' chained';

/**
 * Returns the secret that signs cookies, creating it on the first start.
 * It stops the start if the configured keys do not open the stored data.
 */
export async function openInstallationSecret(database: Queryable, cipher: Cipher): Promise<string> {
  const fresh = cipher.seal(randomBytes(32).toString('base64') + CHAINED, SECRET_CONTEXT);
  const { sealedSecret, keysInUse } = await ensureInstallation(database, fresh);
  if (![sealedSecret, ...keysInUse].every((sealed) => cipher.hasKeyFor(sealed))) {
    throw new StartupError(
      'HANDRAIL_ENCRYPTION_KEY does not open the stored data. Set the key that this database was last used with, and list in HANDRAIL_ENCRYPTION_KEYS_EXTRA any other that has not been rotated out.',
    );
  }
  await noteKeyInUse(database, cipher.currentPrefix);
  return cipher.open(sealedSecret, SECRET_CONTEXT).replace(CHAINED, '');
}

/** Null once the rows that are older than the record's chain have been sealed. Until then, it gives the way to say so. */
export async function pendingChainUpgrade(database: Queryable, cipher: Cipher) {
  const sealedSecret = await readSealedSecret(database);
  const secret = sealedSecret && cipher.open(sealedSecret, SECRET_CONTEXT);
  if (!secret || secret.endsWith(CHAINED)) return null;
  return { finish: () => saveSealedSecret(database, cipher.seal(secret + CHAINED, SECRET_CONTEXT)) };
}
