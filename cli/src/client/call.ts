import { resolve, win32 } from 'node:path';
import { badInput } from './exit.ts';
import { parseJson, readJson } from './json-input.ts';

export interface CallOptions {
  data?: string;
  command?: string;
  agent?: string;
  run?: string;
  cost?: number;
  cwd?: string;
  projectDir?: string;
  home?: string;
}

async function readPayload(file: string | undefined, { data, command }: CallOptions): Promise<unknown> {
  if ([file, data, command].filter((given) => given !== undefined).length !== 1)
    throw badInput(
      "Give the payload in one way: a file, - for standard input, --data '{}' or --command 'ls'.",
    );
  if (command !== undefined) return { command };
  return file === undefined ? parseJson(data!, '--data') : readJson(file);
}

/** A path that is absolute on any system is kept, since the call may be for another machine. */
const absolute = (path?: string) => (path === undefined || win32.isAbsolute(path) ? path : resolve(path));

/** The call that `ask` and `explain` put to the gate. */
export async function readCall(tool: string, file: string | undefined, options: CallOptions) {
  const { agent: agentId, run: runId, cost, cwd, projectDir, home } = options;
  const context = { cwd: absolute(cwd), projectDir: absolute(projectDir), home: absolute(home) };
  return { tool, payload: await readPayload(file, options), agentId, runId, cost, context };
}
