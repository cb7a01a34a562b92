import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textMatcher } from './glob.ts';
import { compileGrants } from './grants.ts';
import { globMatches } from '../../test/reference-glob.ts';

const LITERALS = 'ab./\\|()+!@^$" \n-'.split('');
const textOf = (units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 6 });

test('only wildcards are special, and they cross every character', () => {
  const pattern = textOf([...LITERALS, '*', '*', '*', '?']).filter((glob) => glob === glob.trim());
  const agrees = fc.property(pattern, textOf(LITERALS), (glob, other) => {
    const fitting = glob.replaceAll('*', () => other).replaceAll('?', () => other[0]);
    for (const text of [other, fitting]) expect(textMatcher([glob])(text)).toBe(globMatches(glob, text));
  });
  fc.assert(agrees, { seed: 13, numRuns: 5000 });
});

test('a list matches what any of its patterns does, whether a name, the start of one or another glob', () => {
  const agrees = fc.property(
    fc.array(textOf([...'aab.**?']), { maxLength: 4 }),
    textOf([...'aab.']),
    (globs, text) => {
      expect(textMatcher(globs)(text)).toBe(globs.some((glob) => globMatches(glob, text)));
    },
  );
  fc.assert(agrees, { seed: 14, numRuns: 1000 });
});

test('braces and brackets offer choices', () => {
  const names = ['git.push', 'git.merge', 'git.log', 'v1', 'v9'];
  expect(names.filter(textMatcher(['git.{push,merge}', 'v[1-3]']))).toEqual(['git.push', 'git.merge', 'v1']);
  expect(names.filter(textMatcher(['v[!1-3]']))).toEqual(['v9']);
});

test('stray spaces and blank lines in a list change nothing', () => {
  expect(['mail.send', 'git'].filter(textMatcher([' mail.* \r', '']))).toEqual(['mail.send']);
});

test('letter case neither earns a grant nor escapes a denial', () => {
  const granted = compileGrants({ allow: ['mail.*'], deny: ['mail.send'] });
  expect(['mail.read', 'MAIL.read', 'mail.SEND'].filter(granted)).toEqual(['mail.read']);
});
