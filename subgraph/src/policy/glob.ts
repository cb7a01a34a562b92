import { GlobAutomaton } from './glob-automaton.ts';

export type Matcher = (text: string) => boolean;

export const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern);

const tidy = (patterns: readonly string[], ignoreCase: boolean): string[] =>
  patterns.map((pattern) => (ignoreCase ? pattern.toLowerCase() : pattern).trim()).filter(Boolean);

function walker(automaton: GlobAutomaton): Matcher {
  return (text) => {
    let state = automaton.start;
    for (let at = 0; at < text.length && state.nodes.length > 0; at++)
      state = automaton.step(state, text[at]!);
    return state.matched;
  };
}

const isPrefix = (glob: string): boolean => glob.endsWith('*') && !isGlob(glob.slice(0, -1));

/**
 * Matches names and other flat text, in which `*` also crosses dots and slashes. Most patterns are a whole name or the
 * start of one. Those are compared as strings, since an automaton for each agent's grants would take much memory.
 */
export function textMatcher(patterns: readonly string[], { ignoreCase = false } = {}): Matcher {
  const globs = tidy(patterns, ignoreCase);
  const names = new Set(globs.filter((glob) => !isGlob(glob)));
  const starts = globs.filter(isPrefix).map((glob) => glob.slice(0, -1));
  const others = globs.filter((glob) => isGlob(glob) && !isPrefix(glob));
  const matchesOther = others.length > 0 && walker(new GlobAutomaton(others, { paths: false }));
  return (given) => {
    const text = ignoreCase ? given.toLowerCase() : given;
    return (
      names.has(text) ||
      starts.some((start) => text.startsWith(start)) ||
      (matchesOther && matchesOther(text))
    );
  };
}

const pathAutomaton = (patterns: readonly string[]) =>
  new GlobAutomaton(tidy(patterns, true), { paths: true });

export function pathMatcher(patterns: readonly string[]): Matcher {
  const matches = walker(pathAutomaton(patterns));
  return (path) => matches(path.toLowerCase());
}

/** Says whether a shell could expand a glob to a path that one of the patterns matches. */
export function overlapMatcher(patterns: readonly string[]): Matcher {
  const automaton = pathAutomaton(patterns);
  // A shell's wildcard never matches the dot that starts a name.
  const undotted = pathAutomaton(patterns.filter((pattern) => !/(?:^|\/)\.[^/]*(?:\/\*\*)?$/.test(pattern)));
  return (glob) => {
    const walked = /(?:^|\/)[*?][^/]*$/.test(glob) ? undotted : automaton;
    let state = walked.start;
    for (const [piece] of glob.toLowerCase().matchAll(/\*+|\[[^\]/]{1,64}\]|[^]/g)) {
      const isWildcard = piece === '*' || piece === '?' || piece.length > 1;
      state = isWildcard ? walked.stepAny(state, piece.startsWith('*')) : walked.step(state, piece);
    }
    return state.matched;
  };
}
