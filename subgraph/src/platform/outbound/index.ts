import { lookup } from 'node:dns';
import { once } from 'node:events';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { Agent, buildConnector, fetch, type Dispatcher, type RequestInit as UndiciRequestInit } from 'undici';
import { mapBody, type BodyMapping } from '../map-body.ts';
import { isAddressAllowed, type PrivateTargets } from './address.ts';
import { connectError, NotConnectedError, privateTargetError, TargetRefusedError } from './errors.ts';
import { KeptConnections } from './kept-connections.ts';
import { AnswerPace } from './large-answers.ts';

export { isAddressAllowed, type PrivateTargets } from './address.ts';
export { NotConnectedError, TargetRefusedError } from './errors.ts';

export interface OutboundLimits {
  /** The time limit covers the whole exchange, the response's body included. */
  timeoutMs: number;
  /** The size is counted after decompression. */
  maxResponseBytes: number;
}

export interface OutboundRequest extends RequestInit, Partial<OutboundLimits> {
  /**
   * Only for a request that is harmless to repeat. It may take one of these connections, and is sent once more, on a new
   * one, if that turns out to be dead.
   */
  reusing?: KeptConnections;
}

const DEFAULT_LIMITS: OutboundLimits = { timeoutMs: 30_000, maxResponseBytes: 8 * 1024 * 1024 };
const CONNECT_TIMEOUT_MS = 10_000;

function limitedAndPaced(limit: number, pace: AnswerPace, onOver: () => void): BodyMapping {
  let seen = 0;
  return {
    ready: () => pace.ready(seen),
    chunk(bytes) {
      seen += bytes.byteLength;
      if (seen > limit) throw new Error(`The response is past the limit of ${limit} bytes.`);
      return bytes;
    },
    over() {
      pace.end();
      onOver();
    },
  };
}

/** fetch says only "fetch failed", and keeps the reason in the cause. */
const reasonOf = (error: unknown) =>
  error instanceof TypeError && error.cause instanceof Error ? error.cause : error;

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
  readonly #connector: buildConnector.connector;
  readonly #agent: Agent;

  constructor(allowed: PrivateTargets, limits: Partial<OutboundLimits> = {}) {
    this.#allowed = allowed;
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    const connector = buildConnector({ lookup: this.#lookup, timeout: CONNECT_TIMEOUT_MS });
    this.#connector = (options, done) => {
      const { hostname } = options;
      if (this.#refusesLiteral(hostname)) return done(privateTargetError(hostname), null);
      connector(options, (error, socket) =>
        error ? done(connectError(hostname, error), null) : done(null, socket),
      );
    };
    // This agent reuses no connection. If the peer had just closed a kept one, Handrail could not tell whether the
    // request was sent.
    this.#agent = new Agent({ pipelining: 0, headersTimeout: 0, bodyTimeout: 0, connect: this.#connector });
  }

  /** For `reusing`. Each connection's address is checked as it opens, and the caller closes them. */
  keepConnections(url: string): KeptConnections {
    return new KeptConnections(new URL(url).origin, this.#connector, this.#agent);
  }

  /**
   * Redirects are returned, not followed. It rejects with `TargetRefusedError` or `NotConnectedError`
   * when nothing was sent; after any other error the request may have arrived.
   */
  async fetch(url: string | URL, init: OutboundRequest = {}): Promise<Response> {
    const problem = urlProblem(url);
    if (problem) throw new TargetRefusedError(problem);
    const { timeoutMs = this.limits.timeoutMs, maxResponseBytes = this.limits.maxResponseBytes } = init;
    const deadline = new AbortController();
    const expire = () => deadline.abort(new Error(`No complete answer came within ${timeoutMs / 1000} s.`));
    const timer = setTimeout(expire, timeoutMs).unref();
    try {
      const signal = init.signal ? AbortSignal.any([init.signal, deadline.signal]) : deadline.signal;
      const { body, status, statusText, headers } = await this.#send(url, { ...init, signal });
      const over = () => clearTimeout(timer);
      // A request with a short time limit does not wait behind those that have a long one.
      const pace = new AnswerPace(`${new URL(url).origin} ${timeoutMs}`, signal);
      const limited = body && mapBody(body, limitedAndPaced(maxResponseBytes, pace, over));
      return new Response(limited, { status, statusText, headers: [...headers] });
    } catch (error) {
      clearTimeout(timer);
      const reason = reasonOf(error);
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

  async #send(url: string | URL, { reusing, ...init }: OutboundRequest) {
    const through = (dispatcher: Dispatcher) =>
      fetch(url, { ...(init as UndiciRequestInit), redirect: 'manual', dispatcher });
    if (!reusing || reusing.origin !== new URL(url).origin) return through(this.#agent);
    const passage = reusing.passage();
    return through(passage.dispatcher).catch(async (first: unknown) => {
      if (!passage.metDeadConnection(reasonOf(first))) throw first;
      return through(this.#agent).catch((second: unknown) => {
        // The first attempt may have arrived, so the error must not say that nothing was sent.
        const reason = reasonOf(second);
        throw reason instanceof NotConnectedError || reason instanceof TargetRefusedError ? first : second;
      });
    });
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
