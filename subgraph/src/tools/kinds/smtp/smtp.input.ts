import { Field, InputType, Int } from 'type-graphql';
import { readEmail } from '../../../access/sign-in/accounts.ts';
import { badInput } from '../../../platform/errors.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { Secret } from '../../../platform/graphql/directives.ts';
import { graphqlEnum } from '../../../platform/graphql/enums.ts';
import { readInteger, readName } from '../../../platform/input.ts';
import { isThisMachine, TLS_PORT } from '../../../platform/outbound/mail-security.ts';
import { looksSecret } from '../../../platform/secrets/looks-secret.ts';
import type { ConnectionPlan, StoredConnection } from '../../connections/connection-plan.ts';
import { HIDDEN } from '../../connections/shown-address.ts';
import { connectedToolName } from '../../definitions/tool-names.ts';
import type { SmtpTarget } from './smtp.ts';

export const SecurityEnum = graphqlEnum(
  'SmtpSecurity',
  'TLS from the first byte (usually port 465), a required STARTTLS (usually 587), or no encryption.',
  ['TLS', 'STARTTLS', 'NONE'],
);

@InputType(
  doc(
    'A mail server. It brings the tool `<name>__send_email`, which takes `{to, cc, bcc, subject, body, html}`. In an update, what is left out is kept.',
  ),
)
export class SmtpConnectionInput {
  @Field(() => String, maybe('A name of its own in the workspace.')) name?: string | null;
  @Field(() => String, maybe("The server's host name or address.")) host?: string | null;
  @Field(() => Int, maybe('Its port.')) port?: number | null;

  @Field(() => SecurityEnum, maybe('How it is encrypted. By default TLS on port 465, and else STARTTLS.'))
  security?: SmtpTarget['security'] | null;

  @Field(() => String, maybe("The sender's address. An agent cannot change it.")) from?: string | null;
  @Field(() => String, maybe('The user to sign in as. Empty for none.')) username?: string | null;
  @Secret() @Field(() => String, maybe("That user's password.")) password?: string | null;
}

function usualSecurity(port: number, stored?: SmtpTarget): SmtpTarget['security'] {
  if (stored?.port === port) return stored.security;
  if (port === TLS_PORT) return 'TLS';
  return stored && stored.port !== TLS_PORT ? stored.security : 'STARTTLS';
}

function readMailServer(input: SmtpConnectionInput, stored?: SmtpTarget): SmtpTarget {
  const host = readName(input.host ?? stored?.host ?? '', 'host').toLowerCase();
  if (!/^(?:[\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]+)$/.test(host)) {
    throw badInput('host must be a name such as smtp.example.com, without a scheme or a port.');
  }
  const port = readInteger(input.port ?? stored?.port ?? 0, 'port', 1, 65_535);
  const security = input.security ?? usualSecurity(port, stored);
  const from = readEmail(input.from ?? stored?.from ?? '', 'from');
  const user = (input.username === HIDDEN ? null : input.username) ?? stored?.username;
  const username = user?.trim() ? readName(user, 'username') : null;
  if (input.password && !username) throw badInput('A password needs a username.');
  // A connection that is already stored with such a login can still be edited. Sending insists on STARTTLS for it.
  const isStored = stored?.host === host && stored.security === security && stored.username === username;
  if (username && security === 'NONE' && !isThisMachine(host) && !isStored) {
    throw badInput(
      'A mail password is never sent unencrypted to another machine. Choose STARTTLS or TLS, or leave out the username and password.',
    );
  }
  return { host, port, security, from, username };
}

/** Some mail services take their API key as the user name, which is then hidden like a password. */
export const hidesUsername = ({
  options: { username },
  credentials,
}: StoredConnection<SmtpTarget>): boolean =>
  !!username &&
  (username === credentials.password || /^(?=.*\d)[\w-]{20,}$/.test(username) || looksSecret('', username));

export function planSmtp(input: SmtpConnectionInput, stored?: StoredConnection<SmtpTarget>): ConnectionPlan {
  const name = readName(input.name ?? stored?.name ?? '', 'name', 60);
  const options = readMailServer(input, stored?.options);
  const differs = (...fields: (keyof SmtpTarget)[]) =>
    fields.some((field) => stored?.options[field] !== options[field]);
  // The server that a hidden user name was meant for is the only one that gets it.
  if (stored && hidesUsername(stored) && (input.username ?? HIDDEN) === HIDDEN && differs('host', 'port'))
    throw badInput('The hidden username is never carried to another server. Type it in full.');
  return {
    kind: 'SMTP',
    name,
    destination: `smtp://${options.host}:${options.port} (from ${options.from})`,
    options,
    credentials: input.password ? { password: input.password } : {},
    departure: stored && {
      clearsCredentials: differs('host', 'port', 'username'),
      discardsHolds: differs('host', 'port', 'from'),
    },
    idempotent: false,
    tools: [
      { name: connectedToolName(name, 'send_email'), category: 'message.external', cost: 0, builtIn: true },
    ],
  };
}
