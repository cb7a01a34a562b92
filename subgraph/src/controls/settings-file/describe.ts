import type { Snapshot } from '../../settings/snapshot.ts';
import type { Change, Changes } from './changes.ts';
import { EFFECT_OF } from './effects.ts';
import type { Plan } from './plan.ts';
import { linesOfEntry } from './print.ts';
import { SECTIONS, type SettingsChange } from './settings-file.types.ts';

/** With more unchanged lines than this, only the changed ones are shown. */
const MAX_CONTEXT = 10;

function linesOf({ before, after }: Change<object>): Pick<SettingsChange, 'kept' | 'removed' | 'added'> {
  const [was, is] = [new Set(linesOfEntry(before)), new Set(linesOfEntry(after))];
  const kept = [...is].filter((line) => was.has(line));
  // If no line differs, a list has changed its order.
  if (kept.length === was.size && kept.length === is.size)
    return { kept: [], removed: [...was], added: [...is] };
  return {
    kept: kept.length > MAX_CONTEXT ? [] : kept,
    removed: [...was].filter((line) => !is.has(line)),
    added: [...is].filter((line) => !was.has(line)),
  };
}

export function describeChanges({ changes, after }: Plan, before: Snapshot): SettingsChange[] {
  const describe = <Section extends keyof Changes>(section: Section) =>
    changes[section].map((change: Changes[Section][number]): SettingsChange => ({
      section,
      name: change.name,
      kind: change.before && change.after ? 'CHANGED' : change.after ? 'ADDED' : 'REMOVED',
      effect: EFFECT_OF[section](change, before, after),
      ...linesOf(change),
    }));
  return SECTIONS.flatMap(describe);
}
