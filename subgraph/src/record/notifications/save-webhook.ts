import type { Transaction } from '../../platform/database/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { storeWebhook } from './notification-setting.store.ts';
import { webhookContext, type Recipient } from './notification.entity.ts';
import { readAddress } from './post.ts';
import type { SafetyNotificationWebhookInput } from './settings.types.ts';
import { signingSecretOf } from './webhook.ts';

/** Stores a person's webhook or the shared channel's, and returns the secret that will sign its requests. */
export async function saveWebhook(
  tx: Transaction,
  platform: Platform,
  recipient: Recipient,
  { url, format }: SafetyNotificationWebhookInput,
): Promise<string> {
  const context = webhookContext(recipient.workspaceId, recipient.userId);
  const sealed = platform.cipher.seal(readAddress(url, 'url'), context);
  return signingSecretOf(platform, recipient, await storeWebhook(tx, recipient, sealed, format));
}
