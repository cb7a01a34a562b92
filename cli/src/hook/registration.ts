import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { claimsBeside, configFolder, type AgentId, type Environment } from './key-file.ts';

export { AGENT_IDS, keyFilePath, readKeyFile, type AgentId, type KeyFile } from './key-file.ts';

/** What an agent needs in order to start the hook. Every path is absolute. */
export interface HookLocation {
  node: string;
  /** dist/hook.js, which needs no other file. A copy whose name ends in `.cjs` starts fastest. */
  script: string;
  keyFile: string;
  /** Where Handrail is. The agent shows it while a call waits. */
  url?: string;
}

/** One item of the list that an agent's settings keep under `hooks.<event>`. */
export interface HookEntry {
  hooks: { type: 'command'; command: string; timeout?: number; statusMessage?: string; name?: string }[];
}

export type Registration = {
  /** The settings file, or the plugin's own file. */
  path(home: string, env: Environment): string;
} & (
  | { kind: 'settings'; entries(location: HookLocation): Record<string, HookEntry[]> }
  | { kind: 'plugin'; text(location: HookLocation): string }
);

const WAIT_SECONDS = 3600;
/** An agent runs the call when its hook times out, so the hook must give up first. */
const TIMEOUT_SECONDS = WAIT_SECONDS + 60;
/** Codex allows a hook no longer than this when a session ends. */
const END_SECONDS = 3;
const PLUGIN_MARK = '// Written by `handrail connect opencode`.';

const quote = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** Codex starts these in the person's login shell, so they use only what sh, zsh and fish share. */
function commands(agent: AgentId, { node, script, keyFile }: HookLocation) {
  const hook = `${quote(node)} ${quote(script)} ${agent} --key-file ${quote(keyFile)}`;
  return {
    // A hook that cannot start must block too, and Codex and Gemini CLI block only when given a reason.
    before: `${hook} --wait ${WAIT_SECONDS} || ! echo 'Handrail stopped this call.' >&2 || exit 2`,
    // Only an approved call has an outcome to record, so Node is not started after any other.
    whenClaimed: `test -d ${quote(claimsBeside(keyFile, agent))} || exec cat >/dev/null; exec ${hook}`,
    end: hook,
  };
}

const entry = (command: string, options: Partial<HookEntry['hooks'][number]> = {}): HookEntry[] => [
  { hooks: [{ type: 'command', command, ...options }] },
];

const status = ({ url }: HookLocation) =>
  `Asking Handrail. A held call waits ${url ? `at ${url.replace(/\/+$/, '')}/inbox` : 'in its inbox'}`;

function claudeShaped(agent: AgentId, location: HookLocation, claimEvents: string[]) {
  const { before, whenClaimed, end } = commands(agent, location);
  return {
    PreToolUse: entry(before, { timeout: TIMEOUT_SECONDS, statusMessage: status(location) }),
    ...Object.fromEntries(claimEvents.map((event) => [event, entry(whenClaimed)])),
    SessionEnd: entry(end, { timeout: END_SECONDS }),
  };
}

function geminiEntries(location: HookLocation) {
  const { before, whenClaimed, end } = commands('gemini-cli', location);
  return {
    // Gemini CLI counts in milliseconds, and shows a hook's name while it runs.
    BeforeTool: entry(before, { timeout: TIMEOUT_SECONDS * 1000, name: status(location) }),
    AfterTool: entry(whenClaimed, { name: 'Handrail' }),
    SessionEnd: entry(end, { name: 'Handrail' }),
  };
}

const pluginText = ({ script, keyFile }: HookLocation) => `${PLUGIN_MARK}
export const Handrail = async (host) => {
  try {
    // When the script finds this object, it puts the plugin there and reads no event.
    globalThis.handrailPlugin ??= {};
    await import(${JSON.stringify(pathToFileURL(script).href)});
    return globalThis.handrailPlugin.create(host, ${JSON.stringify({ keyFile, waitSeconds: WAIT_SECONDS })});
  } catch (error) {
    // opencode carries on without a plugin that fails to load, so this one loads and blocks every call.
    return {
      'tool.execute.before': async () => {
        throw new Error(\`Handrail's hook did not load (\${error.message}). Run "handrail connect opencode" again.\`);
      },
    };
  }
};
`;

export const REGISTRATIONS: Record<AgentId, Registration> = {
  'claude-code': {
    kind: 'settings',
    path: (home, env) => join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'settings.json'),
    entries: (location) =>
      claudeShaped('claude-code', location, ['PostToolUse', 'PostToolUseFailure', 'PermissionDenied']),
  },
  codex: {
    kind: 'settings',
    path: (home, env) => join(env.CODEX_HOME || join(home, '.codex'), 'hooks.json'),
    entries: (location) => claudeShaped('codex', location, ['PermissionRequest', 'PostToolUse']),
  },
  'gemini-cli': {
    kind: 'settings',
    path: (home, env) => join(env.GEMINI_CLI_HOME || home, '.gemini', 'settings.json'),
    entries: geminiEntries,
  },
  opencode: {
    kind: 'plugin',
    path: (home, env) => join(configFolder(home, env), 'opencode', 'plugin', 'handrail.js'),
    text: pluginText,
  },
};

const BY_COMMAND = /\bhandrail(?:\.js|\.cmd|@\S+)?["']?\s+hook\s+(?:claude-code|codex|gemini-cli)(?![\w-])/;
const BY_SCRIPT = /hook\.[cm]?js["']?\s+(?:claude-code|codex|gemini-cli)\s+--key-file\s/;

/** Whether one item of an entry's `hooks` is Handrail's, written by `connect` or by hand. Its neighbours may not be. */
export function isHandrailHook(hook: unknown): boolean {
  const command = (hook as { command?: unknown } | null)?.command;
  return typeof command === 'string' && (BY_COMMAND.test(command) || BY_SCRIPT.test(command));
}

export const isHandrailPlugin = (text: string): boolean => text.includes(PLUGIN_MARK);
