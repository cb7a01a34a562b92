import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { fault, note, ok, type Check } from './check.ts';
import { SAMPLE_PROJECT, SAMPLES } from './samples.ts';
import type { Setup } from './setup.ts';

const TIMEOUT_MS = 20_000;
/** The exit code with which a hook stops a call. */
const BLOCK = 2;

/** Calls a plugin as opencode does, and ends as a hook's command would. */
const PLUGIN_HOST = `
  const { Handrail } = await import(process.argv[1]);
  const { cwd, tool_name, tool_input, tool_use_id } = JSON.parse((await import('node:fs')).readFileSync(0, 'utf8'));
  const before = (await Handrail({ directory: cwd, worktree: cwd }))['tool.execute.before'];
  await before({ tool: tool_name, callID: tool_use_id }, { args: tool_input }).catch((error) => {
    console.error(error.message);
    process.exit(${BLOCK});
  });`;

function run({ settingsFile }: Setup, command: string | null, event: object) {
  const [program, ...args] = command
    ? ['/bin/sh', '-c', command]
    : [
        process.execPath,
        '--no-warnings',
        '--input-type=module',
        '-e',
        PLUGIN_HOST,
        pathToFileURL(settingsFile).href,
      ];
  const env = { ...process.env, CLAUDE_PROJECT_DIR: SAMPLE_PROJECT, GEMINI_PROJECT_DIR: SAMPLE_PROJECT };
  return spawnSync(program, args, {
    input: JSON.stringify(event),
    env,
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
  });
}

/**
 * Runs the hook as the agent's settings have it: `command`, or with none the plugin. The events name no session, so
 * they make no run and do not count as hearing from the agent. A call that would be held is not sent.
 */
export function selfTest(setup: Setup, command: string | null, isHarmlessAllowed: boolean): Check {
  const { event, harmless } = SAMPLES[setup.agent];
  const base = { hook_event_name: event, cwd: SAMPLE_PROJECT, tool_use_id: 'self-test' };
  const failed = (what: string) => fault(`Self-test: ${what} Run \`handrail connect ${setup.agent}\`.`);

  if (run(setup, command, base).status !== BLOCK)
    return failed('the hook did not stop a call that it cannot read.');
  if (!isHarmlessAllowed)
    return note(
      'Self-test: no call was sent through the hook, since the gate would stop even a read. Is it paused?',
    );
  const read = run(setup, command, { ...base, tool_name: harmless.tool, tool_input: harmless.payload });
  if (read.status === 0)
    return ok('Self-test: the hook passed a read that the gate allows, and stopped a broken call.');
  const said =
    read.stderr.split('\n').find((line) => /^\w*Error\b/.test(line)) ?? read.stderr.trim().split('\n')[0];
  return failed(`the hook stopped a read that the gate allows (${said || 'it gave no answer'}).`);
}
