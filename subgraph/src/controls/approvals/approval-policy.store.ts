import type { Queryable } from '../../platform/database/sql.ts';

/** SQL for the approval policies in the settings snapshot of the workspace `$1`. */
export const POLICIES_IN_SNAPSHOT = `
  select id, name, category, tools, agent_id as "agentId", above_amount as "aboveAmount", amount_field as "amountField",
    approvals, approver_ids as "approverIds", allow_edits as "allowEdits", remind_after_minutes as "remindAfterMinutes",
    escalate_after_minutes as "escalateAfterMinutes", escalate_to_ids as "escalateToIds", deadline_minutes as "deadlineMinutes"
  from approval_policy where workspace_id = $1 order by id`;

// A deadline is a step at minute 0, so that it is applied to a hold that has come back to wait.
const DUE = `
  with steps as (
    select distinct workspace_id, minutes from approval_policy,
      unnest(array[remind_after_minutes, escalate_after_minutes, deadline_minutes * 0]) minutes where minutes is not null)
  select workspace_id, array_agg(id) as ids from (
    select distinct h.workspace_id, h.id from steps s join held_action h using (workspace_id)
    where h.state = 'WAITING' and h.closed_at is null and h.expires_at > now()
      and s.minutes > coalesce(h.reminded_minutes, -1) and h.held_at + make_interval(mins => s.minutes) <= now()
    limit 200) due
  group by workspace_id`;

/** Lists a batch of the waiting holds that have passed a minute at which some policy of their workspace acts. */
export const listHoldsDueAReminder = (database: Queryable) =>
  database.query<{ workspaceId: string; ids: string[] }>(DUE);
