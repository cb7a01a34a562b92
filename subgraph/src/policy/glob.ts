import { GlobAutomaton } from './glob-automaton.ts';

export type Matcher = (text: string) => boolean;

export const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern);

function compile(patterns: readonly string[], paths: boolean, ignoreCase: boolean): GlobAutomaton {
  const globs = patterns.map((pattern) => (ignoreCase ? pattern.toLowerCase() : pattern).trim());
  return new GlobAutomaton(globs.filter(Boolean), { paths });
}

function matcher(patterns: readonly string[], paths: boolean, ignoreCase: boolean): Matcher {
  const automaton = compile(patterns, paths, ignoreCase);
  return (given) => {
    const text = ignoreCase ? given.toLowerCase() : given;
    let state = automaton.start;
    for (let at = 0; at < text.length && state.nodes.length > 0; at++)
      state = automaton.step(state, text[at]!);
    return state.matched;
  };
}

/** Matches names and other flat text, in which `*` also crosses dots and slashes. */
export const textMatcher = (patterns: readonly string[], { ignoreCase = false } = {}): Matcher =>
  matcher(patterns, false, ignoreCase);

export const pathMatcher = (patterns: readonly string[]): Matcher => matcher(patterns, true, true);

/** Says whether a shell could expand a glob to a path that one of the patterns matches. */
export function overlapMatcher(patterns: readonly string[]): Matcher {
  const automaton = compile(patterns, true, true);
  // A shell's wildcard never matches the dot that starts a name.
  const undotted = compile(
    patterns.filter((pattern) => !/(?:^|\/)\.[^/]*(?:\/\*\*)?$/.test(pattern)),
    true,
    true,
  );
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
