import { randomBytes } from 'node:crypto';
import type { Cipher } from './secrets/cipher.ts';
import type { Queryable } from './database/sql.ts';
import { StartupError } from './errors.ts';
import { ensureInstallation, noteKeyInUse } from './installation.store.ts';

export const SECRET_CONTEXT = 'installation';

/**
 * Returns the secret that signs cookies, creating it on the first start.
 * It stops the start if the configured keys do not open the stored data.
 */
export async function openInstallationSecret(database: Queryable, cipher: Cipher): Promise<string> {
  const fresh = cipher.seal(randomBytes(32).toString('base64'), SECRET_CONTEXT);
  const { sealedSecret, keysInUse } = await ensureInstallation(database, fresh);
  if (![sealedSecret, ...keysInUse].every((sealed) => cipher.hasKeyFor(sealed))) {
    throw new StartupError(
      'HANDRAIL_ENCRYPTION_KEY does not open the stored data. Set the key that this database was last used with, and list in HANDRAIL_ENCRYPTION_KEYS_EXTRA any other that has not been rotated out.',
    );
  }
  await noteKeyInUse(database, cipher.currentPrefix);
  return cipher.open(sealedSecret, SECRET_CONTEXT);
}
