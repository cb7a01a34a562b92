import { PROGRAMS } from './families/index.ts';
import type { Program } from './program.ts';

const BY_NAME = new Map(
  PROGRAMS.flatMap((program) =>
    program.names
      .trim()
      .split(/\s+/)
      .map((name) => [name, program]),
  ),
);

const SYSTEM_FOLDER = /^(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/(?=[^/]+$)/;

/** Stands for a program that has no entry, so that its words can still be sorted. */
export const UNKNOWN_PROGRAM: Program = { names: '', examples: {} };

/** `/usr/bin/git` is `git`, while a program in any other folder may be anything. */
export const withoutSystemFolder = (word: string): string => word.replace(SYSTEM_FOLDER, '');

/** The name by which a program is looked up: no folder, no `.exe`, no `@version`, and in lower case. */
export const programName = (word: string): string =>
  word
    .slice(word.lastIndexOf('/') + 1)
    .toLowerCase()
    .replace(/\.(?:exe|cmd)$|(?<=.)@[\w.^~-]{1,64}$/, '');

export const findProgram = (name: string): Program | undefined =>
  BY_NAME.get(name) ?? BY_NAME.get(name.replace(/^([a-z]+)\d[\d.]{0,8}$/, '$1'));
