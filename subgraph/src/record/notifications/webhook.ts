import { hkdfSync } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import type { Platform } from '../../platform/platform.ts';
import { webhookContext, type Recipient, type WebhookFormat } from './notification.entity.ts';
import { post } from './post.ts';
import { quote, type Failure, type Letter } from './wording.ts';

const MAX_HEADLINE = 200;

const escapeSlack = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const plainText = (text: string) => ({
  type: 'section',
  text: { type: 'plain_text', text: escapeSlack(text), emoji: false },
});

function headlineLines({ count, holds = [] }: Letter): string[] {
  const lines = holds.map(({ headline }) => quote(headline, MAX_HEADLINE));
  return lines.length > 0 && count > lines.length ? [...lines, `And ${count - lines.length} more.`] : lines;
}

const BODIES: Record<WebhookFormat, (letter: Letter) => object> = {
  JSON: ({ id, kind, count, subject, holds, happenedAt, workspace, title, url }) => ({
    type: 'notification',
    data: { id, kind, count, subject, holds, happenedAt, workspace, title, url },
  }),
  SLACK: (letter) => ({
    text: escapeSlack(`${letter.title}: ${letter.url}`),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      ...[letter.title, letter.detail, ...headlineLines(letter)].filter(Boolean).map(plainText),
      {
        type: 'section',
        text: { type: 'mrkdwn', verbatim: true, text: `<${escapeSlack(letter.url)}|Open Handrail>` },
      },
    ],
  }),
};

/** It is derived and not stored, so every saved webhook has one, and saving an address again changes it. */
export function signingSecretOf(
  { installationSecret }: Platform,
  { workspaceId, userId }: Recipient,
  savedAt: Date,
): string {
  const purpose = `${webhookContext(workspaceId, userId)} ${savedAt.toISOString()}`;
  return `whsec_${Buffer.from(hkdfSync('sha256', installationSecret, '', purpose, 32)).toString('base64')}`;
}

export function sendWebhook(
  { outbound }: Platform,
  { url, format, secret }: { url: string; format: WebhookFormat; secret: string },
  letter: Letter,
): Promise<Failure | null> {
  const body = JSON.stringify(BODIES[format](letter));
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Handrail',
    'idempotency-key': letter.id,
    'webhook-id': letter.id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(letter.id, now, body),
  };
  return post(outbound, 'webhook', url, { headers, body });
}
