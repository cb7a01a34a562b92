import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { SocketWrites } from './socket-writes.ts';

const MIB = Buffer.alloc(1024 * 1024);

test('when all sockets together have too much unsent, the one that has waited longest is cut off', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, autoPong: false });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const writes = new SocketWrites();
  async function connect() {
    const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`).on('error', () => {});
    onTestFinished(() => client.terminate());
    const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
    writes.manage(socket, request.socket);
    return socket;
  }
  const sizes = [25, 31, 25, 25, 25];
  const sockets = [];
  for (const _ of sizes) sockets.push(await connect());
  const sendAll = () =>
    Promise.all(
      sockets.flatMap((socket, index) =>
        Array.from({ length: sizes[index] }, () => new Promise((sent) => socket.send(MIB, sent))),
      ),
    );
  const stillOpen = () => sockets.map(({ readyState }) => readyState === WebSocket.OPEN);

  await sendAll();
  expect(stillOpen()).toEqual([false, true, true, true, true]);
  // What was sent, or thrown away, no longer counts.
  await sendAll();
  expect(stillOpen()).toEqual([false, true, true, true, true]);
});
