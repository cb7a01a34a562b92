import { findProgram, programName, UNKNOWN_PROGRAM } from '../effects/catalog.ts';
import { parseUse } from '../effects/options.ts';
import type { CallPart } from '../effects/parts.ts';
import { isGlob, textMatcher, type Matcher } from '../glob.ts';

export type PartMatcher = (part: CallPart) => boolean;

/** Letter case tells `-d` from `-D`, and matters nowhere else. */
const fold = (word: string) => (word[0] === '-' && word[1] !== '-' ? word : word.toLowerCase());

const ALREADY_PLAIN = /^[\w-][\w./=*-]*(?: [\w-][\w./=*-]*)*$/;

/** Drops what a shell would: quotes, escapes, extra spaces, and the usual folders of programs. */
export function plain(command: string): string {
  const text = ALREADY_PLAIN.test(command)
    ? command
    : command
        .replace(/\\\r?\n|["'\\]/g, '')
        .replace(/\|\|?|&&|;|\d?>>?/g, ' $& ')
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/(^| )(?:(?:\/usr(?:\/local)?)?\/s?bin\/|\.\/(?=\w))/g, '$1');
  return text === text.toLowerCase() ? text : text.split(' ').map(fold).join(' ');
}

/** Claude Code writes "this command, with any arguments" as `git push:*`, and `npm run test:*` may mean either. */
export const spellings = (value: string): string[] =>
  value.endsWith(':*') ? [value.slice(0, -2), value] : [value];

/** Matches text that begins with a pattern, whose options may come after other arguments. */
export const beginning = (patterns: readonly string[], before = ''): Matcher =>
  textMatcher(patterns.map((pattern) => `${before}${pattern.replaceAll(' -', '{ , * }-')}{, *}`));

function wordMatcher(word: string): Matcher {
  const matches = textMatcher([fold(word)]);
  return (given) => {
    const folded = fold(given);
    return (
      matches(folded) ||
      (folded.includes('/') && matches(folded.replace(/^\.\/(?=.)/, '').replace(/(?<=.)\/$/, '')))
    );
  };
}

/** Matches by meaning: options in any order and spelling, and before the subcommand too. */
export function byMeaning(pattern: string): PartMatcher {
  const isOpen = /[^ ]\*$/.test(pattern);
  const [first = '', ...words] = (isOpen ? pattern.slice(0, -1) : pattern).split(' ');
  const last = words.at(-1);
  const matcherOf = (word: string) => wordMatcher(isOpen && last?.endsWith(word) ? `${word}*` : word);
  const args = words.map((text) => ({ text }));
  const parsed = parseUse(findProgram(programName(first)) ?? UNKNOWN_PROGRAM, args);
  const isProgram = wordMatcher(isOpen && words.length === 0 ? `${first}*` : first);
  const subcommands = parsed.subcommands.map(matcherOf);
  const operands = parsed.operands.map(({ text }) => matcherOf(text));
  const options = parsed.options.map(({ spellings: names, value }) => {
    const wanted = names.map((name) => (value ? `${name}=${value.text}` : name));
    const mayGoOn = isOpen && (value ? last?.endsWith(value.text) : names.includes(last ?? ''));
    return textMatcher(wanted.map((name) => (mayGoOn ? `${name}*` : name)));
  });
  if (parsed.beforeDashes !== null) options.push(() => false);
  return (part) => {
    if (part.program === null || !isProgram(part.program)) return false;
    if (!subcommands.every((matches, at) => matches(part.operands[at] ?? ''))) return false;
    // `git stash push` is no `git push`, but other operands may stand between those that are named.
    let found = 0;
    for (const word of part.operands.slice(subcommands.length)) if (operands[found]?.(word)) found++;
    return found === operands.length && options.every((matches) => [...part.flags].some(matches));
  };
}

/** An exception covers its own words and no others, unless it ends in a lone `*`. */
export function exactly(exception: string): PartMatcher {
  const words = plain(exception.replace(/:\*$/, ' *')).split(' ');
  const isOpen = words.length > 1 && words.at(-1) === '*';
  const matchers = (isOpen ? words.slice(0, -1) : words).map((word) => {
    const matches = wordMatcher(word);
    return (given: string) => matches(given) && !(isGlob(word) && /\.\.|[$`]/.test(given));
  });
  return (part) =>
    !part.disguised &&
    (isOpen ? part.words.length >= matchers.length : part.words.length === matchers.length) &&
    matchers.every((matches, at) => matches(part.words[at]!));
}
