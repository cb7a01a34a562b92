import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
} from '@apollo/server/plugin/disabled';
import fastifyApollo from '@as-integrations/fastify';
import fastify from 'fastify';
import { buildSchema } from 'graphql';

// Handrail's own schema and plugins, and an answer of the same size, with nothing behind it: what the HTTP pipeline
// alone costs.
const sdl = readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8');
const verdict = { outcome: 'ALLOW', actionId: randomUUID(), message: 'Go ahead.' };
const apollo = new ApolloServer({
  schema: buildSchema(sdl, { assumeValid: true }),
  rootValue: { evaluateAction: async () => verdict },
  plugins: [ApolloServerPluginCacheControlDisabled(), ApolloServerPluginInlineTraceDisabled()],
});
await apollo.start();
await fastify()
  .register(fastifyApollo(apollo))
  .listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
