import type { PushSubscription } from 'web-push';
import type { Platform } from '../../../platform/platform.ts';
import { post } from '../post.ts';
import type { Failure, Letter } from '../wording.ts';
import { pushKeys } from './push-keys.ts';
import { PUSH_KEY_CONTEXT, subscriptionContext, type PushDevice } from './push.entity.ts';
import { findDevices, forgetDevices } from './push.store.ts';

/** How long a push service keeps a message for a device that is switched off. */
const KEEP_SECONDS = 24 * 60 * 60;

/** With these a push service says that the browser has given up its subscription. */
const isGone = (failure: Failure | null) => failure?.status === 404 || failure?.status === 410;

/** What the UI's service worker shows. It shows on a locked screen, so it never holds a headline. */
function contentOf({ id, title, detail, url }: Letter): string {
  const { pathname, search } = new URL(url);
  return JSON.stringify({ id, title, body: detail, path: pathname + search });
}

/** Sends to each of a person's devices. A retry goes to all of them again, and replaces what they show. */
export async function sendPush(platform: Platform, userId: string, letter: Letter): Promise<Failure | null> {
  const { database, cipher, config, outbound } = platform;
  const devices = await findDevices(database, userId);
  if (devices.length === 0) return { problem: 'Turn on push on a device first.', isFinal: true };

  const { generateRequestDetails } = await import('web-push');
  const { publicKey, sealedPrivateKey } = await pushKeys(platform);
  const vapidDetails = {
    // It tells a push service whom to contact, and has to be https.
    subject: config.publicUrl.replace(/^http:/, 'https:'),
    publicKey,
    privateKey: cipher.open(sealedPrivateKey, PUSH_KEY_CONTEXT),
  };
  async function sendTo({ id, sealedSubscription }: PushDevice) {
    const opened = cipher.open(sealedSubscription, subscriptionContext(id, userId));
    // The library only builds the request, so that it leaves by Handrail's rules for outbound addresses.
    const { endpoint, headers, body } = generateRequestDetails(
      JSON.parse(opened) as PushSubscription,
      contentOf(letter),
      { vapidDetails, TTL: KEEP_SECONDS, urgency: 'high' },
    );
    const failure = await post(outbound, 'push service', endpoint, { headers, body: new Uint8Array(body) });
    if (isGone(failure)) await forgetDevices(database, userId, id);
    return failure;
  }

  const outcomes = (await Promise.all(devices.map(sendTo))).filter((outcome) => !isGone(outcome));
  if (outcomes.length === 0)
    return { problem: 'The device no longer accepts push. Turn it on there again.', isFinal: true };
  const failures = outcomes.filter((outcome) => outcome !== null);
  return failures.find(({ isFinal }) => !isFinal) ?? failures[0] ?? null;
}
