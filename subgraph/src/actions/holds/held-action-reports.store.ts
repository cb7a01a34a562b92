import { raw } from '@mikro-orm/core';
import { within, type Reach } from '../../callers/caller.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Category } from '../../policy/categories.ts';
import { RECORD_DAYS } from '../../policy/readiness.ts';
import { HeldAction } from './held-action.entity.ts';

// A hold expires by the clock, whether or not the sweep has run.
const UNFINISHED = `closed_at is null and (expires_at > now() or state in ('EXECUTING', 'UNKNOWN'))`;

export const HOLDS_IN_OVERVIEW = `
  select count(*) filter (where state = 'WAITING')::int as waiting,
    min(held_at) filter (where state = 'WAITING') as oldest_waiting_at,
    count(*) filter (where state in ('APPROVED', 'EXECUTING'))::int as approved,
    count(*) filter (where state = 'UNKNOWN')::int as unknown
  from held_action where workspace_id = $1 and ${UNFINISHED}`;

export const HOLDS_IN_METRICS = `
  select (select coalesce(json_object_agg(state, count), '{}') from (
            select state, count(*) from held_action where ${UNFINISHED} group by state) counts) as states,
    (select coalesce(extract(epoch from now() - min(decided_at)), 0)::float8
     from held_action where state = 'APPROVED' and ${UNFINISHED}) as oldest_approved,
    (select count(*)::int from held_action where digest_mismatch) as digest_mismatches`;

const SINCE = `now() - interval '${RECORD_DAYS} days'`;
const IN_SCOPE = 'workspace_id = $1 and ($2::text is null or agent_id = $2)';

const FIRST_DAY = `date_trunc('day', ${SINCE}, 'UTC')`;

// The trigger that keeps the daily totals names a decision in the same way.
const DECISION = `case when state in ('REJECTED', 'WITHDRAWN') then state when edited then 'EDITED' else 'APPROVED' end`;

const sumOf = (outcomes: string) => `coalesce(sum(count) filter (where outcome in (${outcomes})), 0)::int`;

/** `counts` selects a category, an outcome and a count. */
const readinessFrom = (counts: string) => `
  select c.category, ${sumOf(`'APPROVED', 'EDITED', 'REJECTED', 'WITHDRAWN'`)} as answered,
    ${sumOf(`'APPROVED'`)} as approved_unedited, ${sumOf(`'EDITED'`)} as edited, ${sumOf(`'REJECTED'`)} as rejected,
    ${sumOf(`'WITHDRAWN'`)} as withdrawn, ${sumOf(`'REFUSE'`)} as refused_by_other_rails
  from unnest($2::text[]) with ordinality c (category, position)
  left join (select category, outcome, sum(count) as count from (${counts}) counts group by 1, 2) sums using (category)
  group by c.category, c.position order by c.position`;

// The period begins part of the way through a day, whose decisions are counted from the holds themselves.
const WORKSPACE_READINESS = readinessFrom(`
  select category, outcome, count from daily_total
  where workspace_id = $1 and day >= ${FIRST_DAY} and coalesce(rail <> 'LADDER', day > ${FIRST_DAY})
  union all
  select category, ${DECISION}, count from (
    select category, state, edited, count(*) from held_action
    where workspace_id = $1 and decided_at > ${SINCE} and decided_at < ${FIRST_DAY} + interval '24 hours'
    group by 1, 2, 3) first_day`);

const AGENT_READINESS = readinessFrom(`
  select category, 'REFUSE' as outcome, count - holds as count from refusal_tally
  where workspace_id = $1 and agent_id = $3 and rail <> 'LADDER' and day >= ${FIRST_DAY}
  union all
  select category, ${DECISION}, 1 from held_action where workspace_id = $1 and agent_id = $3 and decided_at > ${SINCE}`);

// Past asks are grouped by their categories, and by what had a say in them: the ladder alone, a rule that holds, or another rail that refused.
const PAST_ASKS = `
  select agent_id, categories, say, count(*)::int as count, count(*) filter (where overruled)::int as overruled from (
    select agent_id, categories, 'LADDER' as say, false as overruled from action_receipt
    where ${IN_SCOPE} and $3 = any(categories) and not held and created_at > ${SINCE}
    union all
    select agent_id, categories, case when held_by_rule then 'HOLDS' else 'LADDER' end, edited or state in ('REJECTED', 'WITHDRAWN')
    from held_action where ${IN_SCOPE} and $3 = any(categories) and rung <> 'AUTO' and held_at > ${SINCE}
    union all
    select agent_id, array[category], case when rail = 'LADDER' and reason in ('RUNG_OFF', 'INSTRUCTION_WIDENING_ATTEMPT', 'CEILING_REFUSED')
                          then 'LADDER' else 'REFUSES' end, false
    from refusal where ${IN_SCOPE} and category = $3 and outcome = 'REFUSE' and held_action_id is null
      and tool is not null and created_at > ${SINCE}
  ) asks group by agent_id, categories, say`;

export interface PastAsks {
  agentId: string;
  categories: Category[];
  say: 'LADDER' | 'HOLDS' | 'REFUSES';
  count: number;
  overruled: number;
}

type DecisionTally = { category: Category } & Record<
  'answered' | 'approvedUnedited' | 'edited' | 'rejected' | 'withdrawn' | 'refusedByOtherRails',
  number
>;

/** Counts what people have lately decided in each category, in the order given. */
export const tallyDecisions = (
  database: Queryable,
  { workspaceId, agentId }: Reach,
  categories: readonly Category[],
) =>
  agentId === null
    ? database.query<DecisionTally>(WORKSPACE_READINESS, [workspaceId, categories])
    : database.query<DecisionTally>(AGENT_READINESS, [workspaceId, categories, agentId]);

export const groupPastAsks = (database: Queryable, { workspaceId, agentId }: Reach, category: Category) =>
  database.query<PastAsks>(PAST_ASKS, [workspaceId, agentId, category]);

/** Lists the newest actions that only the ladder held, and that a person then edited, rejected or withdrew. */
export const listOverruledHolds = (
  database: Database,
  workspaceId: string,
  category: Category,
  agentIds: string[],
): Promise<HeldAction[]> =>
  database.read((em) =>
    em.find(
      HeldAction,
      {
        workspaceId,
        category,
        agentId: agentIds,
        heldByRule: false,
        heldAt: { $gt: raw<Date>(SINCE) as Date },
        $or: [{ edited: true }, { storedState: ['REJECTED', 'WITHDRAWN'] }],
      },
      { orderBy: { id: 'desc' }, limit: 20 },
    ),
  );

/**
 * Lists the newest actions of these categories that only the Ask rung held and that a person has lately decided,
 * leaving out those with more content than `maxBytes`.
 */
export const listDecidedHolds = (
  database: Database,
  reach: Reach,
  { categories, limit, maxBytes }: { categories: Category[]; limit: number; maxBytes: number },
): Promise<HeldAction[]> =>
  database.read((em) =>
    em.find(
      HeldAction,
      {
        ...within(reach),
        category: categories,
        rung: 'ASK',
        heldByRule: false,
        contentBytes: { $lte: maxBytes },
        decidedAt: { $gt: raw<Date>(SINCE) as Date },
      },
      { orderBy: { id: 'desc' }, limit },
    ),
  );
