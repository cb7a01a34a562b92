import { actorOf } from '../../callers/actor.type.ts';
import type { Person } from '../../callers/person.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { ActivityKind } from '../../record/activity/activity-kinds.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { HeldAction } from './held-action.entity.ts';

export function recordDecision(
  tx: Transaction,
  person: Person,
  hold: HeldAction,
  kind: ActivityKind,
  verb: string,
  extra: { before?: object; note?: string | null } = {},
) {
  const { id, tool, agentId, digest, edited, staleReason, state, decisionNote } = hold;
  const after = { tool, agentId, digest, edited, staleReason, state };
  recordActivity(tx, person, {
    kind,
    subjectId: id,
    runId: hold.runId,
    summary: `${verb} ${tool} for ${agentId}.`,
    after,
    note: decisionNote,
    ...extra,
  });
}

export const decidedNow = (person: Person, hold: HeldAction) => ({
  decidedBy: actorOf(person),
  decidedAt: hold.readAt,
});
