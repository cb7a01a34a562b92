import type { ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';

/** The wait between sweeps lets a request that is already on its way arrive. */
const SWEEP_MS = 1000;

/**
 * A closing Node server waits for every connection that has yet to send a whole request, and browsers and load
 * balancers keep such connections open. This ends them, and spares those that are owed an answer.
 * Call it after the WebSocket server is attached, which closes its own connections.
 */
export function dropIdleConnectionsOnClose(app: FastifyInstance): void {
  const { server } = app;
  const connections = new Map<Duplex, Set<ServerResponse>>();
  server.on('connection', (socket) => {
    connections.set(socket, new Set());
    socket.once('close', () => connections.delete(socket));
  });
  server.on('request', ({ socket }, response) => {
    const unanswered = connections.get(socket)?.add(response);
    response.once('close', () => unanswered?.delete(response));
  });
  // On a server with no WebSockets, a listener would make Node leave requests to upgrade unanswered.
  if (server.listenerCount('upgrade') > 0) server.on('upgrade', (_, socket) => connections.delete(socket));

  function sweep(): void {
    for (const [socket, unanswered] of connections)
      if (![...unanswered].some(({ req }) => req.complete)) socket.destroy();
  }

  app.addHook('preClose', async () => {
    const timer = setInterval(sweep, SWEEP_MS).unref();
    server.once('close', () => clearInterval(timer));
  });
}
