import { clientCommand, id, report, wholeNumber } from '../client/command.ts';

const HELP = `
Examples:
  handrail ask deploy release.json --wait 600
  handrail ask mail__send_email - --perform < mail.json

Exit codes:
  0  go ahead; with --perform, it was performed
  1  no answer, or an error from Handrail
  2  wrong arguments or input
  3  held for a person; ask again with the same call
  4  refused
  5  already allowed or performed; do not do it again
  6  approved with edits; perform the payload that is printed, not yours
  7  it failed or its outcome is unknown, as when the answer to --perform is lost`;

const EXPLAIN_HELP = `
Examples:
  handrail explain Bash --command 'npm test && git push' --cwd .
  handrail explain Read --data '{"file_path": ".env"}'

Exit codes:
  0  it would go ahead
  1  no answer, or an error from Handrail
  2  wrong arguments or input
  3  it would be held for a person
  4  it would be refused`;

const callCommand = (name: string, description: string, help: string) =>
  clientCommand(name, description, help)
    .argument('<tool>', "the tool's name")
    .argument('[file]', 'its arguments as a JSON file, or - for standard input')
    .option('--data <json>', 'its arguments, in place of a file')
    .option('--command <text>', `short for --data '{"command": "<text>"}'`)
    .option('--cwd <folder>', 'the folder in which it runs', id)
    .option('--project-dir <folder>', "the project's root, if that is not --cwd", id)
    .option('--home <folder>', 'the home folder, which ~ stands for', id)
    .option('--run <id>', 'the run that it is part of', id)
    .option('--cost <credits>', 'what it will cost', wholeNumber(0));

export const askCommand = callCommand('ask', 'ask the gate whether an action may go ahead', HELP)
  .option('--agent <id>', 'the agent that asks; needed with a service key', id)
  .option('--wait <seconds>', 'if it is held, wait this long for a decision', wholeNumber(0))
  .option('--perform', "have Handrail perform it, through the tool's connection")
  .option('--idempotency-key <name>', 'names this ask, so that a repeat is not run or charged twice', id)
  .action((tool, file, options) =>
    report(options, async () => (await import('../client/ask.ts')).ask(tool, file, options)),
  );

export const explainCommand = callCommand(
  'explain',
  'show what the gate would answer, without asking it',
  EXPLAIN_HELP,
)
  .option('--agent <id>', 'the agent whose settings apply, with a service key', id)
  .action((tool, file, options) =>
    report(options, async () => (await import('../client/explain.ts')).explain(tool, file, options)),
  );

export const completeCommand = clientCommand('complete', 'report how an approved action went')
  .argument('<id>', "the held action's id", id)
  .requiredOption('--claim <token>', 'the claim token that ask printed')
  .option('--result <file>', 'what it returned, as a JSON file, or - for standard input')
  .option('--error <text>', 'why it failed')
  .action((held, options) =>
    report(options, async () => (await import('../client/ask.ts')).complete(held, options)),
  );
