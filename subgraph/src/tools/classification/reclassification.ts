import { ApiError } from '../../platform/errors.ts';
import { CATEGORIES, CATEGORY_IDS, namesCategory, type Category } from '../../policy/categories.ts';
import { isGlob } from '../../policy/glob.ts';
import { decidingRung } from '../../policy/ladder.ts';
import { isAbove } from '../../policy/rungs.ts';
import type { Snapshot } from '../../settings/snapshot.ts';

/** A tool's categories before and after a change. */
type Move = [was: readonly Category[], is: readonly Category[]];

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
    before.classify(name)?.categories ?? [],
    after.classify(name)?.categories ?? [],
  ]);
  // Without `*_delete`, `files_delete` is left to `files_*`, though no entry names it.
  const globs = later.filter(({ pattern }) => isGlob(pattern));
  const uncovered = earlier
    .filter(({ pattern }) => isGlob(pattern) && !globs.some((glob) => glob.pattern === pattern))
    .flatMap((removed) =>
      globs
        .filter(({ pattern }) => mayOverlap(removed.pattern, pattern))
        .map(({ category }): Move => [[removed.category], [category]]),
    );
  return [...named, ...uncovered].filter(([was, is]) => was.join() !== is.join());
}

/** The categories to type if a classified tool's rung rises, for the workspace or any agent. */
function categoriesToConfirm(before: Snapshot, after: Snapshot): Category[] {
  const raised = new Set<Category>();
  for (const [was, is] of movesOf(before, after)) {
    for (const agentId of [null, ...after.agents.keys()]) {
      const [from, to] = [decidingRung(before, was, agentId), decidingRung(after, is, agentId)];
      const rung = to?.rung ?? (after.unclassified === 'WARN' ? 'AUTO' : 'OFF');
      if (from && isAbove(rung, from.rung)) raised.add((to ?? from).category);
    }
  }
  return CATEGORY_IDS.filter((category) => raised.has(category));
}

/** Changing a tool's category must not be a quiet way round the ladder. */
export function confirmReclassification(
  before: Snapshot,
  after: Snapshot,
  typed: string | null | undefined,
): void {
  // A manifest can move tools into several categories at once.
  const categories = categoriesToConfirm(before, after);
  const names = typed?.split(';') ?? [];
  if (categories.every((category) => names.some((one) => namesCategory(one, category)))) return;
  const name = categories.map((category) => CATEGORIES[category].name).join('; ');
  throw new ApiError('CONFIRMATION_REQUIRED', `This raises the rung of a tool. Type "${name}" to confirm.`, {
    confirmName: name,
  });
}
