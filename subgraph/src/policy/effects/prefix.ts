import { parse } from 'unbash';
import { withoutSystemFolder } from './catalog.ts';
import type { CallPart } from './parts.ts';

/** The words of a typed prefix such as `make docs`, or null if it is anything but one command in plain words. */
export function prefixWords(typed: string): string[] | null {
  const { commands, errors } = parse(typed.trim().replace(/(?::| )\*$/, ''));
  const command = commands[0]?.command;
  if (errors?.length || commands.length !== 1 || commands[0]?.background || command?.type !== 'Command')
    return null;
  if (!command.name || command.prefix.length > 0 || command.redirects.length > 0) return null;
  const words = [];
  for (const word of [command.name, ...command.args]) {
    const isQuotedText = (part: { type: string; text: string }) =>
      /^(?:Literal|SingleQuoted)$/.test(part.type) ||
      (part.type === 'DoubleQuoted' && !/[$`]/.test(part.text));
    if (word.type !== 'Word' || word.parts?.every(isQuotedText) === false) return null;
    words.push(words.length === 0 ? withoutSystemFolder(word.value) : word.value);
  }
  return words;
}

const startsWith = ({ words, readable, disguised }: CallPart, prefix: readonly string[]) =>
  readable && !disguised && prefix.length > 0 && prefix.every((word, at) => words[at] === word);

/**
 * Says whether a part begins with these words. A wrapped command does too if the words name it through its
 * wrapper: `npx typedoc` covers the `typedoc` that npx runs, while `npx` alone covers nothing that it runs.
 */
export function beginsWith(part: CallPart, prefix: readonly string[]): boolean {
  const spellsOut = (whole: CallPart) => !isSteered(part) || prefix.length === whole.words.length;
  if (startsWith(part, prefix)) return spellsOut(part);
  if (part.disguised || part.words.length === 0) return false;
  for (let outer = part.wrapper; outer; outer = outer.wrapper) {
    const start = outer.words.length - part.words.length;
    const isTail = part.words.every(
      (word, at) => outer.words[start + at]?.replace(/^\.\//, '') === word.replace(/^\.\//, ''),
    );
    if (isTail && prefix.length > start && startsWith(outer, prefix)) return spellsOut(outer);
  }
  return false;
}

/** Whether an argument chooses another program to run. A prefix must then spell out the whole command. */
export const isSteered = ({ effects }: CallPart): boolean => effects.some(({ steers }) => steers);
