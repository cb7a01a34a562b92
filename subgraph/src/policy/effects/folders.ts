import type { Folder, Places } from './places.ts';
import type { Arg } from './program.ts';

const MOST_FOLDERS = 4;
const LONGEST_FOLDER = 1024;

function union(...lists: (readonly Folder[])[]): readonly Folder[] {
  const all: Folder[] = [];
  for (const list of lists) for (const folder of list) if (!all.includes(folder)) all.push(folder);
  return all.length > MOST_FOLDERS ? [all[0] ?? null, null] : all;
}

/** The folders in which a script may be at some point. */
export interface Whereabouts {
  folders: readonly Folder[];
  /** Where it is if an earlier `cd` failed and the script went on. */
  fallbacks: readonly Folder[];
  /** Where a `cd` in the current `&&` list came from. Only what follows the list can run there. */
  leftBehind: readonly Folder[];
  previous: readonly Folder[];
}

export const startingIn = (folders: readonly Folder[], fallbacks: readonly Folder[]): Whereabouts => ({
  folders,
  fallbacks,
  leftBehind: [],
  previous: [null],
});

export function afterCd(from: Whereabouts, target: Arg, places: Places): Whereabouts {
  function follow(folder: Folder): Folder {
    const path = target.hidden ? null : places.resolve(target.text, folder);
    return path !== null && path.length <= LONGEST_FOLDER ? path : null;
  }
  const folders = target.text === '-' ? from.previous : union(from.folders.map(follow));
  const cannotFail = folders.every((folder) => folder === places.project || folder === places.cwd);
  return {
    folders,
    fallbacks: cannotFail
      ? []
      : union(from.fallbacks.map(follow)).filter((folder) => !folders.includes(folder)),
    leftBehind: cannotFail ? from.leftBehind : union(from.leftBehind, from.folders, from.fallbacks),
    previous: from.folders,
  };
}

/** Where the script is once it goes on whether or not the last commands succeeded. */
export const regardless = (at: Whereabouts): Whereabouts =>
  at.leftBehind.length === 0 ? at : { ...at, fallbacks: union(at.fallbacks, at.leftBehind), leftBehind: [] };

/** Where the script is when it may have come by either of two ways. */
export const eitherOf = (first: Whereabouts, second: Whereabouts): Whereabouts =>
  first === second
    ? first
    : {
        folders: union(first.folders, second.folders),
        fallbacks: union(first.fallbacks, second.fallbacks),
        leftBehind: union(first.leftBehind, second.leftBehind),
        previous: union(first.previous, second.previous),
      };
