import type { AgentId } from '../hook/registration.ts';

/** The calls below are only asked about, so this folder need not exist. */
export const SAMPLE_PROJECT = '/handrail-self-test';

/** The history shows this name, so it says where the call came from. */
const SAMPLE_FILE = `${SAMPLE_PROJECT}/handrail-self-test.png`;

interface Samples {
  /** The event that the agent sends before a call. */
  event: string;
  /** The tool that runs commands. */
  shell: string;
  /** A call that only reads inside the project. */
  harmless: { tool: string; payload: Record<string, string> };
}

export const SAMPLES: Record<AgentId, Samples> = {
  'claude-code': {
    event: 'PreToolUse',
    shell: 'Bash',
    harmless: { tool: 'Read', payload: { file_path: SAMPLE_FILE } },
  },
  codex: {
    event: 'PreToolUse',
    shell: 'Bash',
    harmless: { tool: 'view_image', payload: { path: SAMPLE_FILE } },
  },
  'gemini-cli': {
    event: 'BeforeTool',
    shell: 'run_shell_command',
    harmless: { tool: 'read_file', payload: { file_path: SAMPLE_FILE } },
  },
  opencode: {
    event: 'tool.execute.before',
    shell: 'bash',
    harmless: { tool: 'read', payload: { filePath: SAMPLE_FILE } },
  },
};
