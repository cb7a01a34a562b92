import { ApiError } from '../../platform/errors.ts';
import { CATEGORIES, CATEGORY_IDS, namesCategory, type Category } from '../../policy/categories.ts';
import type { Classification, ToolEntry } from '../../policy/classification.ts';
import { isGlob } from '../../policy/glob.ts';
import { decidingRung } from '../../policy/ladder.ts';
import { coversRoles } from '../../policy/roles.ts';
import { isAbove } from '../../policy/rungs.ts';
import type { Snapshot } from '../../settings/snapshot.ts';

type Standing = Pick<Classification, 'categories' | 'roles'>;

/** A tool's categories and roles before and after a change. */
type Move = [was: Standing, is: Standing];

const UNCLASSIFIED: Standing = { categories: [], roles: [] };
const standingOf = ({ category, roles }: ToolEntry): Standing => ({
  categories: [category],
  roles: roles ? [roles] : [],
});
const losesRoles = ([was, is]: Move) => !was.roles.every((roles) => coversRoles(is.roles, roles));

const entriesOf = ({ classificationSources: { builtIn, owner, manifests } }: Snapshot) => [
  ...builtIn,
  ...owner,
  ...manifests,
];

/** False only when the fixed start or end of two globs rules out a name that matches both. */
function mayOverlap(a: string, b: string): boolean {
  const [first, second] = [a.split(/[*?[\]{}]/), b.split(/[*?[\]{}]/)];
  const [startA, startB, endA, endB] = [first[0]!, second[0]!, first.at(-1)!, second.at(-1)!];
  return (
    (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA))
  );
}

function movesOf(before: Snapshot, after: Snapshot): Move[] {
  const [earlier, later] = [entriesOf(before), entriesOf(after)];
  // A glob's own text stands in for the tools that it matches.
  const named = [...new Set([...earlier, ...later].map(({ pattern }) => pattern))].map((name): Move => [
    before.classify(name) ?? UNCLASSIFIED,
    after.classify(name) ?? UNCLASSIFIED,
  ]);
  // Without `*_delete`, `files_delete` is left to `files_*`, though no entry names it.
  const globs = later.filter(({ pattern }) => isGlob(pattern));
  const uncovered = earlier
    .filter(({ pattern }) => isGlob(pattern) && !globs.some((glob) => glob.pattern === pattern))
    .flatMap((removed) =>
      globs
        .filter(({ pattern }) => mayOverlap(removed.pattern, pattern))
        .map((glob): Move => [standingOf(removed), standingOf(glob)]),
    );
  return [...named, ...uncovered].filter(
    (move) => move[0].categories.join() !== move[1].categories.join() || losesRoles(move),
  );
}

/** The categories to type: where a tool's rung rises for the workspace or any agent, and where it loses a role. */
function loosenings(before: Snapshot, after: Snapshot) {
  const [raised, unread] = [new Set<Category>(), new Set<Category>()];
  for (const move of movesOf(before, after)) {
    const [was, is] = move;
    const readsLess = losesRoles(move);
    for (const agentId of [null, ...after.agents.keys()]) {
      const from = decidingRung(before, was.categories, agentId);
      const to = decidingRung(after, is.categories, agentId);
      const rung = to?.rung ?? (after.unclassified === 'WARN' ? 'AUTO' : 'OFF');
      if (from && isAbove(rung, from.rung)) raised.add((to ?? from).category);
      if (from && readsLess && rung !== 'OFF') unread.add((to ?? from).category);
    }
  }
  return { raised, unread };
}

export function categoriesToConfirm(before: Snapshot, after: Snapshot): Category[] {
  const { raised, unread } = loosenings(before, after);
  return [...raised, ...unread];
}

/** Changing a tool's category or roles must not be a quiet way round the ladder. */
export function confirmReclassification(
  before: Snapshot,
  after: Snapshot,
  typed: string | null | undefined,
): void {
  // A manifest can move tools into several categories at once.
  const { raised, unread } = loosenings(before, after);
  const categories = CATEGORY_IDS.filter((category) => raised.has(category) || unread.has(category));
  const names = typed?.split(';') ?? [];
  if (categories.every((category) => names.some((one) => namesCategory(one, category)))) return;
  const name = categories.map((category) => CATEGORIES[category].name).join('; ');
  const effect =
    raised.size > 0 ? 'raises the rung of a tool' : "stops Handrail from reading a tool's arguments";
  throw new ApiError('CONFIRMATION_REQUIRED', `This ${effect}. Type "${name}" to confirm.`, {
    confirmName: name,
  });
}
