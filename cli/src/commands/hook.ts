import { Command, InvalidArgumentError, type CommanderError } from 'commander';
import { BLOCK, COMMAND_AGENTS, DEFAULT_WAIT, readWait, WAIT_RANGE, type HookFlags } from '../hook/flags.ts';

const ENVIRONMENT = `
Environment, used when there is no --key-file:
  HANDRAIL_KEY  an agent key
  HANDRAIL_URL  where Handrail is (http://127.0.0.1:4000)`;

function waitOption(typed: string): number {
  const seconds = readWait(typed);
  if (seconds === undefined) throw new InvalidArgumentError(`Give a whole number of seconds, ${WAIT_RANGE}.`);
  return seconds;
}

const blockOnMisuse = ({ exitCode }: CommanderError) => process.exit(exitCode === 0 ? 0 : BLOCK);

export const hookCommand = new Command('hook')
  .description("gate a coding agent's own tools")
  .exitOverride(blockOnMisuse);

for (const agent of COMMAND_AGENTS) {
  hookCommand
    .command(agent)
    .description(`answer one hook event of ${agent}, read from standard input`)
    .option(
      '--wait <seconds>',
      `how long a held call waits for a decision, ${WAIT_RANGE}`,
      waitOption,
      DEFAULT_WAIT,
    )
    .option('--key-file <path>', 'a JSON file with "url" and "key", as `handrail connect` writes it')
    .addHelpText('after', ENVIRONMENT)
    .action(async (flags: HookFlags) => {
      // An agent goes ahead after any other exit code, so a module that fails to load must leave this one.
      const loaded = await import('../hook/command.ts').catch((error: Error) => {
        console.error(`Handrail: ${error.message}`);
        return process.exit(BLOCK);
      });
      await loaded.runHook(agent, flags);
    });
}
