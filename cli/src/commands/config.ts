import { Command } from 'commander';
import { clientCommand, report } from '../client/command.ts';

const help = (codes: string) => `
It needs a service key.

Exit codes:${codes}
  1  no answer, or an error from Handrail
  2  wrong arguments, or a mistake in the file, whose line is named`;

const FILE = 'a settings file, or - for standard input';

const load = () => import('../client/config.ts');

const exportCommand = clientCommand(
  'export',
  "print the workspace's settings as YAML, with a service key",
).action((options) => report(options, async () => (await load()).exportSettings()));

const diffCommand = clientCommand(
  'diff',
  'show how a file differs from the settings, and mark what loosens',
  help('\n  0  nothing differs\n  9  something differs'),
)
  .argument('<file>', FILE)
  .action((file, options) => report(options, async () => (await load()).diffSettings(file)));

const applyCommand = clientCommand(
  'apply',
  'propose a file to the owners; nothing changes until one approves it in the browser',
  help(
    '\n  8  the link was printed, and an owner must approve\n  0  nothing differs, so nothing was proposed',
  ),
)
  .argument('<file>', FILE)
  .option('--no-open', 'only print the link')
  .action((file, options) => report(options, async () => (await load()).proposeSettings(file, options)));

export const configCommand = new Command('config')
  .description("keep a workspace's settings in a file")
  .addCommand(exportCommand)
  .addCommand(diffCommand)
  .addCommand(applyCommand);
