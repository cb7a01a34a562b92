import type { Queryable } from '../../platform/database/sql.ts';
import { ACTIVITY_KINDS, type ActivityKind } from '../activity/activity-kinds.ts';
import type { Activity } from '../activity/activity.entity.ts';
import type { ActionReceipt } from '../receipts/action-receipt.entity.ts';
import type { Refusal } from '../refusals/refusal.entity.ts';
import type { SealedDetails } from './details.ts';
import { kindOfActivity, type HistoryKind } from './history-kinds.ts';

export interface HistorySearch {
  workspaceId: string;
  kinds: readonly HistoryKind[];
  activityKinds: readonly ActivityKind[] | null;
  agentId: string | null;
  runId: string | null;
  tool: string | null;
  personId: string | null;
  from: Date | null;
  to: Date | null;
  /** The last entry of the previous page. */
  before: { createdAt: Date; id: string } | null;
  limit: number;
}

// The statements have no name, so PostgreSQL plans each with its values, and picks the index of the filter that is set.
const NEWEST = `($2::text is null or agent_id = $2) and ($3::text is null or run_id = $3) and ($4::text is null or tool = $4)
  and ($5::timestamptz is null or created_at >= $5) and ($6::timestamptz is null or created_at <= $6)
  and ($7::timestamptz is null or created_at <= $7 and (created_at < $7 or id < $8::uuid))
  order by created_at desc, id desc limit $9`;

const RECEIPTS = `select * from action_receipt where workspace_id = $1 and ${NEWEST}`;
const REFUSALS = `select * from refusal where workspace_id = $1 and outcome = any($10) and ${NEWEST}`;

const activityOf = (owner: string) => `(select * from activity where ${owner} and kind = any($10)
  and ($11::text is null or actor is not null and actor ->> 'id' = $11) and ${NEWEST})`;

// The workspace's entries and the operator's are read apart, because one `or` would sort the whole history.
const ACTIVITY = `${activityOf('workspace_id = $1')} union all ${activityOf('workspace_id is null')}`;

/** Reads up to `limit` of the newest matching rows from each of the record's tables. */
export function findNewest(database: Queryable, search: HistorySearch) {
  const { workspaceId, kinds, agentId, runId, tool, personId, from, to, before, limit } = search;
  const values = [workspaceId, agentId, runId, tool, from, to, before?.createdAt, before?.id, limit];
  const showsCalls = (kind: HistoryKind) =>
    personId === null && !search.activityKinds && kinds.includes(kind);
  const outcomes = [showsCalls('WAITED') ? ['HOLD'] : [], showsCalls('REFUSED') ? ['REFUSE'] : []].flat();
  const activityKinds = (search.activityKinds ?? ACTIVITY_KINDS).filter((kind) =>
    kinds.includes(kindOfActivity(kind)),
  );
  return Promise.all([
    showsCalls('WENT_AHEAD') ? database.query<ActionReceipt>(RECEIPTS, values) : [],
    outcomes.length > 0 ? database.query<Refusal>(REFUSALS, [...values, outcomes]) : [],
    activityKinds.length > 0 ? database.query<Activity>(ACTIVITY, [...values, activityKinds, personId]) : [],
  ]);
}

export type CallOfHold = SealedDetails & { id: string; holdId: string; source: 'action_receipt' | 'refusal' };

const CALLS_OF_HOLDS = `
  select id, id as hold_id, 'action_receipt' as source, sealed_details, details_digest
  from action_receipt where workspace_id = $1 and id = any($2::uuid[])
  union all
  select held.* from unnest($2::uuid[]) hold (id), lateral (
    select id, held_action_id, 'refusal', sealed_details, details_digest from refusal
    where workspace_id = $1 and held_action_id = hold.id and outcome = 'HOLD' limit 1) held`;

/** Finds what these held actions were when they were held, and when they began. */
export async function findCallsOfHolds(database: Queryable, workspaceId: string, holdIds: string[]) {
  return holdIds.length > 0 ? database.query<CallOfHold>(CALLS_OF_HOLDS, [workspaceId, holdIds]) : [];
}
