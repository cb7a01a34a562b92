import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { text } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { createInbox } from './inbox.ts';

const HOST = '127.0.0.1';

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, HOST), 'listening');
  return (server.address() as AddressInfo).port;
}

export interface ReceivedEmail {
  /** From the envelope, so blind copies are included. */
  recipients: string[];
  sender: string;
  subject: string;
  /** Without the line break that SMTP adds at the end. */
  text: string;
  html: string | null;
  messageId: string;
  raw: string;
}

/** A real SMTP server on loopback, without TLS. `options` can fix its port or make it refuse things. */
export async function startSmtpReceiver({
  port = 0,
  ...options
}: SMTPServerOptions & { port?: number } = {}) {
  const inbox = createInbox<ReceivedEmail>();
  const smtp = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username }, _session, done) => done(null, { user: username }),
    onData(stream, { envelope }, done) {
      const receive = async () => {
        const raw = await text(stream);
        const mail = await simpleParser(raw);
        inbox.add({
          recipients: envelope.rcptTo.map(({ address }) => address),
          sender: envelope.mailFrom ? envelope.mailFrom.address : '',
          subject: mail.subject ?? '',
          text: (mail.text ?? '').replace(/\n$/, ''),
          html: mail.html || null,
          messageId: mail.messageId ?? '',
          raw,
        });
      };
      receive().then(() => done(), done);
    },
    ...options,
  });
  // Tests cut connections on purpose.
  smtp.on('error', () => {});
  return {
    host: HOST,
    port: await listen(smtp.server, port),
    messages: inbox.items,
    next: inbox.next,
    close: () => new Promise<void>((resolve) => smtp.close(resolve)),
  };
}

export interface ReceivedRequest {
  /** The method, path and query as they arrived, such as `GET /orders?page=2`. */
  route: string;
  headers: IncomingHttpHeaders;
  rawBody: string;
  /** Parsed, when the request is JSON. */
  body: any;
}

/** A body that is not a string or bytes is sent as JSON. `hang` never answers; `drop` cuts the connection. */
export type WebhookAnswer =
  | { status?: number; headers?: Record<string, string>; body?: unknown }
  | 'hang'
  | 'drop';

type WebhookHandler = (request: ReceivedRequest) => WebhookAnswer | void | Promise<WebhookAnswer | void>;

/** A real HTTP server on loopback. Unless the handler says otherwise, it answers 200 with `{"ok":true}`. */
export async function startWebhookReceiver(handler?: WebhookHandler, { port = 0 } = {}) {
  const inbox = createInbox<ReceivedRequest>();
  const server = createServer((incoming, response) => {
    const respond = async () => {
      const rawBody = await text(incoming);
      const isJson = incoming.headers['content-type']?.includes('json');
      const route = `${incoming.method} ${incoming.url}`;
      const request = {
        route,
        headers: incoming.headers,
        rawBody,
        body: isJson ? JSON.parse(rawBody) : undefined,
      };
      inbox.add(request);
      const answer = (await handler?.(request)) ?? {};
      if (answer === 'drop') response.destroy();
      if (typeof answer === 'string') return;
      const { status = 200, headers, body = { ok: true } } = answer;
      const asIs = typeof body === 'string' || Buffer.isBuffer(body);
      response.writeHead(status, { 'content-type': asIs ? 'text/plain' : 'application/json', ...headers });
      response.end(asIs ? body : JSON.stringify(body));
    };
    respond().catch((error: unknown) => response.writeHead(500).end(String(error)));
  });
  return {
    url: `http://${HOST}:${await listen(server, port)}/`,
    requests: inbox.items,
    next: inbox.next,
    close: () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
