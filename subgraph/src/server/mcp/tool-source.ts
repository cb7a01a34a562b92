import type { CallToolRequestParams, CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { Machine } from '../../callers/caller.ts';
import type { Lease } from '../in-flight.ts';

/** One request to /mcp. */
export interface McpCaller {
  /** Always an agent key. */
  agent: Machine & { agentId: string };
  runId: string | null;
  /** How long a held call waits for its outcome. */
  waitSeconds: number;
  /** Fires when the caller has gone or cancelled the call, or the server is closing. */
  departure: () => AbortSignal;
  lease: Lease;
  /** Takes a call's arguments out of the parsed request. */
  dropArguments: () => void;
}

/** Tools that /mcp offers. Sources are asked in order, and the first to have a name keeps it. */
export interface ToolSource {
  list(caller: McpCaller): Promise<Tool[]>;
  /** Null passes the call to the next source. An `ApiError` reaches the model as a tool error. */
  call(caller: McpCaller, params: CallToolRequestParams): Promise<CallToolResult | null>;
}
