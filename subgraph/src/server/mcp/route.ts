import { createMcpHandler, type CallToolRequestParams } from '@modelcontextprotocol/server';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { identify } from '../../access/identify.ts';
import { bearerChallenge } from '../../access/oauth/discovery.ts';
import { ApiError } from '../../platform/errors.ts';
import { readInteger, readOptionalName } from '../../platform/input.ts';
import { isEventStream, rewriteMessages } from '../../platform/json-messages.ts';
import { untagLongIntegers } from '../../policy/long-integers.ts';
import type { Services } from '../../services.ts';
import { departureOf } from '../graphql-http.ts';
import { callerNow, type HttpBodies } from '../http-bodies.ts';
import type { Lease } from '../in-flight.ts';
import { reweigh } from '../intake.ts';
import { MAX_REQUEST_BYTES } from '../limits.ts';
import { foreignOrigin } from '../origin.ts';
import { announceCancellation, cancellationOf } from './cancellation.ts';
import { endClientSession, newSessionId } from './client-sessions.ts';
import { GatedItems } from './gated-items.ts';
import { GatedTools } from './gated-tools.ts';
import { createGateway, type GatewayParts } from './gateway.ts';
import { holdTasks } from './hold-tasks.ts';
import { changeStream, ListWatches } from './list-watch.ts';
import { methodOf } from './method.ts';
import { OwnTools } from './own-tools.ts';
import { passOnAnswer } from './questions.ts';
import { Relays } from './relays.ts';
import type { McpCaller, ToolSource } from './tool-source.ts';

/** The default wait is well under the 60 s after which most MCP clients give up. */
const DEFAULT_WAIT_SECONDS = 20;

async function agentOf(services: Services, { headers }: FastifyRequest): Promise<McpCaller['agent']> {
  if (foreignOrigin(services.platform.config, headers.origin))
    throw new ApiError('FORBIDDEN', 'A page on another site cannot call /mcp.');
  const { authorization } = headers;
  if (authorization === undefined)
    throw new ApiError(
      'UNAUTHENTICATED',
      'Send an agent key as "Authorization: Bearer hr_…", or sign in by OAuth.',
    );
  const caller = await identify(services, { authorization });
  if (caller instanceof ApiError) throw caller;
  if (caller.kind === 'key' && caller.scope === 'AGENT') return { ...caller, agentId: caller.agentId! };
  throw new ApiError('FORBIDDEN', '/mcp takes an agent key, so that every call is some agent’s.');
}

function optionsOf({ headers }: FastifyRequest): Pick<McpCaller, 'runId' | 'sessionId' | 'waitSeconds'> {
  const wait = Number(headers['x-handrail-wait'] || DEFAULT_WAIT_SECONDS);
  return {
    runId: readOptionalName(headers['x-handrail-run']?.toString() || null, 'x-handrail-run'),
    sessionId: headers['mcp-session-id']?.toString() ?? null,
    waitSeconds: readInteger(wait, 'x-handrail-wait', 0, 50),
  };
}

function webRequest({ method, headers }: FastifyRequest, publicUrl: string, signal?: AbortSignal): Request {
  const pairs = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  return new Request(`${publicUrl}/mcp`, { method, headers: pairs, signal });
}

/** A batch of calls is left whole, and stays counted. */
function emptyArguments(body: unknown, lease: Lease): void {
  const { arguments: args = {} } = (body as { params?: CallToolRequestParams }).params ?? {};
  for (const key of Object.keys(args)) delete args[key];
  reweigh(body, lease);
}

/** One message is sent as text, in one write and with its length, which costs far less than a stream. */
async function withIntegersRestored(response: Response, reply: FastifyReply): Promise<Response | string> {
  if (!response.body || isEventStream(response)) return rewriteMessages(response, untagLongIntegers);
  reply.code(response.status).headers(Object.fromEntries(response.headers));
  return untagLongIntegers(await response.text());
}

const isListen = (body: unknown) => methodOf(body) === 'subscriptions/listen';

/** Fires when a standing stream must end: its client has gone, the server is closing, or its key no longer counts. */
function endOfStream(services: Services, request: FastifyRequest, { agent, lease, departure }: McpCaller) {
  const revoked = new AbortController();
  const check = async () => {
    if ((await callerNow(services, request, lease)) instanceof ApiError) revoked.abort();
  };
  const stopListening = services.platform.changes.listen(agent.workspaceId, ({ topic }) => {
    if (topic === 'ACCESS' || topic === 'RESYNC') void check();
  });
  const gone = departure();
  if (gone.aborted) revoked.abort();
  gone.addEventListener('abort', () => revoked.abort());
  if (revoked.signal.aborted) stopListening();
  revoked.signal.addEventListener('abort', stopListening);
  return revoked.signal;
}

/** No sessions are stored in either protocol revision, so any replica can answer any request. */
export function serveMcp(
  app: FastifyInstance,
  services: Services,
  bodies: HttpBodies,
  closing: AbortSignal,
): void {
  const { config, log, changes } = services.platform;
  const sources: ToolSource[] = [new OwnTools(services), new GatedTools(services)];
  const parts: GatewayParts = {
    sources,
    items: new GatedItems(services),
    relays: new Relays(services, closing),
    tasks: (caller, fault) => holdTasks(services, caller, fault),
    log,
  };
  const watches = new ListWatches(changes, parts);
  const agents = new WeakMap<FastifyRequest, McpCaller['agent']>();
  const route: Omit<RouteOptions, 'url'> = {
    method: ['GET', 'POST', 'DELETE'],
    bodyLimit: MAX_REQUEST_BYTES,
    // The key is checked before the body is read, so that a stranger cannot make Handrail parse megabytes.
    async onRequest(request: FastifyRequest, reply: FastifyReply) {
      reply.header('www-authenticate', bearerChallenge(config, request.headers.host));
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
      const client = { agent, ...optionsOf(request) };
      const cancellation = cancellationOf(services.platform, client, request.body, reply);
      await announceCancellation(services.platform, client, request.body);
      await passOnAnswer(parts.relays.handovers, agent, request.body);
      const departure = () => AbortSignal.any([departureOf(reply, closing), cancellation.abandoned]);
      const dropArguments = () => emptyArguments(request.body, lease);
      const caller: McpCaller = {
        ...client,
        era: 'legacy',
        cancellation,
        departure,
        lease,
        dropArguments,
      };
      if (request.method === 'DELETE' && caller.sessionId !== null)
        return endClientSession(services.platform, caller).then(() => new Response(null, { status: 204 }));
      const isStream = request.method === 'GET' ? caller.sessionId !== null : isListen(request.body);
      const ended = isStream
        ? endOfStream(services, request, { ...caller, departure: () => departureOf(reply, closing) })
        : undefined;
      const bus = ended && (await watches.open(caller, ended));
      if (bus && request.method === 'GET') return changeStream(bus, ended);
      const sessionId = newSessionId(request.body);
      if (sessionId) reply.header('mcp-session-id', sessionId);
      const handler = createMcpHandler(
        ({ era }) => createGateway(parts, { ...caller, era }, request.body, request.id),
        { logger: {}, bus },
      );
      // A request stops following its signal once it is garbage-collected, so the stream is closed from here too.
      ended?.addEventListener('abort', () => void handler.close());
      const response = await handler.fetch(webRequest(request, config.publicUrl, ended), {
        parsedBody: request.body,
      });
      return isStream ? response : withIntegersRestored(response, reply);
    },
  };
  for (const url of ['/mcp', '/mcp/']) app.route({ ...route, url });
}
