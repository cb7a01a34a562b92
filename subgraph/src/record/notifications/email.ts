import { createTransport } from 'nodemailer';
import { securedMailUrl } from '../../platform/outbound/mail-security.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Failure, Letter } from './wording.ts';

const TIMEOUTS = ['dnsTimeout', 'connectionTimeout', 'greetingTimeout', 'socketTimeout'];

/** Sends through the operator's mail server. It bypasses `outbound`, because that server may have a private address. */
export async function sendEmail(
  { config, log }: Platform,
  to: string,
  letter: Letter,
): Promise<Failure | null> {
  if (!config.smtp) {
    const problem = 'Email is not set up. The operator sets HANDRAIL_SMTP_URL and HANDRAIL_SMTP_FROM.';
    return { problem, isFinal: true };
  }
  const server = securedMailUrl(config.smtp.url);
  for (const name of TIMEOUTS) server.searchParams.set(name, '10000');
  const { id, title, detail, happenedAt, url, settingsUrl } = letter;
  const paragraphs = [`${title}.`, detail, url, `Choose what Handrail sends you: ${settingsUrl}`];
  try {
    await createTransport(server.href).sendMail({
      from: config.smtp.from,
      to: { name: '', address: to },
      subject: `[Handrail] ${title}`,
      text: paragraphs.filter(Boolean).join('\n\n'),
      date: happenedAt,
      messageId: `<${id}@${new URL(config.publicUrl).hostname}>`,
      headers: { 'auto-submitted': 'auto-generated' },
    });
    return null;
  } catch (error) {
    log.warn({ err: error }, 'A notification could not be emailed');
    const { responseCode } = error as { responseCode?: number };
    const answer = responseCode ? `answered ${responseCode}` : 'could not be reached securely or in time';
    return {
      problem: `The mail server ${answer}. Handrail's log says more.`,
      isFinal: (responseCode ?? 0) >= 500,
    };
  }
}
