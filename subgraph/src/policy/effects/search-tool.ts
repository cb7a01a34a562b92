// A coding agent's own search tool is `rg --hidden` by another name, so it is judged as that command would be.
import { posix } from 'node:path';
import { fieldValues } from '../field-values.ts';
import { isGlob } from '../glob.ts';
import { looksForCredentials, mayHoldMoreThanSource } from './families/credential-search.ts';
import { reachOf } from './families/file-filters.ts';
import type { Folder, Places } from './places.ts';
import { isMisspelt, searchOptionsOf, type SearchOptions } from './search-options.ts';

const FILTER = /^!|[*?{]/;
/** One text may hold several globs, with spaces or commas between them. A comma in braces separates nothing. */
const ONE_GLOB = /(?:\{[^{}]*\}|[^\s,])+/g;
const INSTALLED_PACKAGES = /\/(?:site-packages|dist-packages|node_modules)(?:\/|$)/;
/** Past this many roots, the folders in a glob are not tried below each. */
const MOST_ROOTS = 20;

interface SearchCall {
  tool: string;
  payload: unknown;
  /** The arguments that say where it searches. */
  reads: readonly string[];
  patterns: readonly string[];
}

export const textsAt = (field: string, payload: unknown): string[] =>
  fieldValues(field)(payload)
    .flat()
    .filter((value) => typeof value === 'string');

function rootsAndGlobs({ reads, payload }: SearchCall, { globField, splitsGlobs }: SearchOptions) {
  const given = reads.flatMap((field) =>
    textsAt(field, payload)
      .map((text) => text.trim())
      .filter(Boolean)
      .map((text) => ({ text, isFilter: field === globField || FILTER.test(text) })),
  );
  const roots = given.flatMap(({ text, isFilter }) => (isFilter ? [] : text));
  if (reads.some((field) => isMisspelt(field, payload))) return { roots: [...roots, '.'], globs: [] };
  // To a tool that takes one glob, all that follows a `!` is what to leave out.
  const split = (text: string) => (splitsGlobs || text[0] !== '!' ? (text.match(ONE_GLOB) ?? []) : [text]);
  const globs = given.flatMap(({ text, isFilter }) => (isFilter ? split(text) : []));
  return { roots: roots.length > 0 ? roots : ['.'], globs };
}

/** The patterns of a call that may print a line of a file such as `.env`. */
export function patternsForSecrets(call: SearchCall, places: Places, folder: Folder): string[] {
  const options = searchOptionsOf(call.tool, call.payload);
  const { namesOnly, ignoresCase = false, type } = options;
  if (namesOnly) return [];

  const { roots, globs } = rootsAndGlobs(call, options);
  // A file that is named in full is judged by its name, as every path is.
  if (globs.length > 0 && !globs.some((glob) => isGlob(glob) || /^!|\\/.test(glob))) return [];
  const reach = reachOf(typeof type === 'string' && type !== '' ? [type, ...globs] : globs);

  const mayHoldSecrets = (root: string) => {
    const path = places.resolve(root, folder) ?? root;
    const inner = places.inProject(path);
    if (inner !== null) return mayHoldMoreThanSource(inner);
    // Outside the project, a folder higher up may be called `src` and hold whole projects.
    return !INSTALLED_PACKAGES.test(path) && mayHoldMoreThanSource(posix.basename(path));
  };
  const isReached = (root: string) =>
    reach.some((below) => roots.length > MOST_ROOTS || mayHoldSecrets(`${root}/${below}`));
  if (!roots.some((root) => mayHoldSecrets(root) && isReached(root))) return [];
  return call.patterns.filter((text) => looksForCredentials({ text }, ignoresCase));
}
