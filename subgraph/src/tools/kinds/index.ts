import { restCallProblem } from './openapi/stored-tools.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Outbound } from '../../platform/outbound/index.ts';
import type { Category } from '../../policy/categories.ts';
import type { Dependency } from '../../policy/staleness.ts';
import { markedSecretsOf, type Marked } from '../connections/connection-values.ts';
import type { Call, Delivery } from '../../actions/holds/delivery.ts';
import { emailProblem, parseEmail } from './smtp/email.ts';
import { argumentsProblem, headerProblem } from './mcp/mcp.ts';
import { deliverEmail, type SmtpTarget } from './smtp/smtp.ts';
import { deliverWebhook, signingSecretProblem } from './webhook/webhook.ts';

/** A connection as its connector sees it, with everything decrypted. */
export interface Target<Options = unknown> {
  options: Options;
  credentials: Partial<Record<string, string>>;
}

/** What differs between kinds of connection. */
export interface Connector {
  /** Set when everything that this kind does is of one category. */
  category?: Category;
  credentialProblem(name: string, value: string): string | null;
  payloadProblem?(payload: unknown): string | null;
  /** For a kind whose tools each take their own arguments. */
  callProblem?(
    database: Queryable,
    connectionId: string,
    tool: string,
    payload: unknown,
  ): Promise<string | null>;
  /** What a held payload depends on, whether or not the agent says so. */
  dependencies?(payload: unknown): Dependency[];
  /** What to mask in its answers, besides the credentials. */
  secrets?(target: Target): string[];
  /** Left out by a kind that lists its own tools, which its `ToolProvider` calls. */
  deliver?(outbound: Outbound, target: Target, call: Call): Promise<Delivery>;
}

const webhook: Connector = {
  credentialProblem: (name, value) =>
    name === 'signingSecret'
      ? signingSecretProblem(value)
      : 'A webhook has one credential, named signingSecret.',
  secrets: ({ options }: Target<{ url: string } & Marked>) =>
    markedSecretsOf({ url: options.url, headers: {} }, options),
  async deliver(outbound, { options, credentials: { signingSecret } }: Target<{ url: string }>, call) {
    if (!signingSecret)
      return { status: 'undelivered', error: 'The connection has no signing secret. An owner must set one.' };
    return deliverWebhook(outbound, { url: options.url, signingSecret }, call);
  },
};

const smtp: Connector = {
  category: 'message.external',
  credentialProblem: (name) =>
    name === 'password' ? null : 'An SMTP connection has one credential, named password.',
  payloadProblem: emailProblem,
  dependencies(payload) {
    const parsed = parseEmail(payload);
    const addresses = 'email' in parsed ? [...parsed.email.to, ...parsed.email.cc, ...parsed.email.bcc] : [];
    return addresses.map((key) => ({ kind: 'RECIPIENT', key, value: null }));
  },
  deliver: (outbound, { options, credentials: { password } }: Target<SmtpTarget>, call) =>
    deliverEmail(outbound, { ...options, password }, call),
};

const queue: Connector = {
  credentialProblem: () => 'A queue connection has no credentials. Its workers keep their own.',
  deliver: () => Promise.reject(new Error("Only the host's workers perform a queue connection's actions")),
};

const mcp: Connector = { credentialProblem: headerProblem, payloadProblem: argumentsProblem };

const openApi: Connector = {
  credentialProblem: (name, value) =>
    /^idempotency-key$/i.test(name)
      ? `${name} is a header that Handrail sets itself.`
      : headerProblem(name, value),
  payloadProblem: argumentsProblem,
  callProblem: restCallProblem,
};

export const CONNECTORS = { WEBHOOK: webhook, SMTP: smtp, QUEUE: queue, MCP: mcp, OPENAPI: openApi };

export type ConnectionKind = keyof typeof CONNECTORS;
