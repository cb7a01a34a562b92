import type { LadderRowFragment, Rung } from '../../generated/graphql.ts';
import { isAbove } from './rung-status.ts';

/** One rung's length of a category's rail: filled as far as the current rung, and ended by a bar at the ceiling. */
export function RailSegment({ entry, rung }: { entry: LadderRowFragment; rung: Rung }) {
  if (isAbove(rung, entry.ceiling)) return <span aria-hidden className="block h-5" />;
  const fill =
    entry.rung === 'OFF' ? 'border-ink bg-ink ring-ink/15' : 'border-accent bg-accent ring-accent/20';
  const isReached = !isAbove(rung, entry.rung);
  const stop =
    rung === entry.rung
      ? `size-4 ring-4 ${fill}`
      : isReached
        ? `size-2.5 ${fill}`
        : 'size-2.5 border-edge bg-surface';
  return (
    <span aria-hidden className="flex h-5 w-full items-center">
      <span className={`h-[3px] flex-1 ${rung === 'OFF' ? '' : isReached ? 'bg-accent' : 'bg-line'}`} />
      {(rung !== 'DRAFT' || entry.draftable) && <span className={`relative rounded-full border-2 ${stop}`} />}
      <span className={`h-[3px] flex-1 ${isAbove(entry.rung, rung) ? 'bg-accent' : 'bg-line'}`} />
      {rung === entry.ceiling && <span className="-ms-[3px] h-4 w-[3px] rounded-full bg-brass" />}
    </span>
  );
}
