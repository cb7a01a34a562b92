import type { SubscribePayload } from 'graphql-ws';
import { ApiError } from '../platform/errors.ts';
import { MAX_SOCKET_OPERATIONS } from './limits.ts';
import type { PayloadRoom } from './payload-room.ts';

export const tooManyOperations = () =>
  new ApiError('LIMIT_EXCEEDED', `A socket has a limit of ${MAX_SOCKET_OPERATIONS} operations at once.`);

/**
 * Tracks the operations running on one socket, keyed by their subscribe messages. A cancelled operation counts until
 * it has ended.
 */
export class SocketOperations {
  /** Each has the room that its caller's answers share. */
  readonly #running = new Map<SubscribePayload, PayloadRoom>();
  /** The newest operation for each id, because a client may use an id again once it has cancelled it. */
  readonly #latest = new Map<string, SubscribePayload>();
  readonly #departures = new Map<SubscribePayload, { id: string; controller: AbortController }>();
  #listed = 0;

  /** `isWanted` says whether the socket is open, and its client has not cancelled this id. */
  constructor(private readonly isWanted: (id: string) => boolean) {}

  get count(): number {
    return this.#running.size + this.#listed;
  }

  /** Counts a list's item as an operation, until the returned function is called. */
  joinListed(): () => void {
    if (this.count >= MAX_SOCKET_OPERATIONS) throw tooManyOperations();
    this.#listed += 1;
    return () => void (this.#listed -= 1);
  }

  begin(id: string, operation: SubscribePayload, room: PayloadRoom): void {
    this.#running.set(operation, room);
    this.#latest.set(id, operation);
  }

  answered(operation: SubscribePayload): void {
    this.#running.get(operation)?.release(operation);
  }

  end(id: string, operation: SubscribePayload): void {
    this.answered(operation);
    this.#running.delete(operation);
    if (this.#latest.get(id) === operation) this.#latest.delete(id);
    this.#departures.delete(operation);
  }

  /**
   * A signal that fires when the client cancels the operation or leaves. It is made on demand, because controllers
   * are costly and few operations wait.
   */
  departure(id: string, operation: SubscribePayload): AbortSignal {
    if (this.#isGone(id, operation)) return AbortSignal.abort();
    const departure = this.#departures.get(operation) ?? { id, controller: new AbortController() };
    this.#departures.set(operation, departure);
    return departure.controller.signal;
  }

  abortUnwanted(): void {
    for (const { id, controller } of this.#departures.values()) if (!this.isWanted(id)) controller.abort();
  }

  abortAll(): void {
    for (const { controller } of this.#departures.values()) controller.abort();
  }

  async roomFor(id: string, operation: SubscribePayload, bytes: number): Promise<void> {
    if (!this.#isGone(id, operation)) await this.#running.get(operation)?.take(operation, bytes);
    if (this.#isGone(id, operation)) throw new ApiError('BAD_REQUEST', 'This operation was cancelled.');
  }

  #isGone(id: string, operation: SubscribePayload): boolean {
    return this.#latest.get(id) !== operation || !this.isWanted(id);
  }
}
