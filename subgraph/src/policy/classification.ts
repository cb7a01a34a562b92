import type { Category } from './categories.ts';
import { isGlob, textMatcher } from './glob.ts';
import { rememberByName } from './remember.ts';
import { distinctRoles, type ToolRoles } from './roles.ts';

export interface ToolEntry {
  pattern: string;
  category: Category;
  cost: number;
  roles?: ToolRoles | null;
}

export interface Classification {
  categories: readonly Category[];
  cost: number;
  /** Every set of roles that is declared for the tool. A call is read under each. */
  roles: readonly ToolRoles[];
}

/** Gives the categories that a tool has by its name. Arguments can only tighten: they add to these. */
export type Classifier = (tool: string) => Classification | null;

export interface ClassificationSources {
  builtIn: readonly ToolEntry[];
  owner: readonly ToolEntry[];
  manifests: readonly ToolEntry[];
}

function combine(entries: readonly ToolEntry[]): Classification | null {
  if (entries.length === 0) return null;
  return {
    categories: [...new Set(entries.map((entry) => entry.category))],
    cost: Math.max(...entries.map((entry) => entry.cost)),
    roles: entries.flatMap((entry) => entry.roles ?? []),
  };
}

function compileSource(entries: readonly ToolEntry[]): Classifier {
  const exact = new Map<string, ToolEntry[]>();
  for (const entry of entries) exact.set(entry.pattern, [...(exact.get(entry.pattern) ?? []), entry]);
  const patterns = entries
    .filter((entry) => isGlob(entry.pattern))
    .map((entry) => ({ ...entry, matches: textMatcher([entry.pattern]) }));
  return (tool) => combine(exact.get(tool) ?? patterns.filter((entry) => entry.matches(tool)));
}

export function compileClassifier(sources: ClassificationSources): Classifier {
  const builtIn = compileSource(sources.builtIn);
  const owner = compileSource(sources.owner);
  const manifests = compileSource(sources.manifests);
  return rememberByName((tool) => {
    const [fixed, owned, listed] = [builtIn(tool), owner(tool), manifests(tool)];
    const first = fixed ?? owned ?? listed;
    return (
      first && {
        categories: first.categories,
        // An owner may price a built-in tool, but not move it to another category.
        cost: Math.max(first.cost, owned?.cost ?? 0),
        // Roles add up, so that giving a tool another category does not stop its calls from being read.
        roles: distinctRoles([fixed, owned, listed].flatMap((found) => found?.roles ?? [])),
      }
    );
  }, 4096);
}
