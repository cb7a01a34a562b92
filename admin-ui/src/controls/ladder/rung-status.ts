import { graphql } from '../../generated/index.ts';
import type { LadderRowFragment, Rung } from '../../generated/graphql.ts';
import { RUNGS } from '../../terms/values.ts';

graphql(`
  fragment LadderRow on LadderEntry {
    category
    rung
    decidedBy
    ceiling
    draftable
    version
  }
`);

export const isAbove = (rung: Rung, other: Rung) => RUNGS.indexOf(rung) > RUNGS.indexOf(other);

/** What a cell says about itself. The server decides again when a change is sent. */
export function rungStatus(entry: LadderRowFragment, rung: Rung, workspaceRung: Rung | undefined) {
  const isOffered = (candidate: Rung) => candidate !== 'DRAFT' || entry.draftable;
  if (rung === entry.rung) return 'current';
  if (isAbove(rung, entry.ceiling)) return 'aboveCeiling';
  if (!isOffered(rung)) return 'notOffered';
  if (workspaceRung && isAbove(rung, workspaceRung)) return 'aboveWorkspace';
  if (rung === 'AUTO' && (entry.decidedBy === 'GUARDRAILS' || entry.decidedBy === 'SAFE_MODE'))
    return 'capped';
  const skips = RUNGS.some((step) => isOffered(step) && isAbove(step, entry.rung) && isAbove(rung, step));
  return skips ? 'later' : 'available';
}

export type RungStatus = ReturnType<typeof rungStatus>;
