import type { AndOr, For, Pipeline, SyntaxNode } from 'unbash';
import { eitherOf, regardless } from './folders.ts';
import type { Arg } from './program.ts';
import type { Flow, Walk } from './walk.ts';
import { expandWord } from './words.ts';

const MOST_ROUNDS = 24;

const leavesShell = (node: SyntaxNode) =>
  node.type === 'Command' && /^(?:exit|return)$/.test(node.name?.value ?? '');

export function pipeline(shell: Walk, { commands }: Pipeline, input: Flow): Flow {
  if (commands.length === 1) return shell.walk(commands[0]!, input);
  return commands.reduce((flow, command) => {
    const output = shell.state.inSubshell(() => shell.walk(command, flow));
    return { ...output, stream: output.stream ?? {} };
  }, input);
}

export function andOr(shell: Walk, { commands, operators }: AndOr, input: Flow): Flow {
  const { state } = shell;
  let { part, stream } = shell.walk(commands[0]!, input);
  let downloaded = stream?.downloaded;
  const mark = state.variables.mark();
  let forgotten = mark;
  // The list may stop after any of its commands.
  let stopped = state.at;
  commands.slice(1).forEach((command, at) => {
    if (operators[at] === '||' && leavesShell(command)) {
      stopped = state.at = { ...state.at, leftBehind: [] };
    } else if (operators[at] === '||' || operators[at - 1] === '||') {
      state.at = regardless(stopped);
      state.variables.forgetSince(forgotten);
      forgotten = state.variables.mark();
    }
    ({ part, stream } = shell.walk(command, input));
    downloaded ||= stream?.downloaded;
    stopped = eitherOf(stopped, state.at);
  });
  state.at = stopped;
  state.variables.forgetSince(mark);
  return { part, stream: { downloaded } };
}

/** Reads a loop's body, and again with less known if one round changes what the next starts from. */
export function repeat(shell: Walk, round: () => void): void {
  const { state } = shell;
  const { folders } = state.at;
  if (!state.inBranch(round)) return;
  if (state.at.folders.length !== folders.length) state.at = { ...state.at, folders: [null] };
  state.inBranch(round);
}

export function forLoop(shell: Walk, node: For, input: Flow): void {
  const values = node.wordlist?.flatMap((word) => expandWord(word, shell)) ?? [];
  const { rounds } = shell;
  const header = shell.notebook.open(
    shell.siteOf({ pos: node.pos, end: (node.wordlist?.at(-1) ?? node.name).end }),
  );
  header.inert = true;
  const round = (value: Arg | null) => {
    shell.state.assign(header, node.name.value, value);
    shell.walk(node.body, input);
  };
  const isFew = values.length > 0 && values.length * rounds <= MOST_ROUNDS;
  if (isFew) shell.rounds *= values.length;
  else for (const value of values) shell.notebook.touch(header, value, 'mention', shell.siteOf(node));
  shell.state.variables.set(node.name.value, null);
  repeat(shell, () => (isFew ? values.forEach(round) : round(null)));
  shell.rounds = rounds;
}
