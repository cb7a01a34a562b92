import { destroys, EVERYDAY, fetches, steers } from '../../program.ts';

export const DISCARDS = destroys('discards uncommitted work');
export const REWRITES = destroys('rewrites history');
export const RUNS_PROGRAM = steers('names a program for git to run');
export const FETCHES = [EVERYDAY, fetches('fetches from a remote')] as const;
