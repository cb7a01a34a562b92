import type { Platform } from '../../../platform/platform.ts';
import { PUSH_KEY_CONTEXT } from './push.entity.ts';
import { findPushKey, storePushKey } from './push.store.ts';

/** The installation's key pair, which is made when it is first needed. */
export async function pushKeys({ database, cipher }: Platform) {
  const stored = await findPushKey(database);
  if (stored) return stored;
  const { generateVAPIDKeys } = await import('web-push');
  const { publicKey, privateKey } = generateVAPIDKeys();
  return storePushKey(database, { publicKey, sealedPrivateKey: cipher.seal(privateKey, PUSH_KEY_CONTEXT) });
}
