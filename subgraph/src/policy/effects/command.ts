import { findProgram, programName, UNKNOWN_PROGRAM, withoutSystemFolder } from './catalog.ts';
import { isFetching, RUNS_DOWNLOAD, type Site } from './notebook.ts';
import { ProgramUse, type ReadCommand, type Shell } from './program-use.ts';
import { EVERYDAY, unusual, type Arg } from './program.ts';
import { effectOfScriptName } from './script-names.ts';
import { changesWhatRuns, secretIn, splitAssignment, steering } from './variables.ts';

/** Reads one simple command, whose words may begin with assignments to its environment. */
export function readCommand(shell: Shell, all: readonly Arg[], site: Site): ReadCommand {
  const { notebook } = shell;
  const part = notebook.open(site);
  let start = 0;
  for (; start < all.length; start++) {
    const [name, value] = splitAssignment(all[start]!) ?? [];
    if (!name || !value) break;
    if (changesWhatRuns(name, value, notebook.places.project)) {
      part.disguised = true;
      notebook.add(part, steering(name));
    } else if (/^(?:\/|~|\.\.)/.test(value.text)) notebook.touch(part, value, 'mention', site);
  }
  const [first, ...args] = all.slice(start);
  if (!first) return { part, output: null };
  part.words = [withoutSystemFolder(first.text), ...args.map(({ text }) => text)];
  notebook.spend(part.words.reduce((sum, word) => sum + word.length + 1, 0));
  part.hasHiddenWords = args.some(({ hidden }) => hidden);
  part.startsElsewhere = !site.remote && !site.folders.every((folder) => notebook.places.isInProject(folder));
  if (site.disguised) notebook.add(part, unusual('runs after a change to what its words mean'));

  const isHidden = first.hidden || first.glob;
  const isFile = part.words[0]!.includes('/');
  const name = programName(first.text);
  const entry = first.hidden && /[$`)}]/.test(name) ? undefined : findProgram(name);
  part.program = isHidden && !entry ? null : name;
  part.known = entry !== undefined;
  part.inert = part.everyday && !isFile && entry?.inert === true;
  if (isHidden) {
    part.disguised = true;
    notebook.add(part, first.downloaded ? RUNS_DOWNLOAD : unusual('runs a program that a variable hides'));
  }
  if (isFile) notebook.touch(part, first, 'run', site);
  else if (first.text.includes('@')) notebook.add(part, unusual('runs a version that may be downloaded'));

  const use = new ProgramUse(shell, part, entry ?? UNKNOWN_PROGRAM, args, site);
  if (entry) use.read(unusual(`uses ${name} in a way that is not known`));
  else readUnknown(use, isFile, isHidden === true);
  const secret = part.everyday ? args.map(secretIn).find(Boolean) : undefined;
  if (secret) notebook.add(part, unusual(`uses the secret in $${secret}`));
  const downloaded = isFetching(part) || site.input?.downloaded;
  return { part, output: downloaded ? { ...use.output, downloaded } : use.output };
}

function readUnknown(use: ProgramUse, isFile: boolean, isHidden: boolean): void {
  if (isFile) {
    const task = use.operands[0]?.text ?? '';
    for (const name of [use.program, /[./\s]/.test(task) ? '' : task]) {
      const effect = effectOfScriptName(name);
      if (effect) use.add(effect);
    }
  }
  use.read(isFile || isHidden ? EVERYDAY : unusual('runs a program that is not known'));
  // Many programs take a command after `--`, as in `op run -- npm publish`.
  const command = use.beforeDashes === null ? [] : use.operands.slice(use.beforeDashes);
  if (command[0] && findProgram(programName(command[0].text))) use.run(command);
}
