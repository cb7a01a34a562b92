// A coding agent's own search tool is `rg --hidden` by another name, so it is judged as that command would be.
import { posix } from 'node:path';
import { fieldValues } from '../field-values.ts';
import {
  keepsToOtherFiles,
  looksForCredentials,
  mayHoldMoreThanSource,
} from './families/credential-search.ts';
import type { Folder, Places } from './places.ts';

const FILTER = /^!|[*?{]/;
/** One text may hold several globs, with spaces or commas between them. A comma in braces separates nothing. */
const ONE_GLOB = /(?:\{[^{}]*\}|[^\s,])+/g;

/** The patterns of a call that may print a line of a file such as `.env`. */
export function patternsForSecrets(
  search: string,
  reads: readonly string[],
  payload: unknown,
  places: Places,
  folder: Folder,
): string[] {
  const has = (field: string, ...values: unknown[]) =>
    fieldValues(field)(payload).some((value) => values.includes(value));
  const textsAt = (field: string) =>
    fieldValues(field)(payload)
      .flat()
      .filter((value) => typeof value === 'string');
  // These options, `type` and `-i` are named as the agents name them.
  if (has('output_mode', 'files_with_matches', 'count') || has('names_only', true)) return [];

  const given = reads.flatMap(textsAt).map((text) => text.trim());
  const globs = given.filter((text) => FILTER.test(text)).flatMap((text) => text.match(ONE_GLOB) ?? []);
  if (keepsToOtherFiles([...globs, ...textsAt('type').filter(Boolean)])) return [];

  const roots = given.filter((text) => text !== '' && !FILTER.test(text));
  const mayHoldSecrets = (root: string) => {
    const path = places.resolve(root, folder) ?? root;
    // Outside the project, a folder higher up may be called `src` and hold whole projects.
    return mayHoldMoreThanSource(places.inProject(path) ?? posix.basename(path));
  };
  if (!(roots.length > 0 ? roots : ['.']).some(mayHoldSecrets)) return [];
  return textsAt(search).filter((text) => {
    const plain = text.replace(/^\(\?i\)/, '');
    return looksForCredentials({ text: plain }, plain !== text || has('-i', true));
  });
}
