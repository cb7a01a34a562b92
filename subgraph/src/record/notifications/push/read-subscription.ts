import type { PushSubscription } from 'web-push';
import { badInput } from '../../../platform/errors.ts';
import { readName } from '../../../platform/input.ts';
import { readAddress } from '../post.ts';
import type { SafetyPushDeviceInput } from '../settings.types.ts';

export async function readSubscription(input: SafetyPushDeviceInput): Promise<PushSubscription> {
  const endpoint = readAddress(input.endpoint, 'endpoint');
  const keys = { p256dh: readName(input.p256dh, 'p256dh'), auth: readName(input.auth, 'auth') };
  const { encrypt } = await import('web-push');
  try {
    encrypt(keys.p256dh, keys.auth, 'A trial', 'aes128gcm');
  } catch {
    throw badInput("p256dh and auth must be the keys of the browser's push subscription, in base64url.");
  }
  return { endpoint, keys };
}
