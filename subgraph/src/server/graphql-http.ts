import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { identify } from '../access/identify.ts';
import { Context } from '../context.ts';
import type { Services } from '../services.ts';
import { hideFault, logFault } from './format-error.ts';
import { MAX_QUERY_TOKENS, MAX_REQUEST_BYTES, QUERY_LIMITS } from './limits.ts';
import { foreignOrigin, WORKSPACE_HEADER } from './origin.ts';
import { subgraph } from './schema.ts';

export function departureOf(reply: FastifyReply, closing: AbortSignal): AbortSignal {
  const gone = new AbortController();
  const abort = () => gone.abort();
  if (reply.raw.destroyed || closing.aborted) abort();
  closing.addEventListener('abort', abort, { signal: gone.signal });
  reply.raw.once('close', abort);
  return gone.signal;
}

export async function serveGraphqlOverHttp(
  app: FastifyInstance,
  services: Services,
  closing: AbortSignal,
): Promise<void> {
  const { log, config } = services.platform;
  const apollo = new ApolloServer<Context>({
    schema: subgraph().schema,
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: { maxTokens: MAX_QUERY_TOKENS },
    validationRules: QUERY_LIMITS,
    formatError: (_formatted, error) => hideFault(error),
    plugins: [
      {
        requestDidStart: async () => ({
          async didEncounterErrors({ errors, contextValue }) {
            for (const error of errors) logFault(log, error, contextValue.requestId);
          },
        }),
      },
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());

  const context = async ({ headers, id }: FastifyRequest, reply: FastifyReply) => {
    const { authorization, cookie, origin } = headers;
    // Apollo runs a mutation only from a JSON POST. Together with this check of the Origin, that keeps other sites
    // from using a person's cookie.
    const forged = authorization === undefined && cookie !== undefined && foreignOrigin(config, origin);
    const identity =
      forged ||
      (await identify(services, {
        authorization,
        cookie,
        workspaceId: headers[WORKSPACE_HEADER]?.toString(),
      }));
    return new Context(services, identity, 'http', () => departureOf(reply, closing), id);
  };
  app.route({
    url: '/graphql',
    method: ['GET', 'POST'],
    bodyLimit: MAX_REQUEST_BYTES,
    handler: fastifyApolloHandler(apollo, { context }),
  });
}
