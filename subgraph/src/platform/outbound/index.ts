import { lookup } from 'node:dns';
import { once } from 'node:events';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { Agent, buildConnector, fetch, type RequestInit as UndiciRequestInit } from 'undici';
import { isAddressAllowed, type PrivateTargets } from './address.ts';
import { connectError, privateTargetError, TargetRefusedError } from './errors.ts';

export { isAddressAllowed, type PrivateTargets } from './address.ts';
export { NotConnectedError, TargetRefusedError } from './errors.ts';

export interface OutboundLimits {
  /** The time limit covers the whole exchange, the response's body included. */
  timeoutMs: number;
  /** The size is counted after decompression. */
  maxResponseBytes: number;
}

const DEFAULT_LIMITS: OutboundLimits = { timeoutMs: 30_000, maxResponseBytes: 8 * 1024 * 1024 };
const CONNECT_TIMEOUT_MS = 10_000;

function limitBytes(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let seen = 0;
  return new TransformStream({
    transform(chunk, controller) {
      seen += chunk.byteLength;
      if (seen > limit) throw new Error(`The response is past the limit of ${limit} bytes.`);
      controller.enqueue(chunk);
    },
  });
}

/** Says why an address cannot be requested, if so, without repeating it: a URL may hold a secret. */
export function urlProblem(address: string | URL): string | null {
  const url = URL.canParse(String(address)) ? new URL(address) : null;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    return 'The address must be a URL that starts with https:// or http://.';
  }
  return url.username || url.password ? 'The address must not hold a user name or password.' : null;
}

/**
 * Every request to an address that a user chose goes through this class, which checks the address that the socket
 * really uses.
 */
export class Outbound {
  readonly limits: OutboundLimits;
  readonly #allowed: PrivateTargets;
  readonly #agent: Agent;

  constructor(allowed: PrivateTargets, limits: Partial<OutboundLimits> = {}) {
    this.#allowed = allowed;
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    const connector = buildConnector({ lookup: this.#lookup, timeout: CONNECT_TIMEOUT_MS });
    this.#agent = new Agent({
      // Connections are not reused. If the peer had just closed a kept one, Handrail could not tell whether the
      // request was sent.
      pipelining: 0,
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (options, done) => {
        const { hostname } = options;
        if (this.#refusesLiteral(hostname)) return done(privateTargetError(hostname), null);
        connector(options, (error, socket) =>
          error ? done(connectError(hostname, error), null) : done(null, socket),
        );
      },
    });
  }

  /**
   * Redirects are returned, not followed. It rejects with `TargetRefusedError` or `NotConnectedError`
   * when nothing was sent; after any other error the request may have arrived.
   */
  async fetch(url: string | URL, init: RequestInit & Partial<OutboundLimits> = {}): Promise<Response> {
    const problem = urlProblem(url);
    if (problem) throw new TargetRefusedError(problem);
    const { timeoutMs = this.limits.timeoutMs, maxResponseBytes = this.limits.maxResponseBytes } = init;
    const deadline = new AbortController();
    const expire = () => deadline.abort(new Error(`No complete answer came within ${timeoutMs / 1000} s.`));
    const timer = setTimeout(expire, timeoutMs).unref();
    try {
      const { body, status, statusText, headers } = await fetch(url, {
        ...(init as UndiciRequestInit),
        redirect: 'manual',
        dispatcher: this.#agent,
        signal: init.signal ? AbortSignal.any([init.signal, deadline.signal]) : deadline.signal,
      });
      const limited = body?.pipeThrough(limitBytes(maxResponseBytes));
      return new Response(limited, { status, statusText, headers: [...headers] });
    } catch (error) {
      clearTimeout(timer);
      // fetch says only "fetch failed", and keeps the reason in the cause.
      const reason = error instanceof TypeError && error.cause instanceof Error ? error.cause : error;
      if (reason instanceof Error && reason.message === 'bad port') {
        throw new TargetRefusedError(`Port ${new URL(url).port} is reserved for another protocol.`);
      }
      throw reason;
    }
  }

  /** A checked TCP connection for other protocols, which the caller closes. It rejects as `fetch` does. */
  async connect(host: string, port: number): Promise<Socket> {
    if (this.#refusesLiteral(host)) throw privateTargetError(host);
    const socket = connect({ host, port, lookup: this.#lookup });
    const timer = setTimeout(() => socket.destroy(new Error('timed out')), CONNECT_TIMEOUT_MS);
    try {
      await once(socket, 'connect');
      return socket;
    } catch (error) {
      throw connectError(host, error as Error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends any request that is still open. */
  async close(): Promise<void> {
    await this.#agent.destroy();
  }

  // Node looks up names only, so a literal address needs its own check.
  #refusesLiteral(host: string): boolean {
    return isIP(host) !== 0 && !isAddressAllowed(host, this.#allowed);
  }

  readonly #lookup: LookupFunction = (host, options, done) => {
    lookup(host, { ...options, all: true }, (error, answers) => {
      if (error) return done(error, []);
      const allowed = answers.filter(({ address }) => isAddressAllowed(address, this.#allowed));
      const [first] = allowed;
      if (!first) return done(privateTargetError(host), []);
      return options.all ? done(null, allowed) : done(null, first.address, first.family);
    });
  };
}
