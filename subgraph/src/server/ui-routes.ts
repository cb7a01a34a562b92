import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const NOT_PAGES = /^\/(?:api|assets|graphql|mcp|oauth2|\.well-known)(?:[/?]|$)/;

/** Serves the built admin UI, with its page for any path that the UI's own router handles. */
export async function serveUi(app: FastifyInstance, directory: string): Promise<void> {
  await app.register(fastifyStatic, { root: directory, preCompressed: true, cacheControl: false });
  app.addHook('onSend', async ({ url }, reply) => {
    // Asset names hold a hash of their content.
    const immutable = url.startsWith('/assets/') && reply.statusCode === 200;
    reply.header('cache-control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  app.setNotFoundHandler(({ method, url }, reply) =>
    method === 'GET' && !NOT_PAGES.test(url)
      ? reply.sendFile('index.html')
      : reply.code(404).send({ message: 'There is no such route.' }),
  );
}
