import type { Queryable } from '../../platform/database/sql.ts';
import type { Category } from '../../policy/categories.ts';
import type { PermissionSubject } from '../../policy/permissions.ts';
import { RECORD_DAYS } from '../../policy/readiness.ts';
import type { Outcome } from './settings-file.types.ts';

/** The activity log keeps what an older proposal changed. */
export async function keepNewestClosed(
  database: Queryable,
  workspaceId: string,
  count: number,
): Promise<void> {
  await database.query(
    `delete from settings_proposal where id in (
       select id from settings_proposal where workspace_id = $1 and state <> 'OPEN' order by id desc offset $2)`,
    [workspaceId, count],
  );
}

const SINCE = `now() - interval '${RECORD_DAYS} days'`;
const RECENT_HOLDS = `workspace_id = $1 and rung <> 'AUTO' and held_at > ${SINCE}`;
const OVERRULED = `edited or state in ('REJECTED', 'WITHDRAWN')`;

interface PastHold {
  id: string;
  agentId: string;
  runId: string | null;
  missionId: string | null;
  tool: string;
  cost: number;
  overruled: boolean;
}

/** The newest small holds whose stored payload is still the one that the agent asked with. */
export const listReplayableHolds = (
  database: Queryable,
  workspaceId: string,
  limit: number,
  maxBytes: number,
) =>
  database.query<PastHold>(
    `select id, agent_id, run_id, mission_id, tool, cost, ${OVERRULED} as overruled from held_action
     where ${RECENT_HOLDS} and not edited and content_bytes <= $3 order by id desc limit $2`,
    [workspaceId, limit, maxBytes],
  );

export interface PastCalls {
  agentId: string;
  tool: string;
  categories: Category[];
  was: Outcome;
  heldByRule: boolean;
  /** The permissions that let them through. */
  permissions: (PermissionSubject & { id: string })[];
  /** False if what refused them cannot be judged again from the record. */
  isReplayable: boolean;
  count: number;
  overruled: number;
  /** How many calls there are in all the groups, listed or not. */
  total: number;
}

const PAST_CALLS = `
  select agent_id, tool, categories, was, held_by_rule, permissions, is_replayable, count(*)::int as count,
    count(*) filter (where overruled)::int as overruled, (sum(count(*)) over ())::int as total
  from (
    select agent_id, tool, categories, 'ALLOW' as was, false as held_by_rule, permissions, true as is_replayable, false as overruled
    from action_receipt where workspace_id = $1 and not held and created_at > ${SINCE}
    union all
    select agent_id, tool, categories, 'HOLD', held_by_rule, '[]', true, ${OVERRULED}
    from held_action where ${RECENT_HOLDS} and id <> all($2::uuid[])
    union all
    select agent_id, tool, array_remove(array[category], null), 'REFUSE', false, '[]',
      reason in ('RUNG_OFF', 'CEILING_REFUSED', 'GRANT_DENIED', 'UNCLASSIFIED_ACTION'), false
    from refusal where workspace_id = $1 and outcome = 'REFUSE' and held_action_id is null
      and agent_id is not null and tool is not null and created_at > ${SINCE}
  ) calls group by 1, 2, 3, 4, 5, 6, 7 order by is_replayable desc, count desc limit $3`;

/** Groups the recent calls, less the holds of these ids, by all that the record says of them. The largest come first. */
export const groupPastCalls = (
  database: Queryable,
  workspaceId: string,
  exceptIds: string[],
  limit: number,
) => database.query<PastCalls>(PAST_CALLS, [workspaceId, exceptIds, limit]);
