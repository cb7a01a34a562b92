import picomatch from 'picomatch';

export type Matcher = (text: string) => boolean;

export const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern);

// picomatch treats these characters specially, so both pattern and text swap them for Unicode noncharacters.
const SPECIAL = '\\|()+!@^$"\n\r\u2028\u2029/.';
const IN_TEXT = /[\\|()+!@^$"\n\r\u2028\u2029/.]/g;
const IN_PATHS = /[\\|()+!@^$"\n\r\u2028\u2029]/g;
const standIn = (character: string) => String.fromCharCode(0xfdd0 + SPECIAL.indexOf(character));

function matcher(patterns: readonly string[], special: RegExp, nocase: boolean): Matcher {
  const expressions = patterns
    .map((pattern) => pattern.trim().replace(special, standIn))
    .filter((pattern) => pattern !== '')
    .map((pattern) => pattern.replaceAll(`[${standIn('!')}`, '[^').replaceAll(`[${standIn('^')}`, '[^'))
    .map((pattern) => picomatch.makeRe(pattern, { dot: true, nocase, windows: false }));
  if (expressions.length === 0) return () => false;
  const any = new RegExp(expressions.map(({ source }) => source).join('|'), nocase ? 'i' : '');
  return (text) => any.test(text.search(special) < 0 ? text : text.replace(special, standIn));
}

/** Matches names and other flat text, in which `*` also crosses dots and slashes. */
export const textMatcher = (patterns: readonly string[], { ignoreCase = false } = {}): Matcher =>
  matcher(patterns, IN_TEXT, ignoreCase);

export const pathMatcher = (patterns: readonly string[]): Matcher => matcher(patterns, IN_PATHS, true);
