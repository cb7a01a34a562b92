// Each statement writes thirty days of history: $2 rows in the workspace $1, from $3 agents.

/** A time-ordered id for row `n`, made at the time `at`. */
const ID = `(lpad(to_hex((extract(epoch from at) * 1000)::bigint), 12, '0') || '7000' || lpad(to_hex(n), 16, '8'))::uuid`;

const OLDEST_FIRST = `(select now() - (n::float8 / $2) * interval '30 days' as at, n, 'agent' || n % $3::int as agent
  from generate_series($2::int, 1, -1) n) rows`;

// The refusals are on four rails. Most rows come from a few agents, so there are groups and single rows alike.
export const FILL_REFUSALS = `
  with rows as (
    select now() - (n::float8 / $2) * interval '30 days' as at, n,
      'agent' || floor($3::int * power(random(), 6))::int as agent, (array['GRANTS', 'LADDER', 'CAPS', 'RULES'])[1 + n % 4] as rail
    from generate_series(1, $2::int) n),
  stored as (
    insert into refusal (id, workspace_id, collapse_key, rail, category, outcome, reason, agent_id, tool, summary, created_at)
    select ${ID}, $1,
      concat_ws('|', to_char(at at time zone 'UTC', 'YYYY-MM-DD'), rail, 'write.internal', agent),
      rail, 'write.internal', 'REFUSE', 'POLICY_REFUSED', agent, 'files.update', 'files.update is refused.', at
    from rows order by at returning *)
  insert into refusal_tally (workspace_id, collapse_key, day, rail, category, agent_id, count, holds, latest_id)
  select $1, collapse_key, date_trunc('day', min(created_at), 'UTC'), rail, category, agent_id, count(*), 0, max(id::text collate "C")::uuid
  from stored group by collapse_key, rail, category, agent_id`;

// The agent `quiet` has only the hundred oldest.
export const FILL_RECEIPTS = `
  insert into action_receipt (id, workspace_id, agent_id, tool, category, categories, cost, held, created_at)
  select ${ID}, $1, case when n > $2 - 100 then 'quiet' else agent end, 'files.update',
    'write.internal', '{write.internal}', 0, false, at
  from ${OLDEST_FIRST}`;

export const FILL_CLOSED_HOLDS = `
  insert into held_action (id, workspace_id, agent_id, tool, category, categories, rung, rail, reason, summary, held_by_rule,
    cost, fingerprint, digest, content_bytes, edited, state, dependencies, held_at, expires_at, decided_at, closed_at)
  select ${ID}, $1, agent, 'files.remove', category, array[category], 'ASK', 'LADDER', 'RUNG_HELD', 'It waits.', false,
    0, md5(n::text), md5(n::text), 0, n % 17 = 0, case when n % 13 = 0 then 'REJECTED' else 'EXECUTED' end, '[]',
    at, at + interval '14 days', at, at
  from ${OLDEST_FIRST},
    lateral (select (array['write.destructive', 'message.external', 'publish.external'])[1 + n % 3] as category) c`;

export const FILL_DECISIONS = `
  insert into activity (id, workspace_id, kind, actor, subject_id, agent_id, tool, summary, after, created_at)
  select ${ID}, $1, 'ACTION_APPROVED', json_build_object('id', 'person' || n % 5, 'name', 'An approver'), gen_random_uuid(),
    agent, 'files.remove', 'Approved files.remove.', '{"edited": false}', at
  from ${OLDEST_FIRST}`;
