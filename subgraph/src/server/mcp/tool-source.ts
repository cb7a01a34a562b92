import type { CallToolRequestParams, CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { Relay } from '../../actions/holds/relay.ts';
import type { Machine } from '../../callers/caller.ts';
import type { Reader } from '../../tools/items/item-access.ts';
import type { Lease } from '../in-flight.ts';
import type { Cancellation } from './cancellation.ts';

/** One request to /mcp. */
export interface McpCaller {
  /** Always an agent key. */
  agent: Machine & { agentId: string };
  /** `modern` is revision 2026-07-28 or later. */
  era: 'legacy' | 'modern';
  /** Tells apart the earlier clients that share a key. */
  sessionId: string | null;
  runId: string | null;
  /** How long a held call waits for its outcome. */
  waitSeconds: number;
  /** Fires when the caller has gone or cancelled the call, or the server is closing. */
  departure: () => AbortSignal;
  cancellation: Cancellation;
  lease: Lease;
  /** Takes a call's arguments out of the parsed request. */
  dropArguments: () => void;
  /** Present during a call or a read. If the server asks a question, the work goes on after this request has ended. */
  relay?: Relay;
  /** True during a call whose client takes a task in place of a result. */
  takesTasks?: boolean;
}

export const readerOf = ({ agent: { workspaceId, agentId }, runId }: McpCaller): Reader => ({
  workspaceId,
  agentId,
  runId,
});

/** Tools that /mcp offers. Sources are asked in order, and the first to have a name keeps it. */
export interface ToolSource {
  list(caller: McpCaller): Promise<Tool[]>;
  /** For a tool whose schema may say that an argument is repeated in a header. */
  inputSchema?(caller: McpCaller, name: string): Promise<Tool['inputSchema'] | undefined>;
  /** Null passes the call to the next source. An `ApiError` reaches the model as a tool error. */
  call(caller: McpCaller, params: CallToolRequestParams): Promise<CallToolResult | null>;
}
