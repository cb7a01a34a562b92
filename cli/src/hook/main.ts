// The entry of dist/hook.js. It does what `handrail hook` does without loading the rest of the command line.
import { parseArgs } from 'node:util';
import { opencodePlugin } from './agents/opencode.ts';
import { runHook } from './command.ts';
import { BLOCK, COMMAND_AGENTS, DEFAULT_WAIT, readWait, WAIT_RANGE } from './flags.ts';

async function start(): Promise<void> {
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

// The plugin that `handrail connect opencode` writes makes this object before it imports the script.
const { handrailPlugin } = globalThis as { handrailPlugin?: { create?: typeof opencodePlugin } };
if (handrailPlugin) handrailPlugin.create = opencodePlugin;
else
  start().catch((error: Error) => {
    console.error(`Handrail: ${error.message}`);
    process.exitCode = BLOCK;
  });
