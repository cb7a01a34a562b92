import { HandrailError } from '@handrail/sdk/http';
import { Command, InvalidArgumentError } from 'commander';
import { printable } from '../terminal.ts';
import { EXIT } from './exit.ts';
import { notice, print, type Report } from './output.ts';

const ENVIRONMENT = `
Environment:
  HANDRAIL_URL  where Handrail is (http://127.0.0.1:4000)
  HANDRAIL_KEY  a key that an owner issued`;

const EXIT_CODES = `
Exit codes:
  0  done
  1  no answer, or an error from Handrail
  2  wrong arguments or input`;

const EXIT_OF_ERROR: Record<string, number> = {
  BAD_USER_INPUT: EXIT.badInput,
  OUTCOME_UNKNOWN: EXIT.actionFailed,
};

/** A command that prints a `Report`. Its code is imported only when it runs. */
export const reportingCommand = (name: string, description: string, help: string) =>
  new Command(name)
    .description(description)
    .option('--json', 'print JSON')
    .addHelpText('after', help)
    .showHelpAfterError('Run with --help to see the options.')
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.badInput));

/** One that talks to a running Handrail. */
export const clientCommand = (name: string, description: string, help = EXIT_CODES) =>
  reportingCommand(name, description, `${help}\n${ENVIRONMENT}`);

export async function report({ json }: { json?: boolean }, work: () => Promise<Report>): Promise<void> {
  // Until there is an answer, no way of ending may look like success.
  process.exitCode = EXIT.error;
  // As after `| head`: nobody is reading any more.
  process.stdout.on('error', () => process.exit());
  try {
    const result = await work();
    process.exitCode = result.exit ?? EXIT.ok;
    print(result, json);
  } catch (error) {
    const { message } = error as Error;
    const code = error instanceof HandrailError ? error.code : 'UNKNOWN';
    process.exitCode = EXIT_OF_ERROR[code] ?? EXIT.error;
    notice(message);
    if (json) print({ json: { error: { code, message } }, text: [] }, json);
  }
}

export const wholeNumber = (least: number) => (text: string) => {
  if (/^\d{1,9}$/.test(text.trim()) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
};

/** An unset shell variable must not widen a command from one agent to the whole workspace. */
export function id(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('It cannot be empty.');
}
