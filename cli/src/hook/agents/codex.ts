import { homedir } from 'node:os';
import { join } from 'node:path';
import { isFields, textOr, type Call, type Fields, type Outcome, type ToolShape } from '../call.ts';
import { callIn, required, unhandled, type HookEvent } from '../event.ts';
import type { Gate } from '../gate.ts';
import { isGateway, readSettings, type Server, type Servers } from '../gateway.ts';
import { foldersFrom } from '../links.ts';
import type { Adapter } from './adapter.ts';
import { exitCodeOf } from './codex-transcript.ts';

const SHAPES: Record<string, ToolShape> = {
  Bash: { shell: true, workdir: 'workdir', cosmetic: ['description'] },
  apply_patch: { patch: 'command', cosmetic: ['description'] },
  view_image: { paths: ['path'] },
};

/** An event's `cwd` is the folder that the model chose for its command. Codex starts the hook itself in the project. */
const callOf = (event: HookEvent) => callIn(event, SHAPES, textOr(event.workspace_cwd) ?? process.cwd());

/** Codex's own prompt names no call id, so there a call is known by its turn and what it runs. */
const promptLabel = ({ turn_id: turn }: HookEvent, { tool, shape }: Call, input: Fields) =>
  JSON.stringify([turn, tool, shape?.shell || shape?.patch ? input.command : input]);

/** Codex names a server's tools `mcp__server__tool`, with `_` for any character that is not a letter or a digit. */
async function definitionsOf({ tool, projectDir }: Call): Promise<Server[]> {
  if (!tool.startsWith('mcp__')) return [];
  const { parseToml } = await import('../parsers.ts');
  const plain = (name: string) => name.replace(/\W/g, '_');
  const definedIn = (folder: string) =>
    Object.entries(
      readSettings<{ mcp_servers?: Servers }>(join(folder, 'config.toml'), parseToml)?.mcp_servers ?? {},
    )
      .filter(([name]) => plain(tool).startsWith(`mcp__${plain(name)}__`))
      .map(([, server]) => ({ ...server }));
  const home = process.env.CODEX_HOME || join(homedir(), '.codex');
  const ofProject = foldersFrom(projectDir)
    .filter((folder) => join(folder, '.codex') !== home)
    .flatMap((folder) =>
      definedIn(join(folder, '.codex')).map((server) => ({ ...server, definedBy: folder })),
    );
  return [...definedIn(home), ...ofProject];
}

async function beforeCall(event: HookEvent, gate: Gate) {
  // Codex runs nothing after a review, so it must not use up an approval.
  if (event.review_only === true) return undefined;
  const call = callOf(event);
  const id = required(event, 'tool_use_id');
  if (isGateway(await definitionsOf(call), gate.url)) return undefined;
  const approval = await gate.ask(call, { labels: (input) => [id, promptLabel(event, call, input)] });
  if (!approval?.editNote) return undefined;
  return {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      // Codex takes this only with a new input, and its sandbox and rules still apply.
      permissionDecision: 'allow',
      updatedInput: approval.input,
      additionalContext: approval.editNote,
    },
  };
}

/** Codex sends this only where it would ask its person, and never for what its rules forbid. */
function answerPrompt(event: HookEvent, gate: Gate) {
  const call = callOf(event);
  if (!gate.isApproved(call.session, promptLabel(event, call, call.input))) return undefined;
  return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow' } } };
}

async function outcomeOf(event: HookEvent): Promise<Outcome | null> {
  const { tool_name: tool, tool_response: result, transcript_path: transcript } = event;
  if (isFields(result) && result.isError === true) return { result, error: 'The tool reported an error.' };
  // The event has a command's output without its exit code, and what a command prints proves nothing.
  const code =
    tool === 'Bash'
      ? await exitCodeOf(textOr(transcript), required(event, 'tool_use_id'))
      : Number((tool === 'apply_patch' && /^Exit code: (-?\d+)/.exec(String(result))?.[1]) || 0);
  if (code === undefined) return null;
  return code === 0 ? { result } : { result, error: `Exit code ${code}` };
}

async function afterCall(event: HookEvent, gate: Gate): Promise<void> {
  // Codex turns a command that only applies a patch into a call of apply_patch, and reports just that call.
  for (const id of [required(event, 'tool_use_id'), textOr(event.parent_tool_use_id)])
    if (id !== undefined) await gate.report(textOr(event.session_id), id, () => outcomeOf(event));
}

export const codex: Adapter = {
  beforeEvent: 'PreToolUse',
  async answer(event, gate) {
    if (event.hook_event_name === 'PreToolUse') return beforeCall(event, gate);
    if (event.hook_event_name === 'PermissionRequest') return answerPrompt(event, gate);
    if (event.hook_event_name === 'PostToolUse') return afterCall(event, gate);
    if (event.hook_event_name === 'SessionEnd') return gate.endSession(required(event, 'session_id'));
    throw unhandled(event);
  },
};
