import type { Program } from '../program.ts';
import { FILES } from './files.ts';
import { GIT } from './git.ts';
import { INTERPRETERS } from './interpreters.ts';
import { JAVASCRIPT_TOOLS } from './javascript-tools.ts';
import { JAVASCRIPT } from './javascript.ts';
import { SHELL } from './shell.ts';
import { TEXT } from './text.ts';

/** Every program that reading knows. A name belongs to one entry alone. */
export const PROGRAMS: readonly Program[] = [
  FILES,
  GIT,
  INTERPRETERS,
  JAVASCRIPT_TOOLS,
  JAVASCRIPT,
  SHELL,
  TEXT,
].flat();
