import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import { markRounded } from '../policy/exact-numbers.ts';

/** Reads JSON bodies so that a number which parsing would round is refused with its path. */
export function readBodiesExactly(app: FastifyInstance): void {
  // A payload is data: a key named __proto__ is stored and delivered like any other, and never merged into anything.
  const parse = app.getDefaultJsonParser('ignore', 'ignore');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    parse(request, markRounded(body), done),
  );
}

/**
 * Makes a socket refuse such numbers too. graphql-ws parses each message itself, so they are marked before it gets
 * the text.
 */
export function readMessagesExactly(client: WebSocket): void {
  const emit = client.emit.bind(client);
  client.emit = (event: string | symbol, ...args: unknown[]) =>
    event === 'message' ? emit(event, markRounded(String(args[0])), args[1]) : emit(event, ...args);
}
