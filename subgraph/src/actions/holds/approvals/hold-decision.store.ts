import { v7 } from 'uuid';
import { actorOf, type SafetyActor } from '../../../callers/actor.type.ts';
import type { Queryable } from '../../../platform/database/sql.ts';
import type { Transaction } from '../../../platform/database/transaction.ts';
import type { DecisionKind } from '../../../policy/approvals.ts';
import type { HeldAction } from '../held-action.entity.ts';
import type { HoldDecision, Lapse } from './hold-decision.entity.ts';

const OF_HOLDS = {
  name: 'hold-decisions',
  text: `select held_action_id, kind, digest, decided_by, decided_at, lapsed from hold_decision
         where held_action_id = any($1) order by decided_at, id`,
};

const INSERT = {
  name: 'insert-decision',
  text: `insert into hold_decision (id, workspace_id, held_action_id, kind, digest, decided_by, decided_at)
         values ($1, $2, $3, $4, $5, $6, $7) returning *`,
};

const LAPSE = `
  update hold_decision set lapsed = $2 where held_action_id = any($1) and kind = 'APPROVE' and lapsed is null
    and ($3::text is null or decided_by ->> 'id' = $3) returning held_action_id`;

const APPROVED_BY = `
  select distinct h.id from held_action h join hold_decision d on d.held_action_id = h.id
  where h.workspace_id = $1 and h.state in ('WAITING', 'APPROVED') and d.lapsed is null and d.decided_by ->> 'id' = $2`;

/** Returns each hold's decisions, oldest first, in the order of the ids. */
export async function readDecisions(database: Queryable, ids: readonly string[]): Promise<HoldDecision[][]> {
  const byHold = new Map(ids.map((id) => [id, [] as HoldDecision[]]));
  for (const row of await database.query<HoldDecision>(OF_HOLDS, [ids]))
    byHold.get(row.heldActionId)!.push(row);
  return ids.map((id) => byHold.get(id)!);
}

/** Stores a decision about the hold's present version. The hold must be locked. */
export async function insertDecision(
  tx: Transaction,
  { id, workspaceId, digest, readAt }: HeldAction,
  kind: DecisionKind,
  person: SafetyActor,
): Promise<HoldDecision> {
  const values = [v7(), workspaceId, id, kind, digest, actorOf(person), readAt];
  return (await tx.query<HoldDecision>(INSERT, values))[0]!;
}

/** Ends the approvals of locked holds for good: one person's, or else everyone's. Says whether there were any. */
export async function lapseApprovals(
  tx: Transaction,
  holds: readonly HeldAction[],
  why: Lapse,
  personId: string | null = null,
): Promise<boolean> {
  if (holds.length === 0) return false;
  return (await tx.query(LAPSE, [holds.map(({ id }) => id), why, personId])).length > 0;
}

export async function findOpenHoldIdsApprovedBy(
  database: Queryable,
  workspaceId: string,
  personId: string,
): Promise<string[]> {
  return (await database.query<{ id: string }>(APPROVED_BY, [workspaceId, personId])).map(({ id }) => id);
}
