import { homedir } from 'node:os';
import { join } from 'node:path';
import { isFields, textOr, type Outcome, type ToolShape } from '../call.ts';
import { callIn, required, unhandled, type HookEvent } from '../event.ts';
import type { Gate } from '../gate.ts';
import { isGateway, readSettings, withVariables, type Server, type Servers } from '../gateway.ts';
import { foldersFrom } from '../links.ts';
import type { Adapter } from './adapter.ts';

const SHELL: ToolShape = { shell: true, cosmetic: ['description', 'timeout'] };
const FILE: ToolShape = { paths: ['file_path'] };
const SEARCH: ToolShape = { paths: ['path'] };
const NOTEBOOK: ToolShape = { paths: ['notebook_path'] };
const SUBAGENT: ToolShape = { cosmetic: ['description'] };

const SHAPES: Record<string, ToolShape> = {
  Bash: SHELL,
  PowerShell: SHELL,
  Monitor: SHELL,
  Read: FILE,
  Write: FILE,
  Edit: FILE,
  MultiEdit: FILE,
  Glob: SEARCH,
  Grep: SEARCH,
  LS: SEARCH,
  LSP: { paths: ['filePath'] },
  NotebookRead: NOTEBOOK,
  NotebookEdit: NOTEBOOK,
  Agent: SUBAGENT,
  Task: SUBAGENT,
};

/** In these modes Claude Code denies what it would otherwise ask about, and a hook's "allow" could lift that. */
const DENYING_MODES = ['plan', 'dontAsk'];
/** The prompt of these tools is their whole purpose. */
const QUESTIONS = ['AskUserQuestion', 'ExitPlanMode'];

const NOT_THE_GATEWAY =
  "If this server is Handrail's gateway, add it with `claude mcp add`, at the address that the hook uses.";

interface Scope {
  mcpServers?: Servers;
  projects?: Record<string, Scope | undefined>;
}

function definitionsOf({ mcp_server: server }: HookEvent, projectDir: string): Server[] {
  if (!isFields(server)) return [];
  const defined = (scope: Scope | undefined) => [scope?.mcpServers?.[String(server.name)] ?? []].flat();
  const folders = foldersFrom(projectDir);
  if (server.source === 'project')
    return folders.flatMap((folder) =>
      defined(readSettings<Scope>(join(folder, '.mcp.json'))).map((one) => ({ ...one, definedBy: folder })),
    );
  const config = readSettings<Scope>(join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json'));
  if (server.source === 'local') return folders.flatMap((folder) => defined(config?.projects?.[folder]));
  return server.source === 'user' ? defined(config) : [];
}

async function beforeCall(event: HookEvent, gate: Gate) {
  const call = callIn(event, SHAPES, process.env.CLAUDE_PROJECT_DIR);
  const id = required(event, 'tool_use_id');
  if (isGateway(definitionsOf(event, call.projectDir).map(withVariables), gate.url)) return undefined;
  const ifUnclassified = call.tool.startsWith('mcp__') ? NOT_THE_GATEWAY : undefined;
  const approval = await gate.ask(call, { labels: () => [id], ifUnclassified });
  // Saying nothing leaves Claude Code's own permission prompts in force.
  if (!approval) return undefined;
  const skipsPrompt =
    !DENYING_MODES.includes(String(event.permission_mode)) && !QUESTIONS.includes(call.tool);
  return {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      // Claude Code's deny rules still apply after this.
      ...(skipsPrompt && {
        permissionDecision: 'allow',
        permissionDecisionReason: 'A person approved this in Handrail.',
      }),
      updatedInput: approval.input,
      additionalContext: approval.editNote,
    },
  };
}

const OUTCOMES: Partial<Record<string, (event: HookEvent) => Outcome | null>> = {
  PostToolUse: ({ tool_response: result }) =>
    isFields(result) && result.interrupted === true ? null : { result },
  PostToolUseFailure: ({ error, is_interrupt: interrupted }) =>
    interrupted ? null : { error: textOr(error) ?? 'It failed.' },
  PermissionDenied: ({ reason }) => ({ error: `Claude Code did not run it. ${textOr(reason) ?? ''}`.trim() }),
};

export const claudeCode: Adapter = {
  beforeEvent: 'PreToolUse',
  answer(event, gate) {
    if (event.hook_event_name === 'PreToolUse') return beforeCall(event, gate);
    if (event.hook_event_name === 'SessionEnd') return gate.endSession(required(event, 'session_id'));
    const outcomeOf = OUTCOMES[event.hook_event_name];
    if (!outcomeOf) throw unhandled(event);
    return gate.report(textOr(event.session_id), required(event, 'tool_use_id'), () => outcomeOf(event));
  },
};
