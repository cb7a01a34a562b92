import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { BYTES_PER_UNSENT_MESSAGE, MAX_UNSENT_BYTES } from './limits.ts';

/**
 * Takes over all that is written to a socket, whose server must have `autoPong` off. The writes of one event-loop turn go
 * out together, because a system call for each is a large part of an ask's cost. A client that leaves too much unread
 * is cut off, and can reconnect and read the current state.
 */
export function manageWrites(client: WebSocket, wire: Duplex): void {
  let unsent = 0;
  function write(begin: (done: () => void) => void, sent?: () => void): void {
    if (client.bufferedAmount + unsent * BYTES_PER_UNSENT_MESSAGE > MAX_UNSENT_BYTES) client.terminate();
    if (wire.writableCorked === 0) {
      wire.cork();
      setImmediate(() => wire.uncork());
    }
    unsent += 1;
    // A write fails when the client has gone, which graphql-ws would print as a fault for each answer.
    begin(() => {
      unsent -= 1;
      sent?.();
    });
  }

  const send = client.send.bind(client) as (data: unknown, sent: () => void) => void;
  client.send = (data: unknown, sent?: unknown) =>
    write((done) => send(data, done), sent as (() => void) | undefined);
  client.on('ping', (data) => write((done) => client.pong(data, false, done)));
}
