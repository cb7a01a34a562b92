import {
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type CallToolRequestParams,
  type ServerContext,
  type Tool,
} from '@modelcontextprotocol/server';
import { declaresTasksExtension, type TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import { z } from 'zod';
import { ApiError } from '../../platform/errors.ts';
import type { Log } from '../../platform/log.ts';
import { formatError } from '../format-error.ts';
import type { GatedItems } from './gated-items.ts';
import { methodOf } from './method.ts';
import type { Relays } from './relays.ts';
import { toolError } from './results.ts';
import type { McpCaller, ToolSource } from './tool-source.ts';

const INSTRUCTIONS =
  'These tools pass through Handrail, which may hold a call for a person or refuse it. A held call runs by itself once approved: repeat it with the same arguments to get its result, and never try to reach the same end another way. Once you have its result, the same call is a new action.';

const CHANGING = { listChanged: true };
const CAPABILITIES = {
  tools: CHANGING,
  prompts: CHANGING,
  resources: CHANGING,
  completions: {},
  logging: {},
};

const GREETINGS: unknown[] = ['initialize', 'server/discover'];
const CALL = z.object({ method: z.literal('tools/call'), params: z.object({ name: z.string() }) });

/** What outlives a request. */
export interface GatewayParts {
  sources: ToolSource[];
  items: GatedItems;
  relays: Relays;
  tasks: (caller: McpCaller, fault: (error: unknown) => never) => TasksExtension;
  log: Log;
}

/** The MCP library checks `Mcp-Param-*` headers against the arguments, if this method gives it the tool's schema. */
class Gateway extends McpServer {
  calledSchema: Tool['inputSchema'] | undefined;

  override toolInputSchemaJson() {
    return this.calledSchema;
  }
}

export async function listTools(sources: ToolSource[], caller: McpCaller): Promise<Tool[]> {
  const lists = await Promise.all(sources.map((source) => source.list(caller)));
  const tools = new Map<string, Tool>();
  for (const tool of lists.flat()) if (!tools.has(tool.name)) tools.set(tool.name, tool);
  return [...tools.values()].toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

async function callTool(sources: ToolSource[], caller: McpCaller, params: CallToolRequestParams) {
  try {
    for (const source of sources) {
      const result = await source.call(caller, params);
      if (result) return result;
    }
  } catch (error) {
    if (error instanceof ApiError) return toolError(error.message);
    throw error;
  }
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'There is no such tool.');
}

/**
 * Takes a call's arguments out of its message, since the MCP library would keep copies of them for as long as the call
 * waits. Only those that it must compare with headers stay.
 */
function takeArguments(message: unknown, schema: Tool['inputSchema'] | undefined) {
  if (!CALL.safeParse(message).success) return undefined;
  const args = (message as { params: CallToolRequestParams }).params.arguments;
  if (typeof args !== 'object' || args === null || Array.isArray(args)) return undefined;
  const taken = { ...args };
  const inHeaders = Object.entries(schema?.properties ?? {})
    .filter(([, property]) => JSON.stringify(property).includes('"x-mcp-header"'))
    .map(([name]) => name);
  for (const name of Object.keys(args)) if (!inHeaders.includes(name)) delete args[name];
  return taken;
}

/** An MCP server for one request, whose body is `message`. */
export async function createGateway(
  { sources, items, relays, tasks, log }: GatewayParts,
  caller: McpCaller,
  message: unknown,
  requestId: string,
): Promise<McpServer> {
  const fault = (error: unknown): never => {
    if (error instanceof ProtocolError) throw error;
    if (error instanceof ApiError)
      throw new ProtocolError(ProtocolErrorCode.InvalidRequest, error.message, { code: error.code });
    const { message: said, extensions } = formatError(log, error, requestId);
    throw new ProtocolError(ProtocolErrorCode.InternalError, said, extensions);
  };
  // While the database is away, a client can still connect, and the gate says why it refuses a call.
  const ofServers = GREETINGS.includes(methodOf(message))
    ? await items.instructions(caller).catch(() => [])
    : [];
  const instructions = [INSTRUCTIONS, ...ofServers].join('\n\n');
  const extensions = caller.era === 'modern' ? [tasks(caller, fault)] : [];
  const gateway = new Gateway({ name: 'handrail', version: '1' }, { instructions, extensions });
  const called = caller.era === 'modern' ? CALL.safeParse(message).data?.params.name : undefined;
  if (called !== undefined)
    for (const source of sources) gateway.calledSchema ??= await source.inputSchema?.(caller, called);
  const taken = takeArguments(message, gateway.calledSchema);

  const { server } = gateway;
  server.registerCapabilities(CAPABILITIES);
  const relayed = <Result>(
    context: ServerContext,
    name: string,
    work: (caller: McpCaller) => Promise<Result>,
  ) =>
    relays.run({ server, caller, context, name }, (relay) =>
      caller.lease.during(() => work({ ...caller, relay })).catch(fault),
    );

  server.setRequestHandler('tools/list', async () => ({
    tools: await listTools(sources, caller).catch(fault),
  }));
  server.setRequestHandler('tools/call', ({ params }, context) =>
    relayed(context, params.name, (asker) =>
      callTool(
        sources,
        { ...asker, takesTasks: declaresTasksExtension(context) },
        { ...params, arguments: taken ?? params.arguments },
      ),
    ),
  );
  server.setRequestHandler('prompts/list', async () => ({
    prompts: await items.prompts(caller).catch(fault),
  }));
  server.setRequestHandler('prompts/get', ({ params }, context) =>
    relayed(context, params.name, (asker) => items.getPrompt(asker, params)),
  );
  server.setRequestHandler('resources/list', async () => ({
    resources: await items.resources(caller).catch(fault),
  }));
  server.setRequestHandler('resources/templates/list', async () => ({
    resourceTemplates: await items.templates(caller).catch(fault),
  }));
  server.setRequestHandler('resources/read', ({ params: { uri } }, context) =>
    relayed(context, uri, (asker) => items.read(asker, uri)),
  );
  server.setRequestHandler('completion/complete', ({ params }) =>
    caller.lease.during(() => items.complete(caller, params)).catch(fault),
  );
  server.setRequestHandler('logging/setLevel', async ({ params }) => {
    await relays.logLevels.set(caller, params.level).catch(fault);
    return {};
  });
  return gateway;
}
