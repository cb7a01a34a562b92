import { assertSendable, bearer, DEFAULT_TIMEOUT_MS, routeUrl, type TransportOptions } from './endpoint.ts';
import { HandrailError, isPassing, noAnswer } from './errors.ts';
import { EvaluateDocument } from './generated/graphql.ts';
import { Joiner } from './joiner.ts';
import { NoWebSocketError, Socket, type Listener } from './socket.ts';
import type { GateInput, Operation, Verdict } from './types.ts';

const MAX_BACKOFF_MS = 5000;

export const backoffMs = (failures: number) =>
  Math.min(MAX_BACKOFF_MS, 100 * 2 ** failures) * (0.5 + Math.random() / 2);

export interface SocketOptions extends TransportOptions {
  /** Gives the W3C `traceparent` of the current span, so that Handrail's spans join your trace. */
  traceparent?: () => string | undefined;
}

/** Any operation of the API, on one socket that is opened when it is needed, and again when it is lost. */
export class Transport {
  readonly timeoutMs: number;
  /** Hears once that a proxy drops WebSockets, since a subscription would otherwise retry in silence. */
  protected warn?: (error: HandrailError) => void;
  readonly #url: URL;
  readonly #authorization: string;
  readonly #traceparent: SocketOptions['traceparent'];
  readonly #subscriptions = new Set<() => void>();
  readonly #joiner: Joiner;
  #socket: Socket | undefined;
  #closed: HandrailError | undefined;
  #hasWarned = false;

  constructor({ url, key, timeoutMs, traceparent }: SocketOptions) {
    this.#traceparent = traceparent;
    this.#authorization = bearer(key);
    this.#url = routeUrl('/graphql', url);
    this.timeoutMs = timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#joiner = new Joiner(() => this.#current(), this.timeoutMs);
  }

  /** Sends a query or a mutation once. After UNREACHABLE, a mutation may or may not have arrived. */
  request<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables?: NoInfer<Variables>,
    timeoutMs = this.timeoutMs,
  ): Promise<Result> {
    return new Promise((resolve) => {
      assertSendable(variables);
      resolve(this.#sendOnce(operation, variables, timeoutMs, this.#traceparent?.()));
    });
  }

  /** Asks the gate once. Asks that are made at the same moment share a message, unless they may wait or are large. */
  protected ask(input: GateInput, timeoutMs: number): Promise<Verdict> {
    const bytes = assertSendable(input);
    const traceparent = this.#traceparent?.();
    const alone = () =>
      this.#sendOnce(EvaluateDocument, { input }, timeoutMs, traceparent).then((data) => data.evaluateAction);
    return this.#joiner.ask({ input, bytes, traceparent, alone });
  }

  #sendOnce<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: NoInfer<Variables> | undefined,
    timeoutMs: number,
    traceparent: string | undefined,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const error = (failure: HandrailError) => {
        clearTimeout(timer);
        reject(failure);
      };
      const stop = this.#current().send<Result>(operation.toString(), variables, {
        once: true,
        traceparent,
        next(result) {
          clearTimeout(timer);
          resolve(result);
        },
        error,
      });
      const timer = setTimeout(() => {
        stop();
        error(noAnswer(timeoutMs));
      }, timeoutMs);
    });
  }

  /** Subscribes again whenever the socket is lost, until the returned function is called or an error is final. */
  subscribe<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: NoInfer<Variables>,
    listener: Listener<Result> & { /** Changes may have been missed. */ resubscribed?(): void },
  ): () => void {
    let failures = 0;
    let retry: NodeJS.Timeout | undefined;
    const open = () =>
      this.#current().send<Result>(operation.toString(), variables, {
        next: (result) => {
          failures = 0;
          this.#hasWarned = false;
          listener.next(result);
        },
        error: (error) => {
          if (!isPassing(error)) {
            stop();
            return listener.error(error);
          }
          if (error instanceof NoWebSocketError && !this.#hasWarned) {
            this.#hasWarned = true;
            this.warn?.(error);
          }
          retry = setTimeout(() => {
            unsubscribe = open();
            listener.resubscribed?.();
          }, backoffMs(failures++));
        },
      });
    let unsubscribe = open();
    const keepAlive = setInterval(() => undefined, 2 ** 30);
    const stop = () => {
      clearInterval(keepAlive);
      clearTimeout(retry);
      unsubscribe();
      this.#subscriptions.delete(close);
    };
    const close = () => {
      stop();
      listener.error(this.#closed!);
    };
    this.#subscriptions.add(close);
    return stop;
  }

  /** Ends the socket for good. Whatever still waits for an answer fails with CLOSED. */
  close(): void {
    this.#closed = new HandrailError('CLOSED', 'This Handrail client has been closed.');
    for (const close of this.#subscriptions) close();
    this.#socket?.end(this.#closed);
  }

  #current(): Socket {
    if (this.#closed) throw this.#closed;
    if (!this.#socket || this.#socket.ended)
      this.#socket = new Socket(this.#url, this.#authorization, this.timeoutMs);
    return this.#socket;
  }
}
