import { Command, Option } from 'commander';
import { clientCommand, id, report, wholeNumber } from '../client/command.ts';
import { moment } from './reads.ts';

const DAY_MS = 86_400_000;

/** A day given as the end is taken in whole. */
function lastMoment(given: string): string {
  const start = moment(given);
  return /^\d{4}-\d\d-\d\d$/.test(given.trim())
    ? new Date(Date.parse(start) + DAY_MS - 1).toISOString()
    : start;
}

const VERIFY_EXIT_CODES = `
Exit codes:
  0  the record is whole
  1  no answer, or an error from Handrail
  2  wrong arguments or input
  9  an entry was altered, removed, inserted or reordered`;

const INSTALLATION = "use the installation's chain, which has the operator's acts and gaps in the record";

const exportCommand = clientCommand('export', 'print the sealed record as JSON Lines, oldest first')
  .option('--since <when>', 'an age such as 2h, or a UTC day such as 2030-01-31', moment)
  .addOption(
    new Option('--until <when>', 'the same; a day is included').argParser(lastMoment).conflicts('follow'),
  )
  .option('--agent <id>', 'only this agent', id)
  .addOption(
    new Option('--after <entry>', 'begin after the entry with this number')
      .argParser(wholeNumber(0))
      .conflicts('cursor'),
  )
  .option('--cursor <file>', 'go on from the checkpoint in this file, and keep it up to date', id)
  .option('-f, --follow', 'keep printing new entries')
  .option('--installation', INSTALLATION)
  .action((options) => report({}, async () => (await import('../audit/export.ts')).exportRecord(options)));

const verifyCommand = clientCommand(
  'verify',
  'check the live record, or an export with no server',
  VERIFY_EXIT_CODES,
)
  .argument('[file]', 'an export, or - for standard input', id)
  .option('--key <key>', 'the public key that an export must be signed with', id)
  .option('--checkpoint <file>', 'an earlier checkpoint that the record must still contain', id)
  .option('--partial', 'accept an export that was filtered, or that begins after a cursor')
  .action((file, options) =>
    report(options, async () =>
      file === undefined
        ? (await import('../audit/verify-live.ts')).verifyLive(options)
        : (await import('../audit/verify-export.ts')).verifyExport(file, options),
    ),
  );

const proofCommand = (name: 'key' | 'checkpoint', description: string) =>
  clientCommand(name, description)
    .option('--installation', INSTALLATION)
    .action((options) =>
      report(options, async () => (await import('../audit/verify-live.ts')).show(name, options)),
    );

export const auditCommand = new Command('audit')
  .description('export the record, and prove that it has not been changed')
  .addCommand(exportCommand)
  .addCommand(verifyCommand)
  .addCommand(proofCommand('key', 'print the public key that signs the checkpoints'))
  .addCommand(proofCommand('checkpoint', 'print the newest checkpoint, to keep somewhere else'));
