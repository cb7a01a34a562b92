import { isFields, textOr, type Call, type Fields, type Outcome, type ToolShape } from '../call.ts';
import { Gate, reasonFor } from '../gate.ts';
import { isGateway, type Server } from '../gateway.ts';
import { tellTerminal } from '../terminal-notice.ts';

const FILE: ToolShape = { paths: ['filePath'] };
const SEARCH: ToolShape = { paths: ['path'] };

const SHAPES: Record<string, ToolShape> = {
  bash: { shell: true, workdir: 'workdir', cosmetic: ['description', 'timeout'] },
  read: FILE,
  write: FILE,
  edit: FILE,
  lsp: FILE,
  glob: SEARCH,
  grep: SEARCH,
  apply_patch: { patch: 'patchText' },
  task: { cosmetic: ['description'] },
};

/** A server called `apply` must not pass one of these off as its own tool. */
const BUILT_IN = /^(?:apply_patch|plan_(?:enter|exit)|(?:list|read)_mcp_resource\w*)$/;
const TOAST_MS = 30_000;

/** The parts of what opencode gives a plugin that this one uses. */
interface Host {
  directory: string;
  worktree?: string;
  client: {
    tui: { showToast(request: { body: Fields }): Promise<unknown> };
    postSessionIdPermissionsPermissionId(request: { path: Fields; body: Fields }): Promise<unknown>;
  };
}

interface Config {
  mcp?: Record<string, { url?: string; command?: string[]; environment?: Record<string, string> }>;
}

interface ToolCall {
  tool: string;
  sessionID: string;
  callID: string;
}

interface BusEvent {
  type: string;
  properties: {
    id?: string;
    sessionID?: string;
    tool?: { callID: string };
    info?: { id: string };
    part?: Partial<ToolCall> & { state?: { status: string; error?: string } };
  };
}

/** opencode names a server's tools `server_tool`. Its merged settings do not say which file defined a server. */
function definitionsOf({ tool, projectDir }: Call, { mcp = {} }: Config): Server[] {
  if (BUILT_IN.test(tool)) return [];
  return Object.entries(mcp)
    .filter(([name]) => tool.startsWith(`${name.replace(/[^\w-]/g, '_')}_`))
    .map(([, { url, command = [], environment: env }]) => ({
      url,
      command: command[0],
      args: command.slice(1),
      env,
      definedBy: projectDir,
    }));
}

function outcomeOf(tool: string, output: Fields): Outcome | null {
  const result = output.output ?? output.content;
  if (output.isError === true) return { result, error: 'The tool reported an error.' };
  if (tool !== 'bash') return { result };
  const code = isFields(output.metadata) ? output.metadata.exit : undefined;
  // A command that was stopped has no exit code.
  if (typeof code !== 'number') return null;
  return code === 0 ? { result } : { result, error: `Exit code ${code}` };
}

/** opencode runs this in its own process, and blocks a call when `tool.execute.before` throws. */
export function opencodePlugin(
  host: Host,
  { keyFile, waitSeconds }: { keyFile: string; waitSeconds: number },
) {
  // Outside a git repository, opencode gives the root folder as the worktree.
  const projectDir = host.worktree && host.worktree !== '/' ? host.worktree : host.directory;
  const sessions = new Set<string>();
  const asking = new Set<ToolCall>();
  const editNotes = new Map<string, string>();
  let config: Config = {};

  function tell(message: string): void {
    const body = { title: 'Handrail', message, variant: 'warning', duration: TOAST_MS };
    host.client.tui.showToast({ body }).catch(() => undefined);
    tellTerminal(message);
  }

  /** The key file is read each time, so that a new key needs no restart. */
  async function withGate(work: (gate: Gate) => Promise<unknown>): Promise<void> {
    try {
      await work(new Gate({ agent: 'opencode', keyFile, waitSeconds, tell }));
    } catch (error) {
      throw new Error(reasonFor(error, keyFile), { cause: error });
    }
  }

  async function beforeCall(gate: Gate, asked: ToolCall, args: Fields): Promise<void> {
    const { tool, sessionID: session, callID: id } = asked;
    const call = { session, id, tool, input: args, shape: SHAPES[tool], cwd: host.directory, projectDir };
    if (isGateway(definitionsOf(call, config), gate.url)) return;
    sessions.add(session);
    asking.add(asked);
    const approval = await gate
      .ask(call, { labels: () => [id], isAbandoned: () => !asking.has(asked) })
      .finally(() => asking.delete(asked));
    if (!approval?.editNote) return;
    // opencode runs the object that it passed, so the edit is made in place.
    for (const name of Object.keys(args)) delete args[name];
    Object.assign(args, approval.input);
    editNotes.set(id, approval.editNote);
  }

  function abandon(session: string | undefined, callId?: string): void {
    for (const one of asking)
      if (one.sessionID === session && (callId ?? one.callID) === one.callID) asking.delete(one);
  }

  async function endSession(id: string): Promise<void> {
    abandon(id);
    if (sessions.delete(id)) await withGate((gate) => gate.endSession(id));
  }

  async function onEvent({ type, properties: { id, sessionID, tool, info, part } }: BusEvent): Promise<void> {
    if (type === 'session.idle') abandon(sessionID);
    if (type === 'session.deleted' && info) await endSession(info.id);
    // opencode asks only where its own rules do not deny.
    if (type === 'permission.asked' && tool)
      await withGate(async (gate) => {
        if (!gate.isApproved(sessionID, tool.callID)) return;
        const path = { id: sessionID, permissionID: id };
        await host.client.postSessionIdPermissionsPermissionId({ path, body: { response: 'once' } });
      });
    // A tool that throws gets no `tool.execute.after`.
    if (type === 'message.part.updated' && part?.callID && part.state?.status === 'error') {
      const { sessionID: session, callID, state } = part;
      const error = textOr(state.error) ?? 'It failed.';
      abandon(session, callID);
      editNotes.delete(callID);
      await withGate((gate) =>
        gate.report(session, callID, () => (error === 'Tool execution aborted' ? null : { error })),
      );
    }
  }

  const warn = (error: Error) => tell(error.message.replace(/^Handrail: /, '').replace(/\s+/g, ' '));

  return {
    config: async (loaded: Config) => void (config = loaded),
    'tool.execute.before': (call: ToolCall, { args }: { args: Fields }) =>
      withGate((gate) => beforeCall(gate, call, args)),
    'tool.execute.after': async ({ tool, sessionID, callID }: ToolCall, output: Fields) => {
      // Throwing here would tell the model that a call failed when it ran.
      await withGate((gate) => gate.report(sessionID, callID, () => outcomeOf(tool, output))).catch(warn);
      const note = editNotes.get(callID);
      if (editNotes.delete(callID) && typeof output.output === 'string') output.output += `\n\n${note}`;
    },
    event: ({ event }: { event: BusEvent }) => onEvent(event).catch(warn),
    dispose: () => Promise.allSettled([...sessions].map(endSession)),
  };
}
