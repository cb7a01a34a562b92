import type { Queryable } from '../../platform/database/sql.ts';
import type { RefusalSearch } from '../refusals/refusal.store.ts';
import type { RefusalCount } from '../refusals/refusal.types.ts';

// Index 0 is outside the array, and so counts nothing.
const soFarAt = (moment: string) =>
  `coalesce(so_far[least(96, greatest(0, extract(epoch from ${moment} - d.day) / 900))::int], 0)`;

const OF_ALL_AGENTS = `
  select starts as day, rail, sum(count)::int as count, coalesce(sum(count) filter (where outcome = 'HOLD'), 0)::int as holds
  from unnest($2::timestamptz[], ($2::timestamptz[])[2:]) span (starts, ends), lateral (
    select rail, outcome, ${soFarAt('ends')} - ${soFarAt('starts')} as count from refusal_day d
    where workspace_id = $1 and d.day > starts - interval '24 hours' and d.day < ends
      and ($3::text is null or rail = $3) and ($4::text is null or category = $4)) counted
  group by starts, rail having sum(count) > 0 order by starts, rail`;

const OF_AGENT_OR_GROUP = `
  select ($2::timestamptz[])[width_bucket(created_at, $2::timestamptz[])] as day, rail, count(*)::int,
    count(*) filter (where outcome = 'HOLD')::int as holds
  from refusal where workspace_id = $1 and ($3::text is null or rail = $3) and ($4::text is null or category = $4)
    and ($5::text is null or agent_id = $5) and ($6::text is null or collapse_key = $6)
    and created_at >= $7 and created_at < $8
  group by 1, 2 order by 1, 2`;

/** Counts holds and refusals between each of the `midnights` and the next. */
export function countRefusalsBetween(
  database: Queryable,
  { workspaceId, rail, category, agentId, collapseKey }: RefusalSearch,
  midnights: readonly Date[],
): Promise<RefusalCount[]> {
  const values = [workspaceId, midnights, rail, category];
  return agentId || collapseKey
    ? database.query(OF_AGENT_OR_GROUP, [...values, agentId, collapseKey, midnights[0], midnights.at(-1)])
    : database.query(OF_ALL_AGENTS, values);
}
