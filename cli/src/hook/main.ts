// The entry of dist/hook.js. It does what `handrail hook` does without loading the rest of the command line.
import { parseArgs } from 'node:util';
import { runHook } from './command.ts';
import { BLOCK, COMMAND_AGENTS, DEFAULT_WAIT, readWait, WAIT_RANGE } from './flags.ts';

export { opencodePlugin } from './agents/opencode.ts';

function start(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { wait: { type: 'string', default: `${DEFAULT_WAIT}` }, 'key-file': { type: 'string' } },
  });
  const agent = COMMAND_AGENTS.find((name) => name === positionals.join(' '));
  if (!agent) throw new Error(`Name the agent: ${COMMAND_AGENTS.join(', ')}.`);
  const wait = readWait(values.wait);
  if (wait === undefined) throw new Error(`Give --wait a whole number of seconds, ${WAIT_RANGE}.`);
  return runHook(agent, { wait, keyFile: values['key-file'] });
}

// The plugin that `handrail connect opencode` writes sets this before it imports the script.
if (!('handrailPlugin' in globalThis)) {
  try {
    await start();
  } catch (error) {
    console.error(`Handrail: ${(error as Error).message}`);
    process.exitCode = BLOCK;
  }
}
