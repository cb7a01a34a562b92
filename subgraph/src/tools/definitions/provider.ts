import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { Call, Delivery } from '../../actions/holds/delivery.ts';
import type { Target } from '../kinds/index.ts';

/** All that is pinned. */
export type Definition = Pick<
  Tool,
  'name' | 'title' | 'description' | 'inputSchema' | 'outputSchema' | 'annotations'
> & {
  /** How a provider performs it. It is pinned with the rest, and never shown. */
  binding?: unknown;
};

export interface Source<Options = unknown> extends Target<Options> {
  /** The connection's id. */
  id: string;
}

export type ToolDelivery = Delivery & { result?: CallToolResult };

/** A kind of connection that has tools of its own. The catalog does their naming, pinning, accepting and masking. */
export interface ToolProvider {
  /**
   * What it offers now, under its own names. It is asked before every call, with the agent that makes the call.
   * It throws if it cannot say, with an `UndeliveredError` if it knows when or why to ask again.
   */
  list(source: Source, agentId: string | null): Promise<Definition[]>;
  /** Gets only a tool that `list` has just returned and an owner has accepted. It never throws. */
  call(source: Source, tool: Definition, call: Call): Promise<ToolDelivery>;
  /** What to mask in its answers. Unless given, every credential's value. */
  secrets?(source: Source): string[];
  /** Ends whatever it keeps open for a connection, once the calls in flight are over. */
  release?(connectionId: string): void;
  close?(): Promise<void>;
}
