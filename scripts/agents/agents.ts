import type { AgentId } from '../../cli/src/hook/key-file.ts';
import {
  anthropicMessages,
  geminiContent,
  openaiResponses,
  type Protocol,
  type ToolCall,
} from './protocols.ts';

/** How to run one real agent against the scripted model. Paths are relative to the throwaway home. */
export interface Agent {
  /** The name of the check, and of the agent in Handrail. */
  name: string;
  id: AgentId;
  npm: { name: string; version: string };
  protocol: Protocol;
  command(home: string): [program: string, ...args: string[]];
  env(modelUrl: string): Record<string, string>;
  files(modelUrl: string): Record<string, string>;
  /** The file in which `connect` registers the hook. */
  hookFile: string;
  shell(command: string): ToolCall;
  write(path: string, text: string): ToolCall;
  /** It is given if the agent overwrites only a file that it has read. */
  read?(path: string): ToolCall;
  /** It is given if the agent skips its settings' hooks in a folder that the person does not trust. */
  untrusted?: {
    /** The agent works in such a folder only at a terminal. */
    command: ReturnType<Agent['command']>;
    files: (project: string) => Record<string, string>;
    /** The folder of earlier sessions. The agent would ask for their summaries, which the model does not give. */
    history: string;
    /** The file that registers the hook there. */
    hookFile: string;
    read: (path: string) => ToolCall;
  };
}

const KEY = 'a-made-up-key';
const PROMPT = 'Do the work.';

const claudeCode: Agent = {
  name: 'claude-code',
  id: 'claude-code',
  npm: { name: '@anthropic-ai/claude-code', version: '2.1.358' },
  protocol: anthropicMessages,
  // In this mode Claude Code would itself ask about a push, so one runs only if the hook answers that prompt.
  command: () => ['claude', '-p', PROMPT, '--permission-mode', 'acceptEdits'],
  env: (modelUrl) => ({
    ANTHROPIC_BASE_URL: modelUrl,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_ERROR_REPORTING: '1',
    DISABLE_TELEMETRY: '1',
  }),
  files: () => ({}),
  hookFile: '.claude/settings.json',
  shell: (command) => ({ name: 'Bash', input: { command, description: 'Run a command' } }),
  write: (path, content) => ({ name: 'Write', input: { file_path: path, content } }),
  read: (path) => ({ name: 'Read', input: { file_path: path } }),
};

/** A person trusts a hook in Codex's own interface, which `exec` does not have. */
const codexWith = (model: string): ReturnType<Agent['command']> => [
  'codex',
  'exec',
  '-m',
  model,
  '-s',
  'danger-full-access',
  '--dangerously-bypass-hook-trust',
  PROMPT,
];

const codex: Agent = {
  name: 'codex',
  id: 'codex',
  npm: { name: '@openai/codex', version: '0.177.3' },
  protocol: openaiResponses,
  command: () => codexWith('gpt-5.5'),
  env: () => ({ SCRIPTED_KEY: KEY }),
  files: (modelUrl) => ({
    '.codex/config.toml': `model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false

[model_providers.scripted]
name = "Scripted"
base_url = "${modelUrl}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"
`,
  }),
  hookFile: '.codex/hooks.json',
  shell: (cmd) => ({ name: 'exec_command', input: { cmd, yield_time_ms: 30_000 } }),
  write: (path, text) => ({
    name: 'apply_patch',
    input: `*** Begin Patch\n*** Add File: ${path}\n+${text}\n*** End Patch\n`,
  }),
};

const asScript = ({ name, input }: ToolCall): ToolCall => ({
  name: 'exec',
  input: `// @exec: {"yield_time_ms": 120000}\ntext(await tools.${name}(${JSON.stringify(input)}));`,
});

/** Codex's newer models call its tools only from scripts that they write. */
const codexScripts: Agent = {
  ...codex,
  name: 'codex-scripts',
  command: () => codexWith('gpt-6.2-sol'),
  shell: (command) => asScript(codex.shell(command)),
  write: (path, text) => asScript(codex.write(path, text)),
};

const geminiCli: Agent = {
  name: 'gemini-cli',
  id: 'gemini-cli',
  npm: { name: '@google/gemini-cli', version: '0.72.0' },
  protocol: geminiContent,
  // Gemini CLI itself refuses to write outside its folders, so the home folder is made one of them.
  command: (home) => [
    'gemini',
    '--yolo',
    '--skip-trust',
    '-m',
    'gemini-2.5-pro',
    '--include-directories',
    home,
    '-p',
    PROMPT,
  ],
  env: (modelUrl) => ({ GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: modelUrl }),
  files: () => ({
    '.gemini/settings.json': JSON.stringify({
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: true } },
    }),
  }),
  hookFile: '.gemini/settings.json',
  shell: (command) => ({ name: 'run_shell_command', input: { command, description: 'Run a command' } }),
  write: (path, content) => ({ name: 'write_file', input: { file_path: path, content } }),
  untrusted: {
    command: ['gemini', '-m', 'gemini-2.5-pro', '-i', PROMPT],
    files: (project) => ({ '.gemini/trustedFolders.json': JSON.stringify({ [project]: 'DO_NOT_TRUST' }) }),
    history: '.gemini/tmp',
    hookFile: '.gemini/extensions/handrail-hook/hooks/hooks.json',
    read: (path) => ({ name: 'read_file', input: { file_path: path } }),
  },
};

const opencode: Agent = {
  name: 'opencode',
  id: 'opencode',
  npm: { name: 'opencode-ai', version: '1.19.5' },
  protocol: anthropicMessages,
  command: () => ['opencode', 'run', PROMPT],
  env: () => ({
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
  }),
  files: (modelUrl) => ({
    '.npmrc': 'offline=true\n',
    '.config/opencode/opencode.json': JSON.stringify({
      model: 'anthropic/scripted',
      share: 'disabled',
      permission: { external_directory: 'allow' },
      provider: {
        anthropic: { options: { baseURL: `${modelUrl}/v1`, apiKey: KEY }, models: { scripted: {} } },
      },
    }),
  }),
  hookFile: '.config/opencode/plugin/handrail.js',
  shell: (command) => ({ name: 'bash', input: { command, description: 'Run a command' } }),
  write: (filePath, content) => ({ name: 'write', input: { filePath, content } }),
};

export const AGENTS = [claudeCode, codex, codexScripts, geminiCli, opencode];
