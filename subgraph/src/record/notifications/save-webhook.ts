import type { Transaction } from '../../platform/database/transaction.ts';
import { notFound } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { resaveWebhook, storeWebhook } from './notification-setting.store.ts';
import { webhookContext, type Recipient } from './notification.entity.ts';
import { readAddress } from './post.ts';
import type { IssuedSigningSecret, SafetyNotificationWebhookInput } from './settings.types.ts';
import { signingSecretOf } from './webhook.ts';

/** Stores a person's webhook or the shared channel's. */
export async function saveWebhook(
  tx: Transaction,
  platform: Platform,
  recipient: Recipient,
  { url, format }: SafetyNotificationWebhookInput,
): Promise<void> {
  const context = webhookContext(recipient.workspaceId, recipient.userId);
  const sealed = platform.cipher.seal(readAddress(url, 'url'), context);
  await storeWebhook(tx, recipient, sealed, format);
}

/** Replaces a webhook's signing secret, so that one which has been shown can never be read again. */
export async function issueSigningSecret(
  tx: Transaction,
  platform: Platform,
  recipient: Recipient,
): Promise<IssuedSigningSecret> {
  const savedAt = await resaveWebhook(tx, recipient);
  if (!savedAt) throw notFound('webhook');
  return { secret: signingSecretOf(platform, recipient, savedAt) };
}
