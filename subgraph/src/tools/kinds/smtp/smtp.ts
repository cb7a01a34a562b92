import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { SentMessageInfo, SMTPError } from 'nodemailer/lib/smtp-connection';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { NotConnectedError, type Outbound } from '../../../platform/outbound/index.ts';
import { isThisMachine } from '../../../platform/outbound/mail-security.ts';
import type { Call, Delivery } from '../../../actions/holds/delivery.ts';
import { parseEmail, type Email } from './email.ts';

export { emailProblem } from './email.ts';

export interface SmtpTarget {
  host: string;
  port: number;
  security: 'TLS' | 'STARTTLS' | 'NONE';
  from: string;
  username?: string | null;
  password?: string | null;
}

interface Message {
  id: string;
  envelope: { from: string; to: string[] };
  bytes: Buffer;
}

/** Loaded on first use, since many installations send no email. */
const loadClient = async () => (await import('nodemailer/lib/smtp-connection')).default;

async function compose(from: string, { bcc, ...email }: Email, callId: string): Promise<Message> {
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  const root = new MailComposer({
    ...email,
    from,
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile();
  const sender = root.getEnvelope().from;
  if (!sender) throw new Error("The connection's sender is not an email address.");
  const id = `<${encodeURIComponent(callId)}@${sender.split('@').at(-1)}>`;
  root.setHeader('Message-ID', id);
  const to = [...new Set([...email.to, ...email.cc, ...bcc])];
  return { id, envelope: { from: sender, to }, bytes: await root.build() };
}

function sent(messageId: string, { accepted, rejected, rejectedErrors = [] }: SentMessageInfo): Delivery {
  const result = { messageId, accepted, rejected };
  if (rejected.length === 0) return { status: 'done', result };
  const refusals = rejectedErrors.map(({ recipient, response }) => `${recipient} (${response})`).join(', ');
  const error = `The email was sent to ${accepted.join(', ')}, but the mail server refused ${refusals}.`;
  return { status: 'failed', error, result };
}

function notSent({ code, message, responseCode = 0 }: SMTPError, handedOver: boolean): Delivery {
  // Once the message has left, only the server's answer to it proves that it was not accepted.
  if (handedOver && !(code === 'EMESSAGE' && responseCode >= 400)) {
    return { status: 'unknown', error: `The mail server may have accepted the email: ${message}` };
  }
  const final = responseCode >= 500 || (code === 'EAUTH' && responseCode === 0);
  return { status: final ? 'failed' : 'undelivered', error: `The email was not sent: ${message}` };
}

function converse(
  SMTPConnection: Awaited<ReturnType<typeof loadClient>>,
  socket: Socket,
  target: SmtpTarget,
  message: Message,
  timeoutMs: number,
) {
  const smtp = new SMTPConnection({
    connection: socket,
    host: target.host,
    port: target.port,
    secure: target.security === 'TLS',
    requireTLS: target.security === 'STARTTLS',
    ignoreTLS: target.security === 'NONE',
  });
  let handedOver = false;
  // The client first reads this when the server has accepted the envelope and asks for the data.
  const content = new Readable({
    read() {
      handedOver = true;
      this.push(message.bytes);
      this.push(null);
    },
  });
  return new Promise<Delivery>((resolve) => {
    const timer = setTimeout(() => fail(new Error(`no answer within ${timeoutMs / 1000} s`)), timeoutMs);
    function fail(error: SMTPError) {
      clearTimeout(timer);
      resolve(notSent(error, handedOver));
      smtp.close();
      socket.destroy();
    }
    function send() {
      smtp.send(message.envelope, content, (error, info) => {
        if (error) return fail(error);
        clearTimeout(timer);
        resolve(sent(message.id, info));
        smtp.quit();
        smtp.close();
      });
    }
    smtp.on('error', fail);
    smtp.connect((error) => {
      if (error) return fail(error);
      if (!target.username) return send();
      const login = { user: target.username, pass: target.password ?? '' };
      smtp.login(login, (refusal) => (refusal ? fail(refusal) : send()));
    });
  });
}

/** Sends one email. It never throws. If only some recipients are refused, it fails and names both groups. */
export async function deliverEmail(outbound: Outbound, target: SmtpTarget, call: Call): Promise<Delivery> {
  const parsed = parseEmail(call.payload);
  if ('problem' in parsed) return { status: 'failed', error: parsed.problem };
  try {
    const message = await compose(target.from, parsed.email, call.id);
    const Client = await loadClient();
    const socket = await outbound.connect(target.host, target.port);
    const { timeoutMs } = outbound.limits;
    const wouldExposeLogin =
      target.security === 'NONE' && target.username && !isThisMachine(socket.remoteAddress);
    if (!wouldExposeLogin) return await converse(Client, socket, target, message, timeoutMs);
    const delivery = await converse(Client, socket, { ...target, security: 'STARTTLS' }, message, timeoutMs);
    const why = 'STARTTLS was required, as a password is never sent unencrypted to another machine.';
    return 'error' in delivery ? { ...delivery, error: `${delivery.error} (${why})` } : delivery;
  } catch (error) {
    return { status: error instanceof NotConnectedError ? 'undelivered' : 'failed', error: messageOf(error) };
  }
}
