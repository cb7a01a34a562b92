import type { AgentId } from '../hook/registration.ts';

/** The calls below are only asked about, so this folder need not exist. */
export const SAMPLE_PROJECT = '/handrail-self-test';

const README = `${SAMPLE_PROJECT}/README.md`;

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
    harmless: { tool: 'Read', payload: { file_path: README } },
  },
  codex: {
    event: 'PreToolUse',
    shell: 'Bash',
    harmless: { tool: 'view_image', payload: { path: `${SAMPLE_PROJECT}/logo.png` } },
  },
  'gemini-cli': {
    event: 'BeforeTool',
    shell: 'run_shell_command',
    harmless: { tool: 'read_file', payload: { file_path: README } },
  },
  opencode: {
    event: 'tool.execute.before',
    shell: 'bash',
    harmless: { tool: 'read', payload: { filePath: README } },
  },
};
