import type { Program } from '../program.ts';
import { GIT } from './git.ts';

/** Every program that reading knows. A name belongs to one entry alone. */
export const PROGRAMS: readonly Program[] = [...GIT];
