import { createClient } from 'graphql-ws';
import { request } from 'undici';
import { WebSocket } from 'ws';
import { createInbox } from './inbox.ts';

export interface Answer {
  status?: number;
  data?: any;
  errors?: readonly any[];
  /** The first error's `extensions.code`. */
  code?: string;
}

const withCode = (answer: Answer): Answer => ({ ...answer, code: answer.errors?.[0]?.extensions?.code });

function firstField({ data, errors, code }: Answer) {
  if (errors)
    throw Object.assign(new Error(`${code}: ${errors[0].message}`), {
      code,
      extensions: errors[0].extensions,
    });
  return Object.values<any>(data)[0];
}

/** A caller of the public API: a person's cookie, a key, or nobody. */
export class Client {
  constructor(
    readonly url: string,
    readonly headers: Record<string, string> = {},
  ) {}

  /** The same caller, on another replica. */
  at({ url }: { url: string }): this {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, { url });
  }

  /** The whole answer, errors included. */
  async request(query: string, variables?: object): Promise<Answer> {
    // A suite sends tens of thousands of these, and fetch costs several times as much.
    const { statusCode, body } = await request(`${this.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...this.headers },
      body: JSON.stringify({ query, variables }),
    });
    return withCode({ status: statusCode, ...((await body.json()) as Answer) });
  }

  /** The value of the operation's first field. An error rejects, with its `code`. */
  async gql(query: string, variables?: object) {
    return firstField(await this.request(query, variables));
  }

  /** Opens a socket of its own, as a browser on `origin` would for a cookie. */
  connect(origin = this.headers.origin) {
    const { cookie, origin: _origin, ...connectionParams } = this.headers;
    const headers = { ...(cookie && { cookie }), ...(origin && { origin }) };
    let onClosed: (event: any) => void;
    const closed = new Promise<number>((resolve) => (onClosed = (event) => resolve(event.code)));
    const socket = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: class extends WebSocket {
        constructor(url: string, protocol: string) {
          super(url, protocol, { headers });
        }
      },
      connectionParams,
      lazy: false,
      retryAttempts: 0,
      onNonLazyError: () => {},
      on: { closed: (event) => onClosed(event) },
    });

    function operate(query: string, variables?: Record<string, unknown>) {
      const inbox = createInbox<Answer>();
      const cancel = socket.subscribe(
        { query, variables },
        {
          next: (answer) => inbox.add(withCode(answer)),
          error: (error: any) =>
            inbox.add(
              withCode({ errors: Array.isArray(error) ? error : [{ message: `closed with ${error.code}` }] }),
            ),
          complete: () => {},
        },
      );
      return { inbox, cancel };
    }

    return {
      /** Resolves with the close code. */
      closed,
      close: async () => socket.dispose(),
      request: (query: string, variables?: Record<string, unknown>) => operate(query, variables).inbox.next(),
      subscribe(query: string, variables?: Record<string, unknown>) {
        const { inbox, cancel } = operate(query, variables);
        const next = async () => firstField(await inbox.next());
        return {
          next,
          cancel,
          received: () => inbox.items.map(firstField),
          answers: inbox.items,
          async until(matches: (value: any) => unknown) {
            for (;;) {
              const value = await next();
              if (matches(value)) return value;
            }
          },
        };
      },
    };
  }

  /** Waits for a subscription to send a matching value, on a socket that is then closed. */
  async until(query: string, variables: Record<string, unknown>, matches: (value: any) => unknown) {
    const socket = this.connect();
    return socket
      .subscribe(query, variables)
      .until(matches)
      .finally(() => socket.close());
  }
}
