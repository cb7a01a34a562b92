import { Command, InvalidArgumentError, Option } from 'commander';
import { clientCommand, id, report, wholeNumber } from '../client/command.ts';

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function moment(given: string): string {
  const text = given.trim();
  const [, count, unit] = /^(\d{1,5})\s*([smhd])$/.exec(text.toLowerCase()) ?? [];
  if (unit) return new Date(Date.now() - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS]).toISOString();
  // Date would guess at 01/02/2030, and at the zone of a time that has none.
  if (/^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d))?$/.test(text) && Date.parse(text))
    return new Date(text).toISOString();
  throw new InvalidArgumentError(
    'Give an age such as 30m, 2h or 7d, a UTC day as 2030-01-31, or 2030-01-31T09:30Z.',
  );
}

const limit = () =>
  new Option('--limit <rows>', 'show this many at most').argParser(wholeNumber(1)).default(50);

export const statusCommand = clientCommand(
  'status',
  'show the pauses, safe mode and whose key this is',
).action((options) => report(options, async () => (await import('../client/status.ts')).status()));

export const ladderCommand = clientCommand('ladder', "show each category's rung")
  .option('--agent <id>', "this agent's ladder; an agent key always gets its own", id)
  .action((options) => report(options, async () => (await import('../client/ladder.ts')).ladder(options)));

const listHeld = clientCommand('list', 'list held actions, newest first')
  .option('--state <states>', 'states separated by commas, or all', 'waiting')
  .option('--agent <id>', 'only this agent', id)
  .addOption(limit())
  .action((options) => report(options, async () => (await import('../client/held.ts')).listHeld(options)));

const showHeld = clientCommand('show', 'show one held action, with its payload')
  .argument('<id>', "the held action's id", id)
  .action((held, options) => report(options, async () => (await import('../client/held.ts')).showHeld(held)));

export const heldCommand = new Command('held')
  .description('list held actions, or show one')
  .addCommand(listHeld, { isDefault: true })
  .addCommand(showHeld);

export const refusalsCommand = clientCommand('refusals', 'show the log of holds and refusals, newest first')
  .option('-f, --follow', 'show it oldest first, and keep printing new rows')
  .option('--agent <id>', 'only this agent', id)
  .option('--rail <rail>', 'only this rail, such as ladder or caps')
  .option('--category <category>', 'only this category, such as message.external')
  .option('--since <when>', 'an age such as 2h, or a UTC day such as 2030-01-31', moment)
  .addOption(new Option('--group <key>', 'the rows of one collapsed group').conflicts('follow'))
  .addOption(limit())
  .action((options) =>
    report(options, async () =>
      options.follow
        ? (await import('../client/follow.ts')).followRefusals(options)
        : (await import('../client/refusals.ts')).listRefusals(options),
    ),
  );
