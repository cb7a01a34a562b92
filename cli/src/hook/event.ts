import { text } from 'node:stream/consumers';
import { markRounded, quoteRounded } from '@handrail/subgraph/exact-numbers';
import { jsonFlaw } from '@handrail/subgraph/json-flaws';

export type Fields = Record<string, unknown>;

/** What Claude Code tells a hook about one tool call. */
export interface ToolEvent {
  hook_event_name: string;
  session_id?: string;
  cwd?: string;
  tool_name: string;
  tool_input: Fields;
  tool_use_id: string;
  mcp_server?: { name?: string; source?: string };
  tool_response?: unknown;
  error?: string;
  is_interrupt?: boolean;
  reason?: string;
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export async function readEvent(input: NodeJS.ReadableStream): Promise<ToolEvent> {
  const source = await text(input);
  let event: unknown;
  try {
    event = JSON.parse(markRounded(source));
  } catch {
    throw new Error("The hook's input is not JSON in UTF-8.");
  }
  if (!isFields(event)) throw new Error("The hook's input is not a JSON object.");
  const missing = ['hook_event_name', 'tool_name', 'tool_use_id'].find(
    (name) => typeof event[name] !== 'string',
  );
  if (missing || !isFields(event.tool_input))
    throw new Error(
      `The hook's input has no ${missing ?? 'tool_input'}. Register the hook for tool events only.`,
    );
  // A call that is over must be recorded, so there a number that would be rounded is kept as a string.
  if (event.hook_event_name !== 'PreToolUse') return JSON.parse(quoteRounded(source)) as ToolEvent;
  const flaw = jsonFlaw(event.tool_input, 'tool_input');
  if (flaw) throw new Error(flaw);
  return event as unknown as ToolEvent;
}
