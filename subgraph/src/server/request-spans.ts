import type { FastifyInstance, FastifyRequest } from 'fastify';
import { execute, getOperationAST, type ExecutionArgs } from 'graphql';
import type { OpenSpan, Tracing } from '../platform/tracing/tracing.ts';

/** Probes, scrapes and the UI's files would bury the rest. */
const TRACED_ROUTES = /^\/(?:graphql|mcp|api)\b/;

const metaOf = ({ body }: FastifyRequest) =>
  (body as { params?: { _meta?: { traceparent?: unknown } } } | null | undefined)?.params?.['_meta'];

/** One span for each HTTP request. It names the route's pattern, since a path or a query string can hold a token. */
export function traceRequests(app: FastifyInstance, tracing: Tracing): void {
  const spans = new WeakMap<FastifyRequest, () => OpenSpan>();
  app.addHook('onRequest', (request, { raw: response }, done) => {
    const { id, method, headers, routeOptions } = request;
    const route = routeOptions.url;
    if (!route || !TRACED_ROUTES.test(route)) return done();
    const startedAt = performance.now();
    let span: OpenSpan | undefined;
    // An MCP client names the parent in the body, so the span is made once that has been read, and is dated back.
    const open = () =>
      (span ??= tracing.begin({
        name: `${method} ${route}`,
        kind: 'SERVER',
        facts: { 'http.request.method': method, 'http.route': route, 'handrail.request.id': id },
        traceparents: [metaOf(request)?.traceparent, headers.traceparent],
        startedAt,
      }));
    spans.set(request, open);
    response.once('close', () => {
      const status = response.headersSent ? response.statusCode : null;
      open().end({
        facts: { 'http.response.status_code': status },
        failed: status !== null && status >= 500,
      });
    });
    done();
  });
  app.addHook('preHandler', (request, _reply, done) => {
    const open = spans.get(request);
    if (open) open().enter(done);
    else done();
  });
}

/** Executes a socket's query or mutation in a span of its own. */
export function executeTraced(tracing: Tracing, args: ExecutionArgs & { traceparents?: unknown[] }) {
  const type = getOperationAST(args.document, args.operationName)?.operation;
  const { traceparents = [] } = args;
  return tracing.around(
    { name: `${type} /graphql`, kind: 'SERVER', facts: { 'graphql.operation.type': type }, traceparents },
    () => execute(args),
    ({ errors }) => ({ failed: errors !== undefined }),
  );
}
