import { CloseCode, createClient, type Client } from 'graphql-ws/client';
import { WebSocket } from 'ws';
import { apiError, HandrailError, type ApiErrors } from './errors.ts';

const PING_EVERY_MS = 10_000;

export interface Listener<Result> {
  next(result: Result): void;
  error(error: HandrailError): void;
}

export interface Sending<Result> extends Listener<Result> {
  once?: boolean;
  traceparent?: string;
  /** Takes an answer in which only some parts failed. Without this, such an answer is an error. */
  partly?(result: Result, errors: ApiErrors): void;
}

/** Something in front of Handrail answered the request for a WebSocket as an ordinary one. Waiting will not mend it. */
export class NoWebSocketError extends HandrailError {}

function refusalOf(url: URL, status: number): HandrailError {
  const answered = `${url.host} answered HTTP ${status} and opened no WebSocket.`;
  // With these a proxy says that Handrail is down or busy, whether or not it passes WebSockets.
  if (status === 429 || status >= 502) return lossOf(url, { reason: `HTTP ${status}` });
  const advice =
    status >= 300 && status < 400
      ? 'Set HANDRAIL_URL to the address that it redirects to.'
      : 'If HANDRAIL_URL is right, a proxy is dropping WebSockets: have it pass on the Upgrade and Connection headers.';
  return new NoWebSocketError('UNREACHABLE', `${answered} ${advice}`);
}

function lossOf(url: URL, cause: unknown): HandrailError {
  const { code, reason, message } = cause as { code?: number; reason?: string; message?: string };
  if (code === CloseCode.Forbidden)
    return new HandrailError(
      'UNAUTHENTICATED',
      'Handrail does not accept this key. It may have been revoked.',
    );
  const why = reason || message || 'the connection closed';
  return new HandrailError('UNREACHABLE', `Handrail at ${url.host} did not answer (${why}).`);
}

/**
 * One connection, used until it ends. graphql-ws would send every open operation again on a new one, mutations
 * included, so it is never left to reconnect. The connection does not keep the process alive.
 */
export class Socket {
  ended = false;
  readonly #client: Client;
  readonly #open = new Set<(error: HandrailError) => void>();
  #wire: WebSocket | undefined;
  #sent = 0;

  constructor(
    private readonly url: URL,
    authorization: string,
    timeoutMs: number,
  ) {
    const lose = (cause: unknown) => this.end(lossOf(url, cause));
    const adopt = (wire: WebSocket) => this.#adopt(wire);
    this.#client = createClient({
      url: url.href.replace('http', 'ws'),
      webSocketImpl: class extends WebSocket {
        constructor(address: string, protocol: string) {
          super(address, protocol, { handshakeTimeout: timeoutMs, perMessageDeflate: false });
          adopt(this);
        }
      },
      connectionParams: { authorization },
      generateID: () => `${++this.#sent}`,
      lazy: false,
      retryAttempts: 0,
      onNonLazyError: lose,
      on: { closed: lose, error: lose },
    });
  }

  /** Returns a function that stops listening. */
  send<Result>(query: string, variables: unknown, listener: Sending<Result>): () => void {
    const stop = () => {
      // If graphql-ws is told to stop just before it reads that the operation is over, it counts both, and closes the
      // socket under the other operations. So it first reads the messages that came together.
      if (this.#open.delete(fail)) queueMicrotask(unsubscribe);
    };
    const fail = (error: HandrailError) => {
      if (!this.#open.has(fail)) return;
      stop();
      listener.error(error);
    };
    this.#open.add(fail);
    const extensions = listener.traceparent ? { traceparent: listener.traceparent } : undefined;
    const unsubscribe = this.#client.subscribe<Result>(
      { query, variables: variables as Record<string, unknown>, extensions },
      {
        next: ({ data, errors }) => {
          if (errors && !(data && listener.partly)) return fail(apiError(errors));
          if (listener.once) this.#open.delete(fail);
          if (errors) listener.partly!(data as Result, errors);
          else listener.next(data as Result);
        },
        error: (cause) => fail(Array.isArray(cause) ? apiError(cause) : lossOf(this.url, cause)),
        complete: () => this.#open.has(fail) && fail(lossOf(this.url, {})),
      },
    );
    return stop;
  }

  end(error: HandrailError): void {
    if (this.ended) return;
    this.ended = true;
    for (const fail of this.#open) fail(error);
    Promise.resolve(this.#client.dispose()).catch(() => undefined);
    this.#wire?.terminate();
  }

  #adopt(wire: WebSocket): void {
    this.#wire = wire;
    wire.once('unexpected-response', (_request, { statusCode }) =>
      this.end(refusalOf(this.url, statusCode!)),
    );
    wire.once('upgrade', ({ socket }) => {
      socket.unref();
      let heard = -1;
      const check = setInterval(() => {
        if (socket.bytesRead === heard) return this.end(lossOf(this.url, { reason: 'it went silent' }));
        heard = socket.bytesRead;
        wire.ping();
      }, PING_EVERY_MS).unref();
      wire.once('close', () => clearInterval(check));
    });
  }
}
