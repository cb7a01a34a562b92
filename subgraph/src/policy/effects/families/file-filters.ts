// A search's globs and types of file decide whether it reaches a file of secrets, and in which folders.
import { choicesAt } from '../../glob-automaton.ts';
import { textMatcher } from '../../glob.ts';

const SETTINGS_FILE = /\*$|\b(?:env|json|ya?ml|toml|ini|config|all)\b/;
const LEAVES_OUT_ENV = /^!\*?\.env\*$/;
/** The names that a glob is tried against, since the files themselves cannot be seen. */
const ENV_FILES = [
  '.env',
  ...'local production prod development dev staging test bak backup production.local'
    .split(' ')
    .map((ending) => `.env.${ending}`),
];
const LITERAL_FOLDERS = /^(?:[^*?[{\\/~][^*?[{\\/]*\/)*/;
const NUMBER_RANGE = /\{\w+\.\.\w+\}/g;

// What is past a limit is taken to reach every file.
const LONGEST_GLOB = 255;
const MOST_FILTERS = 64;
const MOST_CHOICES = 8;

/** The globs that the first braces stand for, since each may name other folders. */
function choicesOf(given: string): string[] {
  if (given.length > LONGEST_GLOB) return ['*'];
  const glob = given.replace(NUMBER_RANGE, '*');
  const start = glob.indexOf('{');
  const braces = start >= 0 && glob.includes('/', start) ? choicesAt(glob, start) : null;
  if (!braces || braces.choices.length > MOST_CHOICES) return [glob];
  return braces.choices.map((choice) => glob.slice(0, start) + choice + glob.slice(braces.end));
}

function matchesEnvFile(glob: string): boolean {
  const name = glob.slice(glob.lastIndexOf('/') + 1);
  // After a slash in braces, the file's name cannot be told.
  if (/^[^{]*\}/.test(name)) return true;
  // The ending rules most globs out, which saves compiling them.
  const ending = name
    .split(/[*?\]}]/)
    .at(-1)!
    .toLowerCase();
  const files = ENV_FILES.filter((file) => file.endsWith(ending));
  if (files.length === 0) return false;
  return files.some(textMatcher([name], { ignoreCase: true }));
}

/** Whether a glob asks for a file such as `.env.local`. */
export const takesInEnvFile = (glob: string): boolean =>
  !glob.startsWith('!') && choicesOf(glob).some(matchesEnvFile);

/**
 * Where below its root a search may reach a file of secrets, as globs such as `config/*`. Filters are types of file,
 * then globs in the order given. One that starts with `!` leaves files out, until a later one takes them in again.
 */
export function reachOf(filters: readonly string[]): string[] {
  if (filters.length > MOST_FILTERS) return ['*'];
  const leftOutAt = filters.findLastIndex((text) => LEAVES_OUT_ENV.test(text));
  const only = filters.slice(leftOutAt + 1).filter((text) => !text.startsWith('!'));
  if (only.length === 0) return leftOutAt < 0 ? ['*'] : [];
  const reaching = only
    .flatMap(choicesOf)
    .filter((glob) => (leftOutAt < 0 && SETTINGS_FILE.test(glob)) || matchesEnvFile(glob));
  return [...new Set(reaching.map((glob) => `${LITERAL_FOLDERS.exec(glob)![0]}*`))];
}
