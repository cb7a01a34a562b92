/** The agents that start their hooks as commands. */
export const COMMAND_AGENTS = ['claude-code', 'codex', 'gemini-cli'] as const;
export type CommandAgent = (typeof COMMAND_AGENTS)[number];

/** The exit code that stops a call in all of them. After a crash, or their own time-out, they go ahead. */
export const BLOCK = 2;

/** This is short because a hook that is registered by hand may have a short time-out. */
export const DEFAULT_WAIT = 20;
export const WAIT_RANGE = 'from 0 to 86400';

export interface HookFlags {
  wait: number;
  keyFile?: string;
}

export function readWait(typed: string): number | undefined {
  return /^\s*\d+\s*$/.test(typed) && Number(typed) <= 86_400 ? Number(typed) : undefined;
}
