import { TargetRefusedError, type Outbound } from '../../platform/outbound/index.ts';
import type { WebhookFormat } from './notification.entity.ts';
import type { Failure, Letter } from './wording.ts';

const TIMEOUT_MS = 10_000;

const escapeSlack = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const plainText = (text: string) => ({
  type: 'section',
  text: { type: 'plain_text', text: escapeSlack(text), emoji: false },
});

const BODIES: Record<WebhookFormat, (letter: Letter) => object> = {
  JSON: ({ id, kind, count, subject, happenedAt, workspace, title, url }) => ({
    type: 'notification',
    data: { id, kind, count, subject, happenedAt, workspace, title, url },
  }),
  SLACK: ({ title, detail, url }) => ({
    text: escapeSlack(`${title}: ${url}`),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      ...[title, detail].filter(Boolean).map(plainText),
      {
        type: 'section',
        text: { type: 'mrkdwn', verbatim: true, text: `<${escapeSlack(url)}|Open Handrail>` },
      },
    ],
  }),
};

/** The address is a secret, so neither the network's errors nor the answer's body are passed on. */
export async function sendWebhook(
  outbound: Outbound,
  { url, format }: { url: string; format: WebhookFormat },
  letter: Letter,
): Promise<Failure | null> {
  try {
    const { ok, status, body } = await outbound.fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'Handrail', 'idempotency-key': letter.id },
      body: JSON.stringify(BODIES[format](letter)),
      timeoutMs: TIMEOUT_MS,
    });
    void body?.cancel().catch(() => undefined);
    if (ok) return null;
    const isFinal = status < 500 && status !== 408 && status !== 429;
    return { problem: `The webhook answered with status ${status}.`, isFinal };
  } catch (error) {
    if (!(error instanceof TargetRefusedError))
      return { problem: 'The webhook could not be reached, or did not answer in 10 s.', isFinal: false };
    const problem =
      "The webhook's address is private, or its port is reserved. The operator can allow private addresses with HANDRAIL_ALLOW_PRIVATE_TARGETS=true.";
    return { problem, isFinal: true };
  }
}
