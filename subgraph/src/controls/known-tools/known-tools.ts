import type { Category } from '../../policy/categories.ts';
import { isGlob } from '../../policy/glob.ts';
import { LIST_ROLES, SINGLE_ROLES } from '../../policy/roles.ts';
import { compileRule } from '../../policy/rules.ts';
import type { Snapshot } from '../../settings/snapshot.ts';

/** Every tool with a category that is named exactly, by a classification, a manifest or a connection. */
export function knownTools({ classificationSources, routes, classify }: Snapshot) {
  const { builtIn, owner, manifests } = classificationSources;
  const named = [...builtIn, ...owner, ...manifests].map(({ pattern }) => pattern);
  return [...new Set([...named.filter((pattern) => !isGlob(pattern)), ...routes.keys()])]
    .toSorted()
    .flatMap((name) => {
      const classification = classify(name);
      return classification ? [{ name, ...classification }] : [];
    });
}

/** The part of a rule that says which calls it looks at, and where. */
export interface RuleReach {
  tools: string;
  field: string;
  category: Category | null;
}

const firstKey = (field: string) => field.split('.')[0]!.trim().toLowerCase();

/**
 * The known tools that a rule covers, and that are not known to send any of its fields. `listedArguments`
 * gives the arguments in a tool's definition, or undefined if it has no definition that lists them.
 */
export function toolsLackingField(
  settings: Snapshot,
  reach: RuleReach,
  listedArguments: (tool: string) => string[] | undefined,
): string[] {
  const wanted = new Set(reach.field.split(',').map(firstKey));
  const namedByOwner = new Set(reach.tools.split(',').map((tool) => tool.trim().toLowerCase()));
  const rule = compileRule({
    ...reach,
    name: '',
    kind: 'MAX_AMOUNT',
    effect: 'REFUSE',
    values: [],
    maxAmount: 0,
  });
  return knownTools(settings).flatMap(({ name, categories, roles }) => {
    if (!rule.appliesTo(name, categories)) return [];
    const declared = roles.flatMap((set) =>
      [...SINGLE_ROLES, ...LIST_ROLES].flatMap((role) => set[role] ?? []),
    );
    const listed = listedArguments(name);
    // An owner who names a tool knows its arguments better than Handrail does when it knows none.
    if (!listed && declared.length === 0 && namedByOwner.has(name.toLowerCase())) return [];
    return [...declared, ...(listed ?? [])].some((field) => wanted.has(firstKey(field))) ? [] : [name];
  });
}
