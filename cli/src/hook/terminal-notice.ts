import { closeSync, constants, openSync, writeSync } from 'node:fs';

/** The hook, the shell that started it, and the agent. */
const GENERATIONS = 3;

const run = (program: string, args: string[], input: number | 'ignore' = 'ignore') =>
  process
    .getBuiltinModule('node:child_process')
    .execFileSync(program, args, { encoding: 'utf8', stdio: [input, 'pipe', 'ignore'], timeout: 1000 });

/** Claude Code and Codex start a hook with no terminal of its own. */
function agentsTerminal(): string | undefined {
  let pid = `${process.pid}`;
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const [parent = '', terminal = '?'] = run('/bin/ps', ['-o', 'ppid=', '-o', 'tty=', '-p', pid])
      .trim()
      .split(/\s+/);
    if (!terminal.startsWith('?')) return `/dev/${terminal}`;
    pid = parent;
  }
  return undefined;
}

/** An agent shows a hook's output only once the hook has ended, so this goes straight to the terminal. */
export function tellTerminal(line: string): void {
  try {
    const path = agentsTerminal();
    if (path === undefined) return;
    const terminal = openSync(path, constants.O_WRONLY | constants.O_NOCTTY);
    try {
      // A line would tear an interface that draws the whole screen, so that gets the terminal's own notification.
      const isDrawn = run('/bin/stty', ['-a'], terminal).includes('-icanon');
      writeSync(terminal, isDrawn ? `\x1b]9;Handrail: ${line}\x07` : `Handrail: ${line}\n`);
    } finally {
      closeSync(terminal);
    }
  } catch {
    // The call waits all the same, and the agent's status line says where.
  }
}
