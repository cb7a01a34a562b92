import { securedMailUrl } from '../../platform/outbound/mail-security.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Failure } from './wording.ts';

const TIMEOUTS = ['dnsTimeout', 'connectionTimeout', 'greetingTimeout', 'socketTimeout'];

export interface Mail {
  /** Becomes the Message-ID, so that a mailbox can drop a second copy. */
  id: string;
  to: string;
  subject: string;
  paragraphs: string[];
  date?: Date;
}

/** Sends through the operator's mail server. It bypasses `outbound`, because that server may have a private address. */
export async function sendEmail(
  { config, log }: Platform,
  { id, to, subject, paragraphs, date }: Mail,
): Promise<Failure | null> {
  if (!config.smtp) {
    const problem = 'Email is not set up. The operator sets HANDRAIL_SMTP_URL and HANDRAIL_SMTP_FROM.';
    return { problem, isFinal: true };
  }
  const server = securedMailUrl(config.smtp.url);
  for (const name of TIMEOUTS) server.searchParams.set(name, '10000');
  try {
    const { createTransport } = await import('nodemailer');
    await createTransport(server.href).sendMail({
      from: config.smtp.from,
      to: { name: '', address: to },
      subject: `[Handrail] ${subject}`,
      text: paragraphs.filter(Boolean).join('\n\n'),
      date,
      messageId: `<${id}@${new URL(config.publicUrl).hostname}>`,
      headers: { 'auto-submitted': 'auto-generated' },
    });
    return null;
  } catch (error) {
    log.warn({ err: error }, 'An email could not be sent');
    const { responseCode } = error as { responseCode?: number };
    const answer = responseCode ? `answered ${responseCode}` : 'could not be reached securely or in time';
    return {
      problem: `The mail server ${answer}. Handrail's log says more.`,
      isFinal: (responseCode ?? 0) >= 500,
    };
  }
}
