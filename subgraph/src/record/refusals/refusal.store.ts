import type { RefusalCount, RefusalFilter } from './refusal.types.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { COLLAPSE_ABOVE, Refusal } from './refusal.entity.ts';
import { batchOf, deleteInBatches, repeatInBatches } from '../../platform/database/pruning.ts';
import type { Database } from '../../platform/database/database.ts';
import type { SealDetails, SealedDetails } from '../history/details.ts';

export type NewRefusal = Pick<Refusal, 'workspaceId' | 'rail' | 'outcome' | 'reason' | 'summary'> &
  Partial<Pick<Refusal, 'category' | 'agentId' | 'runId' | 'tool' | 'requested' | 'heldActionId'>> & {
    bounds?: object;
    /** Who is told of a hold, where policies name its approvers. It is not stored. */
    approverIds?: string[] | null;
    sealDetails?: SealDetails;
  };

/** The column and the GraphQL field that hold a refusal's bounds are named `ceiling`. */
export type RefusalRow = Omit<NewRefusal, 'bounds' | 'sealDetails'> &
  SealedDetails &
  Pick<Refusal, 'id' | 'createdAt'> & { ceiling?: object };

// Refusals have one cause if they differ in nothing but how much of a cap had been used.
const CAUSE = `left(md5(concat_ws('|', outcome, reason, tool, ceiling - 'used', regexp_replace(summary, ' \\(\\d+ used\\)', ''))), 16)`;

// Only rows that were really inserted are tallied, so writing a batch twice is harmless.
// The tallies are locked in order, so that two replicas cannot deadlock.
const INSERT = {
  name: 'insert-refusals',
  text: `
    with inserted as (
      insert into refusal (id, workspace_id, collapse_key, held_action_id, rail, category, outcome, reason,
                           agent_id, run_id, tool, summary, requested, ceiling, created_at, sealed_details, details_digest)
      select id, "workspaceId",
             concat_ws('|', to_char("createdAt" at time zone 'UTC', 'YYYY-MM-DD'), rail, coalesce(category, ''), "agentId", ${CAUSE}),
             "heldActionId", rail, category, outcome, reason, "agentId", "runId", tool, summary, requested, ceiling, "createdAt",
             "sealedDetails", "detailsDigest"
      from json_to_recordset($1) as r (id uuid, "workspaceId" uuid, "heldActionId" uuid, rail text, category text,
           outcome text, reason text, "agentId" text, "runId" text, tool text, summary text, requested jsonb,
           ceiling jsonb, "createdAt" timestamptz, "sealedDetails" text, "detailsDigest" text)
      on conflict do nothing returning *)
    insert into refusal_tally as t (workspace_id, collapse_key, day, rail, category, agent_id, count, holds, latest_id)
    select workspace_id, collapse_key, date_trunc('day', min(created_at), 'UTC'), rail, category, agent_id,
           count(*), count(*) filter (where outcome = 'HOLD'), max(id::text collate "C")::uuid
    from inserted group by workspace_id, collapse_key, rail, category, agent_id order by workspace_id, collapse_key
    on conflict (workspace_id, collapse_key) do update set count = t.count + excluded.count,
      holds = t.holds + excluded.holds, latest_id = greatest(t.latest_id, excluded.latest_id)
    returning workspace_id, collapse_key, rail, category, agent_id, count,
      count > ${COLLAPSE_ABOVE} and coalesce(summarised_at <= now() - interval '1 hour', true) as needs_summary`,
};

export interface Tallied extends Pick<
  Refusal,
  'workspaceId' | 'collapseKey' | 'rail' | 'category' | 'agentId'
> {
  count: number;
  needsSummary: boolean;
}

/** Stores the rows and adds them to their tallies. Returns the tallies that changed. */
export const insertRefusals = (tx: Transaction, rows: RefusalRow[]) =>
  tx.query<Tallied>(INSERT, [JSON.stringify(rows)]);

export async function markSummarised(
  tx: Transaction,
  workspaceId: string,
  collapseKey: string,
): Promise<void> {
  await tx.query(
    'update refusal_tally set summarised_at = now() where workspace_id = $1 and collapse_key = $2',
    [workspaceId, collapseKey],
  );
}

export type RefusalSearch = RefusalFilter & { workspaceId: string };

const searchValues = (search: RefusalSearch) => [
  search.workspaceId,
  search.rail,
  search.category,
  search.agentId,
  search.from ?? '-infinity',
  search.to ?? 'infinity',
  search.collapseKey,
];

// The parameters $1 to $7 are a `RefusalSearch`, $8 is the cursor and $9 is the limit.
// Every read starts from the tallies, so a group of any size costs one row.
const MATCHING_TALLIES = `t.workspace_id = $1 and ($2::text is null or t.rail = $2)
  and ($3::text is null or t.category = $3) and ($4::text is null or t.agent_id = $4)
  and t.day > $5::timestamptz - interval '24 hours' and t.day <= $6::timestamptz
  and ($7::text is null or t.collapse_key = $7)`;

const ROWS_OF_TALLY = `refusal r where r.workspace_id = t.workspace_id and r.collapse_key = t.collapse_key
  and r.created_at between $5 and $6`;

// A walk through the pages sees the log as it stood at its first page, when the newest row was $10.
// Otherwise a group that grew meanwhile would move behind the cursor, and be skipped.
const COLLAPSED = `t.count > ${COLLAPSE_ABOVE} and (t.latest_id <= $10 or exists (
  select from refusal r where r.workspace_id = t.workspace_id and r.collapse_key = t.collapse_key and r.id <= $10
  offset ${COLLAPSE_ABOVE}))`;

const LAST_UUID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

// An id begins with its time in milliseconds. The hour allows for a row whose id was made just before midnight.
const NOT_AFTER_CURSOR = `t.day <= to_timestamp(('x' || left(replace($8::uuid::text, '-', ''), 12))::bit(48)::bigint / 1000) + interval '1 hour'`;

/**
 * SQL for the tallies that can have a row on the page. Of those that end before the cursor and before `to`, only the
 * newest can, since each has a row at its `latest_id`. A tally that either of the two cuts through is always read.
 */
function talliesOfPage(kind: string): string {
  const matching = `select * from refusal_tally t where ${MATCHING_TALLIES} and ${NOT_AFTER_CURSOR} and t.count > 0 and ${kind}`;
  const lastWholeDay = `$6::timestamptz - interval '23:59:59.999'`;
  return `
    (${matching} and t.day <= ${lastWholeDay} and t.latest_id < $8 order by t.day desc, t.latest_id desc limit $9)
    union all (${matching} and t.day <= ${lastWholeDay} and t.latest_id >= $8 and $8 <> '${LAST_UUID}')
    union all (${matching} and t.day > ${lastWholeDay} and isfinite($6))`;
}

const ITEMS = `
  select r.* from (${talliesOfPage(`($7 is not null or not (${COLLAPSED}))`)}) t,
  lateral (select * from ${ROWS_OF_TALLY} and r.id < $8 order by r.id desc limit $9) r
  order by t.day desc, r.id desc limit $9`;

const GROUPS = `
  select latest.*, case when t.day >= $5 and t.day + interval '23:59:59.999' <= $6 then t.count
                        else (select count(*)::int from ${ROWS_OF_TALLY}) end as count
  from (${talliesOfPage(`$7 is null and ${COLLAPSED}`)}) t,
  lateral (select * from ${ROWS_OF_TALLY} and r.id <= $10 order by r.id desc limit 1) latest
  where latest.id < $8 order by t.day desc, latest.id desc limit $9`;

const COUNTS = `
  select t.day, t.rail, sum(t.count)::int as count, sum(t.holds)::int as holds
  from refusal_tally t where ${MATCHING_TALLIES} group by t.day, t.rail order by t.day, t.rail`;

// The parameters are a `RefusalSearch` that names neither an agent nor a group.
const COUNTS_OF_ALL_AGENTS = `
  select day, rail, sum(count)::int as count, coalesce(sum(count) filter (where outcome = 'HOLD'), 0)::int as holds
  from daily_total where workspace_id = $1 and rail is not null and ($2::text is null or rail = $2)
    and ($3::text is null or category = $3) and $4::text is null and $7::text is null
    and day > $5::timestamptz - interval '24 hours' and day <= $6::timestamptz
  group by day, rail having sum(count) > 0 order by day, rail`;

/** Reads the rows that are in no group, and each group's newest row. `head` is the first page's newest id. */
export function findRefusalsAndGroups(
  database: Queryable,
  search: RefusalSearch,
  { before, head, limit }: { before: string | null; head: string | null; limit: number },
) {
  const values = [...searchValues(search), before ?? LAST_UUID, limit, head ?? LAST_UUID];
  return Promise.all([
    database.query<Refusal>(ITEMS, values),
    database.query<Refusal & { count: number }>(GROUPS, values),
  ]);
}

export const countRefusalsByDay = (database: Queryable, search: RefusalSearch) =>
  database.query<RefusalCount>(
    search.agentId || search.collapseKey ? COUNTS : COUNTS_OF_ALL_AGENTS,
    searchValues(search),
  );

const PRUNE = `with gone as (
     delete from refusal where ${batchOf('refusal', 'workspace_id = $1 and created_at <= $2')} returning workspace_id, collapse_key, outcome),
   untallied as (
     update refusal_tally t set count = t.count - g.count, holds = t.holds - g.holds
     from (select workspace_id, collapse_key, count(*), count(*) filter (where outcome = 'HOLD') as holds from gone group by 1, 2) g
     where (t.workspace_id, t.collapse_key) = (g.workspace_id, g.collapse_key))
   select count(*)::int from gone`;

/** Deletes old refusals and takes them off their tallies, then deletes the tallies that count nothing. */
export async function pruneRefusals(database: Queryable, workspaceId: string, until: Date): Promise<void> {
  await repeatInBatches(database, PRUNE, [workspaceId, until]);
  await deleteInBatches(database, 'refusal_tally', 'workspace_id = $1 and count = 0', [workspaceId]);
}

/** SQL for the refusal log's figures in the overview of the workspace `$1`. */
export const REFUSALS_IN_OVERVIEW = `
  select coalesce(sum(count) filter (where outcome = 'HOLD'), 0)::int as held_today,
    coalesce(sum(count) filter (where outcome = 'REFUSE'), 0)::int as refused_today,
    exists (select from refusal_tally where workspace_id = $1 and agent_id is not null) as has_stopped_an_agent
  from daily_total where workspace_id = $1 and day = date_trunc('day', now(), 'UTC')`;

type OfRun = Pick<Refusal, 'workspaceId' | 'runId' | 'agentId'>;
export type RailCount = Pick<Refusal, 'rail' | 'outcome'> & { count: number };

/** Counts a run's holds and refusals for each rail. An unclassified tool counts against the ladder. */
export const countByRailOfRun = (database: Queryable, { workspaceId, runId, agentId }: OfRun) =>
  database.query<RailCount>(
    `select case rail when 'TAXONOMY' then 'LADDER' else rail end as rail, outcome, count(*)::int
     from refusal where workspace_id = $1 and run_id = $2 and agent_id = $3 group by 1, 2`,
    [workspaceId, runId, agentId],
  );

export const findLastRefusalOfRun = (database: Database, run: OfRun): Promise<Refusal | null> =>
  database.read((em) => em.findOne(Refusal, { ...run, outcome: 'REFUSE' }, { orderBy: { id: 'desc' } }));
