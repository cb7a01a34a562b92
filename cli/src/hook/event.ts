import { markRounded, quoteRounded } from '@handrail/subgraph/exact-numbers';
import { isFields, textOr, type Call, type Fields, type ToolShape } from './call.ts';

/** What an agent writes to a hook's standard input. Claude Code, Codex and Gemini CLI share these names. */
export type HookEvent = Fields & { hook_event_name: string };

/** Before a call, a number that would be rounded stops it. After one, it is kept as a string, so that the call is recorded. */
export function parseEvent(source: string, beforeEvent: string): HookEvent {
  let event: unknown;
  const marked = markRounded(source);
  try {
    event = JSON.parse(marked);
  } catch {
    throw new Error("The hook's input is not JSON in UTF-8.");
  }
  if (!isFields(event)) throw new Error("The hook's input is not a JSON object.");
  const name = required(event, 'hook_event_name');
  return (name === beforeEvent ? event : JSON.parse(quoteRounded(source))) as HookEvent;
}

const missing = (name: string) =>
  new Error(`The hook's input has no ${name}. Run \`handrail connect\` to register it for the right events.`);

export function required(event: Fields, name: string): string {
  const value = textOr(event[name]);
  if (value === undefined) throw missing(name);
  return value;
}

export const unhandled = ({ hook_event_name: name }: HookEvent) =>
  new Error(`The hook does not handle the event "${name}".`);

export function callIn(event: HookEvent, shapes: Record<string, ToolShape>, projectDir?: string): Call {
  const tool = required(event, 'tool_name');
  if (!isFields(event.tool_input)) throw missing('tool_input');
  const cwd = textOr(event.cwd) ?? process.cwd();
  return {
    session: textOr(event.session_id),
    id: textOr(event.tool_use_id),
    tool,
    input: event.tool_input,
    shape: shapes[tool],
    cwd,
    projectDir: projectDir || cwd,
  };
}
