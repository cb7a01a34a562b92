/** Browsers offer push only over HTTPS or on localhost, and an iPhone only to an app on its Home Screen. */
export const canPush = 'serviceWorker' in navigator && 'PushManager' in window;

export function registerServiceWorker() {
  // A browser that refuses it loses only push, and `subscribe` then gives the reason.
  if (canPush) register().catch(() => undefined);
}

const register = () => navigator.serviceWorker.register('/service-worker.js');

async function currentSubscription() {
  const registration = canPush ? await navigator.serviceWorker.getRegistration() : undefined;
  return registration?.pushManager.getSubscription();
}

/** The id that the server gives this browser's subscription, if it has one. */
export async function currentDeviceId(): Promise<string | undefined> {
  const subscription = await currentSubscription();
  if (!subscription) return undefined;
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(subscription.endpoint));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The push service then refuses the next message, and the server forgets the device. */
export async function unsubscribe(): Promise<void> {
  await (await currentSubscription())?.unsubscribe();
}

/** Asks the person's permission. Null means that they did not give it. */
export async function subscribe(applicationServerKey: string) {
  // Safari asks only as the direct result of a tap, so nothing may be awaited before this.
  if ((await Notification.requestPermission()) !== 'granted') return null;
  await register();
  // An earlier subscription may be dead, another person's, or tied to another installation's key.
  await unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh, auth } = subscription.toJSON().keys!;
  return { endpoint: subscription.endpoint, p256dh: p256dh!, auth: auth! };
}
