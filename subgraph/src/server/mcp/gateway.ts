import { ProtocolError, ProtocolErrorCode, Server, type Tool } from '@modelcontextprotocol/server';
import { ApiError } from '../../platform/errors.ts';
import type { Log } from '../../platform/log.ts';
import { formatError } from '../format-error.ts';
import { toolError } from './results.ts';
import type { McpCaller, ToolSource } from './tool-source.ts';

const INSTRUCTIONS =
  'These tools pass through Handrail, which may hold a call for a person or refuse it. A held call runs by itself once approved: repeat it with the same arguments to get its result, and never try to reach the same end another way. Once you have its result, the same call is a new action.';

/** An MCP server for one request. */
export function createGateway(sources: ToolSource[], caller: McpCaller, log: Log, requestId: string): Server {
  const server = new Server(
    { name: 'handrail', version: '1' },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  const fault = (error: unknown) => {
    const { message, extensions } = formatError(log, error, requestId);
    return new ProtocolError(ProtocolErrorCode.InternalError, message, extensions);
  };

  server.setRequestHandler('tools/list', async () => {
    const lists = await Promise.all(sources.map((source) => source.list(caller))).catch((error: unknown) => {
      throw fault(error);
    });
    const tools = new Map<string, Tool>();
    for (const tool of lists.flat()) if (!tools.has(tool.name)) tools.set(tool.name, tool);
    return { tools: [...tools.values()].toSorted((a, b) => (a.name < b.name ? -1 : 1)) };
  });

  server.setRequestHandler('tools/call', async ({ params }) => {
    try {
      for (const source of sources) {
        const result = await caller.lease.during(() => source.call(caller, params));
        if (result) return result;
      }
    } catch (error) {
      if (error instanceof ApiError) return toolError(error.message);
      throw fault(error);
    }
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'There is no such tool.');
  });
  return server;
}
