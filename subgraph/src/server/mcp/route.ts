import { createMcpHandler, type CallToolRequestParams } from '@modelcontextprotocol/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { identify } from '../../access/identify.ts';
import { ApiError } from '../../platform/errors.ts';
import { readInteger, readOptionalName } from '../../platform/input.ts';
import type { Services } from '../../services.ts';
import { departureOf } from '../graphql-http.ts';
import { callerNow, type HttpBodies } from '../http-bodies.ts';
import type { Lease } from '../in-flight.ts';
import { reweigh } from '../intake.ts';
import { MAX_REQUEST_BYTES } from '../limits.ts';
import { foreignOrigin } from '../origin.ts';
import { announceCancellation, cancellationOf } from './cancellation.ts';
import { GatedTools } from './gated-tools.ts';
import { createGateway } from './gateway.ts';
import { OwnTools } from './own-tools.ts';
import type { McpCaller, ToolSource } from './tool-source.ts';

/** The default wait is well under the 60 s after which most MCP clients give up. */
const DEFAULT_WAIT_SECONDS = 20;

async function agentOf(services: Services, { headers }: FastifyRequest): Promise<McpCaller['agent']> {
  if (foreignOrigin(services.platform.config, headers.origin))
    throw new ApiError('FORBIDDEN', 'A page on another site cannot call /mcp.');
  const { authorization } = headers;
  if (authorization === undefined)
    throw new ApiError('UNAUTHENTICATED', 'Send an agent key as "Authorization: Bearer hr_…".');
  const caller = await identify(services, { authorization });
  if (caller instanceof ApiError) throw caller;
  if (caller.kind === 'key' && caller.scope === 'AGENT') return { ...caller, agentId: caller.agentId! };
  throw new ApiError('FORBIDDEN', '/mcp takes an agent key, so that every call is some agent’s.');
}

function optionsOf({ headers }: FastifyRequest): Pick<McpCaller, 'runId' | 'waitSeconds'> {
  const wait = Number(headers['x-handrail-wait'] || DEFAULT_WAIT_SECONDS);
  return {
    runId: readOptionalName(headers['x-handrail-run']?.toString() || null, 'x-handrail-run'),
    waitSeconds: readInteger(wait, 'x-handrail-wait', 0, 50),
  };
}

function webRequest({ method, headers }: FastifyRequest, publicUrl: string): Request {
  const pairs = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  return new Request(`${publicUrl}/mcp`, { method, headers: pairs });
}

/** A batch of calls is left whole, and stays counted. */
function emptyArguments(body: unknown, lease: Lease): void {
  const { arguments: args = {} } = (body as { params?: CallToolRequestParams }).params ?? {};
  for (const key of Object.keys(args)) delete args[key];
  reweigh(body, lease);
}

/** No sessions are kept in either protocol revision, so any replica can answer any request. */
export function serveMcp(
  app: FastifyInstance,
  services: Services,
  bodies: HttpBodies,
  closing: AbortSignal,
): void {
  const { config, log } = services.platform;
  const sources: ToolSource[] = [new OwnTools(services), new GatedTools(services)];
  const agents = new WeakMap<FastifyRequest, McpCaller['agent']>();
  app.route({
    url: '/mcp',
    method: ['GET', 'POST', 'DELETE'],
    bodyLimit: MAX_REQUEST_BYTES,
    // The key is checked before the body is read, so that a stranger cannot make Handrail parse megabytes.
    async onRequest(request: FastifyRequest, reply: FastifyReply) {
      reply.header('www-authenticate', 'Bearer');
      const agent = await agentOf(services, request);
      reply.removeHeader('www-authenticate');
      agents.set(request, agent);
      bodies.admit(request, reply, agent);
    },
    async handler(request, reply) {
      const agent = agents.get(request)!;
      const lease = bodies.leaseOf(request)!;
      const current = await callerNow(services, request, lease);
      if (current instanceof ApiError) throw current;
      const cancellation = cancellationOf(services.platform, agent, request.body, reply);
      await announceCancellation(services.platform, agent, request.body);
      const departure = () => AbortSignal.any([departureOf(reply, closing), cancellation]);
      const dropArguments = () => emptyArguments(request.body, lease);
      const caller = { agent, ...optionsOf(request), departure, lease, dropArguments };
      // Handrail sends clients no notifications, so it keeps no stream open for them.
      const options = { logger: {}, maxSubscriptions: 0 };
      const handler = createMcpHandler(() => createGateway(sources, caller, log, request.id), options);
      return handler.fetch(webRequest(request, config.publicUrl), { parsedBody: request.body });
    },
  });
}
