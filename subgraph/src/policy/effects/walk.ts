import type { SyntaxNode } from 'unbash';
import type { Notebook, Site } from './notebook.ts';
import type { CallPart } from './parts.ts';
import type { Stream } from './program.ts';
import type { ShellState } from './shell-state.ts';
import type { Expander } from './words.ts';

/** What a command is given by the one before it in a pipe, and what it gives to the next. */
export interface Flow {
  stream: Stream | null;
  part: CallPart | null;
}

export const NOTHING: Flow = { stream: null, part: null };

/** What reading a pipe, a loop or a redirection needs from the walk through its script. */
export interface Walk extends Expander {
  readonly notebook: Notebook;
  readonly state: ShellState;
  /** How many times the loops around this place have it read. */
  rounds: number;
  walk(node: SyntaxNode, input: Flow): Flow;
  siteOf(node: { pos: number; end: number }, input?: Flow): Site;
}
