import type { Reach } from '../callers/caller.ts';
import type { Topic } from '../platform/changes.ts';
import type { Platform } from '../platform/platform.ts';
import { watch } from '../platform/watch.ts';
import type { SafetyOverview } from './overview.type.ts';

export const WORKSPACE_TOPICS: Topic[] = [
  'SETTINGS',
  'PAUSE',
  'HELD_ACTIONS',
  'RUNS',
  'REFUSALS',
  'ESCALATIONS',
  'ACTIVITY',
  'ACCESS',
  'NOTIFICATIONS',
];

const count = (table: string, where = 'true') =>
  `(select count(*)::int from ${table} where workspace_id = $1 and ${where})`;

const OVERVIEW = `
  select holds.*, today.*, receipts.*,
    last_allowed_at is not null or exists (select from refusal_tally where workspace_id = $1 and agent_id is not null) as has_gated_actions,
    ${count('escalation', 'resolved_at is null')} as open_escalations,
    ${count('gated_agent')} as agents,
    ${count('gated_run', "state = 'RUNNING'")} as running_runs,
    ${count('gated_run', "state = 'PARKED'")} as parked_runs,
    ${count('spend_cap')} as caps,
    ${count('safety_rule')} as rules,
    ${count('tool_connection')} as connections,
    ${count('connection_credential join tool_connection c on c.id = connection_id')} as credentials,
    (select worker_seen_at from installation)
  from (
    select count(*) filter (where state = 'WAITING')::int as waiting,
      min(held_at) filter (where state = 'WAITING') as oldest_waiting_at,
      count(*) filter (where state in ('APPROVED', 'EXECUTING'))::int as approved,
      count(*) filter (where state = 'UNKNOWN')::int as unknown
    from held_action where workspace_id = $1 and closed_at is null and (expires_at > now() or state in ('EXECUTING', 'UNKNOWN'))
  ) holds, (
    select coalesce(sum(holds), 0)::int as held_today, coalesce(sum(count - holds), 0)::int as refused_today
    from refusal_tally where workspace_id = $1 and day = date_trunc('day', now(), 'UTC')
  ) today, (select max(created_at) as last_allowed_at from action_receipt where workspace_id = $1) receipts`;

export class OverviewService {
  constructor(
    private readonly platform: Platform,
    private readonly flushRecords: () => Promise<unknown>,
  ) {}

  async read({ workspaceId }: Reach): Promise<SafetyOverview> {
    await this.flushRecords();
    return (await this.platform.database.query<SafetyOverview>(OVERVIEW, [workspaceId]))[0]!;
  }

  watch({ workspaceId }: Reach): AsyncIterableIterator<Topic[]> {
    return watch(this.platform.changes, {
      workspaceId,
      topics: WORKSPACE_TOPICS,
      throttleMs: 200,
      read: async ({ everything, topics }) => [everything ? WORKSPACE_TOPICS : [...topics]],
    });
  }
}
