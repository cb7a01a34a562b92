import type { CallPart } from './effects/parts.ts';
import { isSteered } from './effects/prefix.ts';
import { readCall } from './effects/read-call.ts';

/** A word that could be a subcommand or the name of a script, as in `npm run docs:api`. */
const NAME = /^[a-z][\w:-]*$/i;
const MOST_NAMES = 2;
const PLAIN = /^[\w@%+=:,./-]+$/;

const quoted = (word: string) => (PLAIN.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

/** The words as a person would type them into a shell. */
export const typedWords = (words: readonly string[]): string => words.map(quoted).join(' ');

/** Whether a word is one of the files that the part reads or changes, or with `run`, one that it runs. */
const isFile = ({ paths }: CallPart, word: string, run: boolean) =>
  paths.some(
    ({ path, access }) =>
      access !== 'mention' &&
      (access === 'run') === run &&
      `/${path}`.endsWith(`/${word.replace(/^\.\//, '')}`),
  );

/** Whether the part is a plain use of a tool such as `ls` or `grep`, whose name says what it does. */
function isFileTool(part: CallPart): boolean {
  if (!part.everyday) return false;
  // Such a tool takes any word for a file, where another would take it for a subcommand or a script.
  const { parts, everyday } = readCall({ shell: 'command' }, { command: [part.words[0], 'p', 'file'] });
  const { paths } = parts[0]!;
  return (
    everyday &&
    paths.every(({ access }) => access !== 'run') &&
    paths.some(({ path, access }) => path === 'file' && access !== 'mention')
  );
}

/** How many of a part's words say what it does: its program, then any script, subcommands or task. */
function namingLength(part: CallPart): number {
  const { words, operands, code, known } = part;
  if (isSteered(part)) return words.length;
  if (known && isFileTool(part)) return 1;
  let end = words[0]!.includes('/') ? 1 : 0;
  let names = 0;
  for (const operand of operands) {
    const isScript = isFile(part, operand, true);
    if (!isScript && (names++ === MOST_NAMES || !NAME.test(operand) || isFile(part, operand, false))) break;
    end = words.indexOf(operand, Math.max(end, 1)) + 1;
    if (end === 0 || isScript) break;
  }
  // A shorter prefix of a command that is given code would cover any code.
  return end === 0 || (code.length > 0 && !part.everyday) ? words.length : end;
}

/** The words that name a part. They include any wrapper that needs a permission too, as in `ssh build make docs`. */
export function narrowPrefix(part: CallPart): readonly string[] {
  const unnamed = part.words.length - namingLength(part);
  let named = part;
  for (let outer = part.wrapper; outer && outer.words.at(-1) === part.words.at(-1); outer = outer.wrapper) {
    if (!outer.inert && outer.words.length > part.words.length) named = outer;
  }
  return named.words.slice(0, named.words.length - unnamed);
}
