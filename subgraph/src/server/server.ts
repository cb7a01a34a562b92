import { setMaxListeners } from 'node:events';
import fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import type { Config } from '../platform/config.ts';
import { asOverload } from '../platform/database/overload.ts';
import { ApiError, StartupError, type ErrorCode } from '../platform/errors.ts';
import type { Log } from '../platform/log.ts';
import type { Services } from '../services.ts';
import { serveAccountRoutes } from './account-routes.ts';
import { serveAssistant } from './assistant-route.ts';
import { serveConnectRoutes } from './connect-routes.ts';
import { formatError } from './format-error.ts';
import { serveGraphqlOverHttp } from './graphql-http.ts';
import { serveGraphqlOverSockets } from './graphql-socket.ts';
import { serveHealthRoutes } from './health-routes.ts';
import { HttpBodies } from './http-bodies.ts';
import { dropIdleConnectionsOnClose } from './idle-connections.ts';
import { Intake } from './intake.ts';
import { serveOAuthClientRoutes } from './oauth-client-routes.ts';
import { logRequests, requestIdOf } from './request-log.ts';
import { traceRequests } from './request-spans.ts';
import { serveMcp } from './mcp/route.ts';
import { serveMcpSignIn } from './mcp-sign-in-route.ts';
import { serveUi } from './ui-routes.ts';

const STATUS: Partial<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: 401,
  NON_HUMAN_ACTOR: 403,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  SAFE_MODE: 503,
};

function refuseSchema(): never {
  throw new Error("A route checks its input with zod, not with Fastify's schemas.");
}

/** Otherwise Fastify loads its schema compilers at every start, and no route uses them. */
const NO_ROUTE_SCHEMAS = {
  compilersFactory: { buildValidator: refuseSchema, buildSerializer: refuseSchema },
};

function securityHeaders({ allowedOrigins }: Config) {
  const sockets = allowedOrigins.map((origin) => origin.replace(/^http/, 'ws')).join(' ');
  return {
    'content-security-policy': `default-src 'self'; connect-src 'self' ${sockets}; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'`,
    'x-frame-options': 'DENY',
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'cache-control': 'no-store',
  };
}

function asApiError(error: FastifyError | ApiError): ApiError | null {
  if (error instanceof ApiError) return error;
  return error.statusCode && error.statusCode < 500 ? new ApiError('BAD_REQUEST', error.message) : null;
}

const answerErrors =
  (log: Log) => (error: FastifyError | ApiError, request: FastifyRequest, reply: FastifyReply) => {
    const known = asApiError(error);
    const { message, extensions } = formatError(log, known ?? error, request.id);
    const body =
      request.routeOptions.url === '/graphql'
        ? { errors: [{ message, extensions }] }
        : { message, ...extensions };
    return reply.code(known ? (STATUS[known.code] ?? 400) : asOverload(error) ? 503 : 500).send(body);
  };

async function listen(app: FastifyInstance, config: Config): Promise<void> {
  try {
    await app.listen({ host: config.host, port: config.port });
  } catch (error) {
    await app.close();
    const { code, message } = error as FastifyError;
    if (code === 'EADDRINUSE')
      throw new StartupError(`Port ${config.port} is in use. Stop what is using it, or set PORT to another.`);
    throw new StartupError(
      `Cannot listen on ${config.host}:${config.port} (${message}). Check HOST and PORT.`,
    );
  }
}

/** For a process that runs only workers: the health routes and the metrics, and no API. */
export async function startHealthServer({ platform }: Services) {
  const app = fastify({ schemaController: NO_ROUTE_SCHEMAS }).setErrorHandler(answerErrors(platform.log));
  serveHealthRoutes(app, platform);
  dropIdleConnectionsOnClose(app);
  await listen(app, platform.config);
  return { close: () => app.close() };
}

export async function startServer(services: Services, { uiDirectory }: { uiDirectory?: string } = {}) {
  const { config, log, tracing } = services.platform;
  const app = fastify({
    genReqId: requestIdOf,
    trustProxy: (_address, hop) => hop < config.proxyHops,
    requestTimeout: 60_000,
    pluginTimeout: 30_000,
    schemaController: NO_ROUTE_SCHEMAS,
  });
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  const headers = securityHeaders(config);
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
  app.addHook('onSend', (_request, reply, _payload, done) => {
    // During a shutdown each reply closes its connection, since a kept-alive one would hold the shutdown up.
    if (closing.signal.aborted) reply.header('connection', 'close');
    done();
  });
  logRequests(app, log);
  if (tracing) traceRequests(app, tracing);
  app.setErrorHandler(answerErrors(log));
  const intake = new Intake();
  app.server.on('connection', () => intake.share.noteConnection());
  const bodies = new HttpBodies(app, intake);

  await serveGraphqlOverHttp(app, services, bodies, closing.signal);
  serveGraphqlOverSockets(app, services, intake, closing.signal);
  serveAssistant(app, services, bodies, closing.signal);
  serveMcp(app, services, bodies, closing.signal);
  serveConnectRoutes(app, services);
  serveMcpSignIn(app, services);
  serveHealthRoutes(app, services.platform);
  await app.register(async (scope) => serveAccountRoutes(scope, services));
  await app.register(async (scope) => serveOAuthClientRoutes(scope, services));
  if (uiDirectory) await app.register((scope) => serveUi(scope, uiDirectory));
  dropIdleConnectionsOnClose(app);

  await listen(app, config);

  return {
    /** Answers what is in flight; callers that wait for a decision are told that it is still held. */
    async close(): Promise<void> {
      closing.abort();
      await app.close();
    },
  };
}
