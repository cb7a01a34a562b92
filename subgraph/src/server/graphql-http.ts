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
import { ApiError } from '../platform/errors.ts';
import type { Services } from '../services.ts';
import { hideFault, logFault } from './format-error.ts';
import { callerNow, credentialsOf, type HttpBodies } from './http-bodies.ts';
import type { Lease } from './in-flight.ts';
import { dropFromRequest } from './intake.ts';
import { MAX_REQUEST_BYTES, PARSE_LIMITS, QUERY_LIMITS } from './limits.ts';
import { LimitedRequests } from './listed-requests.ts';
import { foreignOrigin } from './origin.ts';
import { httpDocumentStore } from './read-document.ts';
import { subgraph } from './schema.ts';

/** A request with no valid credential has no lease. */
type HttpContext = Context & { lease?: Lease };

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
  bodies: HttpBodies,
  closing: AbortSignal,
): Promise<void> {
  const { log, config } = services.platform;
  const apollo = new ApolloServer<HttpContext>({
    schema: subgraph().schema,
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: PARSE_LIMITS,
    documentStore: httpDocumentStore(),
    validationRules: QUERY_LIMITS,
    formatError: (_formatted, error) => hideFault(error),
    plugins: [
      {
        requestDidStart: async () => ({
          didResolveOperation: async ({ contextValue, document }) => contextValue.lease?.keep(document),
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

  async function onRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { authorization, cookie, origin } = request.headers;
    // Apollo runs a mutation only from a JSON POST. Together with this check of the Origin, that keeps other sites
    // from using a person's cookie.
    const forged = authorization === undefined && cookie !== undefined && foreignOrigin(config, origin);
    bodies.admit(request, reply, forged || (await identify(services, credentialsOf(request))));
  }

  async function context(request: FastifyRequest, reply: FastifyReply): Promise<HttpContext> {
    const lease = bodies.admitted(request);
    const departure = () => departureOf(reply, closing);
    if (lease instanceof ApiError) return new Context(services, lease, 'http', departure, request.id);
    const roomFor = async (bytes: number) => {
      await lease.answers.take(request, bytes);
      if (reply.raw.destroyed) throw new ApiError('BAD_REQUEST', 'This request was cancelled.');
    };
    const dropPayload = (payload: unknown) => dropFromRequest(request.body, payload, lease);
    const identity = await callerNow(services, request, lease);
    const origin = { credentials: credentialsOf(request), requestId: request.id };
    const listed = new LimitedRequests(services, bodies.intake, origin);
    const made = new Context(services, identity, 'http', departure, request.id, roomFor, dropPayload, listed);
    return Object.assign(made, { lease });
  }

  const execute = fastifyApolloHandler(apollo, { context });
  app.route({
    url: '/graphql',
    method: ['GET', 'POST'],
    bodyLimit: MAX_REQUEST_BYTES,
    onRequest,
    handler(request, reply) {
      const lease = bodies.admitted(request);
      const work = () => execute.call(app, request, reply);
      if (lease instanceof ApiError) return work();
      return lease.during(work).finally(() => lease.answers.release(request));
    },
  });
}
