import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { keyFilePath, readKeyFile, REGISTRATIONS, type AgentId, type KeyFile } from '../hook/registration.ts';

const NAMES: Record<AgentId, string> = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  'gemini-cli': 'Gemini CLI',
  opencode: 'opencode',
};

/** One coding agent on this computer, and the files that connect it. */
export function setupOf(agent: AgentId) {
  const registration = REGISTRATIONS[agent];
  const keyFile = resolve(keyFilePath(agent, homedir(), process.env));
  return {
    agent,
    name: NAMES[agent],
    registration,
    settingsFile: resolve(registration.path(homedir(), process.env)),
    keyFile,
    /** The hook is copied beside the key, where the gate guards it and no rebuild or cleared cache removes it. */
    script: join(dirname(keyFile), `${agent}-hook.cjs`),
  };
}

export type Setup = ReturnType<typeof setupOf>;

/** Null if there is no usable key file. */
export function storedKey({ keyFile }: Setup): KeyFile | null {
  try {
    return readKeyFile(keyFile);
  } catch {
    return null;
  }
}
