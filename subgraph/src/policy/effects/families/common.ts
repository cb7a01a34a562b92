import {
  administers,
  destroys,
  EVERYDAY,
  exposes,
  fetches,
  publishes,
  steers,
  unusual,
  type Arg,
  type Does,
  type Program,
  type Usage,
  type Use,
} from '../program.ts';
import { effectOfScriptName } from '../script-names.ts';

export const INSTALLS_LISTED = [EVERYDAY, fetches('installs what the project lists')] as const;
export const LOOKS_UP = [EVERYDAY, fetches('looks a package up')] as const;
export const ADDS_PACKAGES = fetches('installs packages that the project does not list');
export const RUNS_PACKAGE = fetches('downloads a package and runs it');
export const CHANGES_PACKAGES = unusual("changes the project's dependencies");
export const INSTALLS_OUTSIDE = administers('installs or removes programs outside the project');
export const CHANGES_SETTINGS = administers('changes settings outside the project');
export const OTHER_REGISTRY = unusual('takes packages from another source');
export const PUBLISHES_PACKAGE = publishes('publishes a package');
export const WITHDRAWS_PACKAGE = [publishes('changes a registry'), destroys('withdraws a package')] as const;
export const DEPLOYS = publishes('deploys');
export const CHANGES_LOGIN = exposes('changes a stored login');
export const CHANGES_ACCESS = exposes('changes who has access');
export const SHOWS_SECRET = exposes('prints a token or a secret');
export const HANDLES_SECRETS = exposes('reads or changes secrets');
export const CHANGES_HOOKS = exposes('changes git hooks');
export const CHANGES_DATABASE = unusual('changes a database');
export const DELETES_DATA = destroys('deletes from a database');
export const NAMES_PROGRAM = steers('names another program to run');
export const INLINE_CODE = unusual('runs inline code');

export const HERE: Arg = { text: '.' };

export const texts = (words: readonly Arg[]): string[] => words.map(({ text }) => text);

/** The program text of grep, sed or awk, and the files. The text is the first operand unless an option gives it. */
export function scriptAndFiles(use: Use, operands = use.operands): [scripts: Arg[], files: Arg[]] {
  const given = use.values('-e');
  return given.length > 0 || use.has('-f')
    ? [given, [...operands]]
    : [operands.slice(0, 1), operands.slice(1)];
}

/** Adds what the names of the project's scripts or tasks give away. */
export function runsTasks(use: Use, tasks: readonly Arg[] = use.operands): Does {
  for (const { text, hidden, glob } of tasks) {
    const effect =
      hidden || glob ? unusual('runs a script whose name cannot be told') : effectOfScriptName(text);
    if (effect) use.add(effect);
  }
  return EVERYDAY;
}

/** Runs the first operand as one of the project's scripts. The next may be a task, as in `db reset`. */
export function runsScript(use: Use, [script, ...rest]: readonly Arg[] = use.operands): Does {
  if (!script) return EVERYDAY;
  for (const word of rest) use.touch(word, 'mention');
  const task = rest.find(({ text }) => text !== '--');
  const isTask = task && /^\w[\w:-]*$/.test(task.text) && !/test|spec|lint|e2e|bench/.test(script.text);
  return runsTasks(use, isTask ? [script, task] : [script]);
}

/** Runs the operands as a program if reading knows it, and otherwise as one of the project's scripts. */
export function runsScriptOrProgram(use: Use, words: readonly Arg[] = use.operands): Does {
  const name = words[0]?.text ?? '';
  // pnpm runs every script that a `/pattern/` matches.
  if (name === 'test' || /^\/.*\/$/.test(name) || !(use.knows(name) || name.includes('/')))
    return runsScript(use, words);
  use.run(words);
  return EVERYDAY;
}

/** A subcommand that runs a script of the project or a program, with all that follows as its arguments. */
export const RUNS_EITHER: Usage = {
  optionsFirst: true,
  operands: 'text',
  judge: (use) => runsScriptOrProgram(use),
};

/** A subcommand that runs a command in the project's environment. */
export const RUNS_COMMAND: Usage = { does: EVERYDAY, wraps: {} };

/** Installing is everyday when no package is named, as it then follows the project's own list. */
export const installs = (use: Use): Does => (use.operands.length === 0 ? INSTALLS_LISTED : ADDS_PACKAGES);

/** Compilers, linters, formatters and test runners, which work on the files that they are given. */
export const projectTools = (
  names: string,
  examples: Program['examples'],
  usage: Omit<Program, 'names' | 'examples'> = {},
): Program => ({
  names,
  does: EVERYDAY,
  ...usage,
  examples,
});

/** A linter or formatter, which changes its files when it is given one of these options. */
export const fixesWith = (...options: string[]): Usage => ({
  flags: options.join(' '),
  judge(use) {
    if (use.has(...options)) for (const path of use.operands) use.touch(path, 'write');
  },
});
