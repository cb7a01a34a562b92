import type { Reach } from '../../callers/caller.ts';
import { batchOf, pastRetention, repeatInBatches } from '../../platform/database/pruning.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Escalation } from './escalation.entity.ts';

export type NewEscalation = Pick<
  Escalation,
  'workspaceId' | 'kind' | 'foldKey' | 'summary' | 'agentId' | 'tool'
> & {
  /** What the agent sent, which is stored encrypted. `json` is null if it is too large to keep. */
  request?: { headline: string; json: string | null };
};

export type SealedRequest = Pick<Escalation, 'sealedHeadline' | 'sealedPayload' | 'contentBytes'>;

/** An agent that invents tool names must not bury the inbox. The refusal log still has every attempt. */
export const MAX_OPEN_OF_A_KIND = 200;
/** Each agent has a share, so that one cannot crowd out the others' questions. */
export const MAX_OPEN_FOR_AN_AGENT = 50;

const UNHEARD = `answer_unheard and resolved_at > now() - 14 * interval '24 hours'`;
/** A request to move money that is closed like this gets the person's answer again, and opens nothing. */
const JUST_HANDLED = `(resolved_at > now() - interval '24 hours' or ${UNHEARD})`;

const OPEN_OF_ITS_KIND = `select count(*) from escalation o
  where o.workspace_id = r."workspaceId" and o.kind = r.kind and o.resolved_at is null`;

// `offset 0` makes PostgreSQL look each request up in the index `escalation_money`, where it would hash the whole table.
const UPSERT = {
  name: 'upsert-escalations',
  text: `
  with raised as (
    select r.*, e.id is not null as is_open,
      row_number() over (partition by r."workspaceId", r.kind, r."agentId", e.id is null order by r.id) as own_place
    from json_to_recordset($1) as r (id uuid, "workspaceId" uuid, kind text, "foldKey" text, summary text,
                                     "agentId" text, tool text, count int, "sealedHeadline" text, "sealedPayload" text, "contentBytes" int)
    left join escalation e on (e.workspace_id, e.kind, e.fold_key) = (r."workspaceId", r.kind, r."foldKey")
      and e.resolved_at is null
    where e.id is not null or r.kind <> 'MOVE_MONEY' or not exists (select from escalation
      where (workspace_id, kind, fold_key) = (r."workspaceId", 'MOVE_MONEY', r."foldKey") and ${JUST_HANDLED} offset 0)),
  within_share as (
    select r.*, row_number() over (partition by "workspaceId", kind, is_open order by id) as place from raised r
    where is_open or "agentId" is null
      or own_place + (${OPEN_OF_ITS_KIND} and o.agent_id = r."agentId") <= ${MAX_OPEN_FOR_AN_AGENT})
  insert into escalation as e (id, workspace_id, kind, fold_key, summary, agent_id, tool, count, first_raised_at, last_raised_at,
    sealed_headline, sealed_payload, content_bytes)
  select id, "workspaceId", kind, "foldKey", summary, "agentId", tool, count, now(), now(),
    "sealedHeadline", "sealedPayload", "contentBytes" from within_share r
  where is_open or place + (${OPEN_OF_ITS_KIND}) <= ${MAX_OPEN_OF_A_KIND}
  order by "workspaceId", kind, "foldKey"
  on conflict (workspace_id, kind, fold_key) where resolved_at is null
  do update set count = e.count + excluded.count, last_raised_at = now() returning *`,
};

/**
 * Adds to the count of those that are open, and opens the rest as far as the limits allow. Returns both. A retry that
 * has waited through an outage does not reopen a request to move money.
 */
export const upsertEscalations = (
  database: Queryable,
  rows: (Omit<NewEscalation, 'request'> & SealedRequest & Pick<Escalation, 'id' | 'count'>)[],
) => database.query<Escalation>(UPSERT, [JSON.stringify(rows)]);

/** SQL for the escalations' figure in the overview of the workspace `$1`. */
export const ESCALATIONS_IN_OVERVIEW =
  'select count(*)::int as open_escalations from escalation where workspace_id = $1 and resolved_at is null';

export type Answered = Pick<Escalation, 'id' | 'summary' | 'sealedHeadline' | 'answer' | 'resolvedAt'>;
const ANSWERED = 'id, summary, sealed_headline, answer, resolved_at';

/** SQL for the agents in the workspace `$1` for which an answer waits. */
export const ANSWERED_AGENTS_IN_SNAPSHOT = `select distinct agent_id from escalation where workspace_id = $1 and ${UNHEARD}`;

/** Takes an agent's five oldest unheard answers. Each goes to one caller, however many ask at once. */
export const takeUnheardAnswers = (database: Queryable, workspaceId: string, agentId: string) =>
  database.query<Answered>(
    `with taken as (
       update escalation set answer_unheard = false where id = any(array(
         select id from escalation where workspace_id = $1 and agent_id = $2 and ${UNHEARD}
         order by resolved_at limit 5 for update skip locked)) returning ${ANSWERED})
     select * from taken order by resolved_at`,
    [workspaceId, agentId],
  );

export interface MoneyStanding {
  /** The same request, if it is open, was closed in the last day, or has an unheard answer. */
  earlier: Answered | null;
  /** True if there is no earlier one, and the limits on open escalations leave this agent room for it. */
  hasRoom: boolean;
}

export type MoneyRequest = Pick<NewEscalation, 'workspaceId' | 'agentId' | 'foldKey'>;

const MONEY_REQUESTS = `escalation where workspace_id = asked."workspaceId" and kind = 'MOVE_MONEY'`;

// The requests come as JSON. Given arrays, PostgreSQL would plan the statement anew for their length at every call.
const READ_MONEY_STANDINGS = {
  name: 'read-money-standings',
  text: `select e.*, case when e.id is not null then false else (
      select count(*) < ${MAX_OPEN_OF_A_KIND} and count(*) filter (where agent_id = asked."agentId") < ${MAX_OPEN_FOR_AN_AGENT}
      from ${MONEY_REQUESTS} and resolved_at is null) end as has_room
    from rows from (json_to_recordset($1) as ("workspaceId" uuid, "agentId" text, "foldKey" text)) with ordinality as asked
    left join lateral (select ${ANSWERED} from ${MONEY_REQUESTS} and fold_key = asked."foldKey"
      and (resolved_at is null or ${JUST_HANDLED}) order by id desc limit 1) e on true
    order by ordinality`,
};

/** Gives the standing of each request to move money, in order. */
export async function readMoneyStandings(
  database: Queryable,
  asked: MoneyRequest[],
): Promise<MoneyStanding[]> {
  const rows = await database.query<Answered & { hasRoom: boolean }>(READ_MONEY_STANDINGS, [
    JSON.stringify(asked),
  ]);
  return rows.map(({ hasRoom, ...earlier }) => ({ earlier: earlier.id ? earlier : null, hasRoom }));
}

/** The newest 1,000 requests to move money within reach that are open, or were closed in the last 14 days. */
export const readRecentMoneyRequests = (database: Queryable, { workspaceId, agentId }: Reach) =>
  database.query<Answered>(
    `select ${ANSWERED} from escalation where workspace_id = $1 and kind = 'MOVE_MONEY' and ($2::text is null or agent_id = $2)
       and (resolved_at is null or resolved_at > now() - 14 * interval '24 hours') order by id desc limit 1000`,
    [workspaceId, agentId],
  );

export const readWithHeadlines = (database: Queryable, workspaceId: string, ids: string[]) =>
  database.query<Answered>(
    `select ${ANSWERED} from escalation where workspace_id = $1 and id = any($2::uuid[]) and sealed_headline is not null`,
    [workspaceId, ids],
  );

/** Adds one to an escalation's count each time that its id is listed, unless it has been closed. */
export const countRepeats = (database: Queryable, ids: string[]) =>
  database.query<Pick<Escalation, 'workspaceId'>>(
    `with locked as (
       select id from escalation where id = any($1) and resolved_at is null order by workspace_id, kind, fold_key for update)
     update escalation e set count = count + cardinality(array_positions($1::uuid[], e.id)), last_raised_at = now()
     from locked where locked.id = e.id returning workspace_id`,
    [ids],
  );

export async function readSealedPayload(database: Queryable, id: string): Promise<string | null> {
  const [row] = await database.query<Escalation>('select sealed_payload from escalation where id = $1', [id]);
  return row?.sealedPayload ?? null;
}

/** Erases what was asked in the escalations that closed 90 days ago. The rows themselves stay. */
export const eraseOldRequests = (database: Queryable) =>
  repeatInBatches(
    database,
    `with erased as (
       update escalation set sealed_headline = null, sealed_payload = null, content_bytes = 0
       where ${batchOf('escalation', `sealed_headline is not null and ${pastRetention('resolved_at')}`)} returning 1)
     select count(*)::int from erased`,
  );
