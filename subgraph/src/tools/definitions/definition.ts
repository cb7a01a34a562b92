import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { Delivery } from '../../actions/holds/delivery.ts';

/** How a server describes one of its tools. An owner's acceptance covers all of these fields. */
export type Definition = Pick<
  Tool,
  'name' | 'title' | 'description' | 'inputSchema' | 'outputSchema' | 'annotations' | 'execution' | '_meta'
> & {
  /** How the connection's kind performs the tool. It is pinned with the rest, and never shown. */
  binding?: unknown;
  /** Why the server's definition cannot be used. The tool is then skipped. */
  fault?: string;
};

/** A listed tool answers in MCP's format, whatever its kind of connection. */
export type ToolDelivery = Delivery & { result?: CallToolResult };

export const argumentsProblem = (payload: unknown): string | null =>
  typeof payload === 'object' && payload !== null && !Array.isArray(payload)
    ? null
    : "payload must be an object of the tool's arguments.";
