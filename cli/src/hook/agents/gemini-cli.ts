import { homedir } from 'node:os';
import { join } from 'node:path';
import { editNoteFor, isFields, textOr, type Fields, type Outcome, type ToolShape } from '../call.ts';
import { callIn, required, unhandled, type HookEvent } from '../event.ts';
import type { Gate } from '../gate.ts';
import { isGateway, readSettings, withVariables, type Server, type Servers } from '../gateway.ts';
import type { Adapter } from './adapter.ts';

/** Gemini CLI drops NULs and a leading `@` from a path, and decodes it as it would a URL. */
function readings(path: string): string[] {
  const plain = path.replaceAll('\0', '').replace(/^file:\/\/(?:localhost)?/, '');
  const forms = [plain, plain.replace(/^@[\\/]*/, '')];
  try {
    return [...forms, ...forms.map((form) => decodeURIComponent(form))];
  } catch {
    return forms;
  }
}

const FILE: ToolShape = { paths: ['file_path'], readings };
const FOLDER: ToolShape = { paths: ['dir_path'], readings };

const SHAPES: Record<string, ToolShape> = {
  run_shell_command: { shell: true, workdir: 'dir_path', cosmetic: ['description'] },
  read_file: FILE,
  write_file: FILE,
  replace: FILE,
  read_many_files: { paths: ['include'], readings },
  list_directory: FOLDER,
  glob: FOLDER,
  grep_search: FOLDER,
};

/** Gemini CLI gives a call no id, so its later event is known by the tool and the input that ran. */
const labelOf = (tool: string, input: Fields) =>
  JSON.stringify([
    tool,
    ...Object.keys(input)
      .toSorted()
      .map((name) => [name, input[name]]),
  ]);

const editLabelOf = (tool: string, input: Fields) => `edited ${labelOf(tool, input)}`;

/** The event says how the server is reached. The variables of its command are only in the settings. */
async function definitionsOf({ mcp_context: reached }: HookEvent, projectDir: string): Promise<Server[]> {
  if (!isFields(reached)) return [];
  const { parseJsonc } = await import('../parsers.ts');
  const definedIn = (folder: string) => {
    const settings = readSettings<{ mcpServers?: Servers }>(
      join(folder, '.gemini/settings.json'),
      parseJsonc,
    );
    return [settings?.mcpServers?.[String(reached.server_name)] ?? []].flat().map(withVariables);
  };
  const home = process.env.GEMINI_CLI_HOME || homedir();
  const ofProject = projectDir === home ? [] : definedIn(projectDir);
  const written = [...ofProject.map((server) => ({ ...server, definedBy: projectDir })), ...definedIn(home)];
  // A server that no settings file defines, such as an extension's, is gated by name.
  return written.length === 0 ? [] : [{ ...(reached as Server), env: written[0]!.env }, ...written];
}

async function beforeCall(event: HookEvent, gate: Gate) {
  const call = { ...callIn(event, SHAPES), mergesEdits: true };
  if (isGateway(await definitionsOf(event, call.projectDir), gate.url)) return undefined;
  const approval = await gate.ask(call, {
    labels: (input, isEdited) => [
      labelOf(call.tool, input),
      ...(isEdited ? [editLabelOf(call.tool, input)] : []),
    ],
  });
  if (!approval?.editNote) return undefined;
  return {
    systemMessage: approval.editNote,
    hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input: approval.input },
  };
}

const CANCELLED = /^(?:<untrusted_context.*\n)?Command was (?:automatically )?cancelled/;
const TRAILER =
  /^(?:Exit Code|Signal|Background PIDs|Process Group PGID): |^<\/untrusted_context>$|^\[System\] |^$/;

/** Gemini CLI writes a command's status after its output, and only if it failed. */
function failureIn(report: string): string | undefined {
  const lines = report.split('\n');
  const trailer = lines.slice(lines.findLastIndex((line) => !TRAILER.test(line)) + 1);
  return trailer.findLast((line) => /^(?:Exit Code|Signal): /.test(line));
}

function outcomeOf({ tool_name: tool, tool_response: response }: HookEvent): Outcome | null {
  const { llmContent: result, error } = isFields(response) ? response : ({} as Fields);
  const report = tool === 'run_shell_command' ? (textOr(result) ?? '') : '';
  if (CANCELLED.test(report)) return null;
  const failure = error
    ? (textOr(isFields(error) ? error.message : error) ?? 'It failed.')
    : failureIn(report);
  return { result, error: failure };
}

/** Gemini CLI lets a hook add to what the model is told only after the call, so an edit is explained here. */
async function afterCall(event: HookEvent, gate: Gate) {
  const { session, tool, input } = callIn(event, SHAPES);
  const isEdited = gate.isApproved(session, editLabelOf(tool, input));
  await gate.report(session, (isEdited ? editLabelOf : labelOf)(tool, input), () => outcomeOf(event));
  if (!isEdited) return undefined;
  return { hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext: editNoteFor(input) } };
}

export const geminiCli: Adapter = {
  beforeEvent: 'BeforeTool',
  answer(event, gate) {
    if (event.hook_event_name === 'BeforeTool') return beforeCall(event, gate);
    if (event.hook_event_name === 'SessionEnd') return gate.endSession(required(event, 'session_id'));
    if (event.hook_event_name !== 'AfterTool') throw unhandled(event);
    return afterCall(event, gate);
  },
};
