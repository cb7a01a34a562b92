import { CloseCode, type SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Caller } from '../callers/caller.ts';
import { identify, recognise, type Credentials } from '../access/identify.ts';
import { Context } from '../context.ts';
import { ApiError } from '../platform/errors.ts';
import type { Services } from '../services.ts';
import { SocketOperations } from './socket-operations.ts';

/**
 * A credential is checked again at this interval, to catch an extended session that expires and a revocation whose
 * notification was lost.
 */
const RECHECK_MS = { key: 5000, person: 60_000 };

/** A timer can fire a moment before the clock reaches its time. */
const EXPIRY_MARGIN_MS = 50;

const belongs = (caller: Caller) => caller.kind === 'key' || caller.seat !== null;

/** One socket's caller. The socket closes as soon as its credential stops being good. */
export class SocketSession {
  readonly operations: SocketOperations;
  readonly #gone = new AbortController();

  constructor(
    private readonly services: Services,
    private readonly socket: WebSocket,
    readonly credentials: Credentials,
    private caller: Caller,
    closing: AbortSignal,
    isSubscribed: (id: string) => boolean,
  ) {
    this.operations = new SocketOperations((id) => socket.readyState === socket.OPEN && isSubscribed(id));
    // graphql-ws has no hook for a client's `complete`, but its own listener has forgotten the id by now.
    socket.on('message', () => this.operations.abortUnwanted());
    const recheck = () => void this.#recheck();
    const timer = setInterval(recheck, RECHECK_MS[caller.kind]);
    const expiry =
      caller.kind === 'person'
        ? setTimeout(recheck, caller.signedInUntil.getTime() - Date.now() + EXPIRY_MARGIN_MS)
        : undefined;
    const stopListening = services.platform.changes.listen(null, ({ topic, ids }) => {
      // The check is deferred until the caches have heard the same change.
      if (topic === 'RESYNC' || (topic === 'ACCESS' && ids?.includes(caller.id))) queueMicrotask(recheck);
    });
    const end = () => {
      clearInterval(timer);
      clearTimeout(expiry);
      stopListening();
      this.#gone.abort();
      this.operations.abortAll();
    };
    // Operations that wait for a decision answer at once when the server begins to close.
    closing.addEventListener('abort', end, { signal: this.#gone.signal });
    if (socket.readyState === socket.OPEN) socket.once('close', end);
    else end();
  }

  /** A key is looked up for each operation, as on HTTP. */
  async context(
    id: string,
    operation: SubscribePayload,
    dropPayload: Context['dropPayload'],
    listed: Context['listed'],
  ): Promise<Context> {
    const identity =
      this.caller.kind === 'key' ? await identify(this.services, this.credentials) : this.caller;
    return new Context(
      this.services,
      identity,
      'socket',
      () => (this.#gone.signal.aborted ? this.#gone.signal : this.operations.departure(id, operation)),
      undefined,
      (bytes) => this.operations.roomFor(id, operation, bytes),
      dropPayload,
      listed,
    );
  }

  async #recheck(): Promise<void> {
    const identity = await recognise(this.services, this.credentials);
    if (identity instanceof ApiError) {
      const hasExpired = this.caller.kind === 'person' && this.caller.hasExpired;
      if (identity.code === 'UNAUTHENTICATED' || hasExpired) this.#close();
    } else if (
      belongs(this.caller) &&
      !(belongs(identity) && identity.workspaceId === this.caller.workspaceId)
    ) {
      this.#close();
    } else {
      this.caller = identity;
    }
  }

  #close(): void {
    this.socket.close(CloseCode.Forbidden, 'This key or sign-in is no longer valid');
  }
}
