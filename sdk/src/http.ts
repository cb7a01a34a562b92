import { request as httpRequest, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  assertSendable,
  bearer,
  DEFAULT_TIMEOUT_MS,
  PERFORM_MS,
  routeUrl,
  type TransportOptions,
} from './endpoint.ts';
import { apiError, HandrailError, isPassing, messageOf, type ApiErrors } from './errors.ts';
import { neverConnected } from './never-connected.ts';
import type { Operation } from './types.ts';

export { bearer, HandrailError, isPassing, neverConnected, PERFORM_MS, routeUrl };

interface Answer<Result> {
  data?: Result | null;
  errors?: ApiErrors;
}

export interface HttpOptions extends TransportOptions {
  /** Headers that say who is calling, in place of a key. */
  credentials?: Record<string, string>;
}

/** Queries and mutations, one HTTP request each. It loads no library, which suits a short-lived process. */
export class HttpTransport {
  readonly timeoutMs: number;
  readonly #url: URL;
  readonly #headers: Record<string, string>;

  constructor({ url, key, timeoutMs, credentials }: HttpOptions = {}) {
    this.#headers = {
      'content-type': 'application/json',
      ...(credentials ?? { authorization: bearer(key) }),
    };
    this.#url = routeUrl('/graphql', url);
    this.timeoutMs = timeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  /** Sends it once. After UNREACHABLE, a mutation may or may not have arrived. */
  async request<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables?: NoInfer<Variables>,
    timeoutMs = this.timeoutMs,
  ): Promise<Result> {
    assertSendable(variables);
    const { origin } = this.#url;
    const signal = AbortSignal.timeout(timeoutMs);
    const body = JSON.stringify({ query: operation.toString(), variables });
    const response = await this.#post(body, signal).catch((error: unknown) => {
      const why = signal.aborted ? `nothing came within ${timeoutMs / 1000} s` : messageOf(error);
      const message = `No answer from Handrail at ${origin} (${why}). Check that it is running, and HANDRAIL_URL.`;
      throw new HandrailError('UNREACHABLE', message, { cause: signal.aborted ? signal.reason : error });
    });
    const answer = (await json(response).catch(() => null)) as Answer<Result> | null;
    if (Array.isArray(answer?.errors)) throw apiError(answer.errors);
    if (answer?.data) return answer.data;
    throw new HandrailError('UNREACHABLE', `${origin} did not answer as Handrail does. Check HANDRAIL_URL.`);
  }

  /** This avoids `fetch`, whose first use costs a command tens of milliseconds. */
  async #post(body: string, signal: AbortSignal): Promise<IncomingMessage> {
    const send = this.#url.protocol === 'https:' ? (await import('node:https')).request : httpRequest;
    return new Promise((resolve, reject) => {
      // A connection of its own, since a kept one may be closing just as a mutation is sent on it.
      const options = { method: 'POST', headers: this.#headers, agent: false, signal };
      send(this.#url, options, resolve).on('error', reject).end(body);
    });
  }
}
