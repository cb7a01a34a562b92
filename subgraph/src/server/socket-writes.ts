import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { BYTES_PER_UNSENT_MESSAGE, MAX_UNSENT_BYTES } from './limits.ts';

interface Backlog {
  client: WebSocket;
  bytes: number;
  /** When it began, or last grew shorter. */
  movedAt: number;
}

/**
 * Takes over all that is written to a server's sockets, which must have `autoPong` off. A client that leaves too much
 * unread is cut off, and can reconnect and read the current state.
 */
export class SocketWrites {
  readonly #backlogs = new Set<Backlog>();
  #bytes = 0;

  /** The writes of one event-loop turn go out together, because a system call for each is a large part of an ask's cost. */
  manage(client: WebSocket, wire: Duplex): void {
    const backlog = { client, bytes: 0, movedAt: 0 };
    this.#backlogs.add(backlog);
    client.once('close', () => this.#forget(backlog));

    const write = (length: number, begin: (done: () => void) => void, sent?: () => void) => {
      if (backlog.bytes > MAX_UNSENT_BYTES.socket) this.#cutOff(backlog);
      while (this.#bytes > MAX_UNSENT_BYTES.process) this.#cutOff(this.#stalest());
      if (wire.writableCorked === 0) {
        wire.cork();
        setImmediate(() => wire.uncork());
      }
      const bytes = length + BYTES_PER_UNSENT_MESSAGE;
      this.#count(backlog, bytes);
      // A write fails when the client has gone, which graphql-ws would print as a fault for each answer.
      begin(() => {
        this.#count(backlog, -bytes);
        sent?.();
      });
    };

    const send = client.send.bind(client) as (data: unknown, sent: () => void) => void;
    client.send = (data: unknown, sent?: unknown) =>
      write(Buffer.byteLength(data as string), (done) => send(data, done), sent as (() => void) | undefined);
    client.on('ping', (data) => write(data.length, (done) => client.pong(data, false, done)));
  }

  #count(backlog: Backlog, bytes: number): void {
    if (!this.#backlogs.has(backlog)) return;
    if (bytes < 0 || backlog.bytes === 0) backlog.movedAt = performance.now();
    backlog.bytes += bytes;
    this.#bytes += bytes;
  }

  /** A client that reads may have the longest backlog for a moment, but not the one that has stood still for longest. */
  #stalest(): Backlog {
    return [...this.#backlogs]
      .filter(({ bytes }) => bytes > 0)
      .reduce((stalest, other) => (other.movedAt < stalest.movedAt ? other : stalest));
  }

  #forget(backlog: Backlog): void {
    this.#count(backlog, -backlog.bytes);
    this.#backlogs.delete(backlog);
  }

  #cutOff(backlog: Backlog): void {
    this.#forget(backlog);
    backlog.client.terminate();
  }
}
