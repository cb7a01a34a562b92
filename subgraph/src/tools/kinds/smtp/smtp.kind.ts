import type { Call, Delivery } from '../../../actions/holds/delivery.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { ConnectionKind, UnsealedConnection } from '../../connections/connection-kind.ts';
import type { Dependency } from '../../../policy/staleness.ts';
import type { StoredConnection } from '../../connections/connection-plan.ts';
import { HIDDEN } from '../../connections/shown-address.ts';
import type { Definition } from '../../definitions/definition.ts';
import { emailProblem, parseEmail } from './email.ts';
import { hidesUsername } from './smtp.input.ts';
import { SmtpResolver } from './smtp.resolver.ts';
import { deliverEmail, type SmtpTarget } from './smtp.ts';

const addresses = (description: string) => ({ type: 'array', items: { type: 'string' }, description });

const SEND_EMAIL = {
  description: 'Sends an email. A person may have to approve it first.',
  inputSchema: {
    type: 'object',
    properties: {
      to: addresses('Plain addresses, such as name@example.com.'),
      cc: addresses('Who gets a copy.'),
      bcc: addresses('Who gets a blind copy.'),
      subject: { type: 'string', description: 'One line.' },
      body: { type: 'string', description: 'The message as plain text.' },
      html: { type: 'string', description: 'The same message as HTML.' },
    },
    required: ['to', 'subject', 'body'],
    additionalProperties: false,
  },
} satisfies Omit<Definition, 'name'>;

/** A mail server. */
export class SmtpKind implements ConnectionKind<SmtpTarget> {
  static readonly resolver = SmtpResolver;
  readonly category = 'message.external';
  readonly toolDescription = SEND_EMAIL;

  constructor(private readonly platform: Platform) {}

  credentialProblem(name: string): string | null {
    return name === 'password' ? null : 'An SMTP connection has one credential, named password.';
  }

  shownSettings(connection: StoredConnection<SmtpTarget>) {
    const { host, port, security, from, username } = connection.options;
    return { host, port, security, from, username: hidesUsername(connection) ? HIDDEN : username };
  }

  callProblem(payload: unknown): string | null {
    return emailProblem(payload);
  }

  dependencies(payload: unknown): Dependency[] {
    const parsed = parseEmail(payload);
    const recipients = 'email' in parsed ? [...parsed.email.to, ...parsed.email.cc, ...parsed.email.bcc] : [];
    return recipients.map((key) => ({ kind: 'RECIPIENT', key, value: null }));
  }

  deliver(
    { options, credentials: { password } }: UnsealedConnection<SmtpTarget>,
    call: Call,
  ): Promise<Delivery> {
    return deliverEmail(this.platform.outbound, { ...options, password }, call);
  }
}
