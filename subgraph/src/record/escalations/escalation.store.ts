import type { Queryable } from '../../platform/database/sql.ts';
import type { Escalation } from './escalation.entity.ts';

export type NewEscalation = Pick<
  Escalation,
  'workspaceId' | 'kind' | 'foldKey' | 'summary' | 'agentId' | 'tool'
>;

/** An agent that invents tool names must not bury the inbox. The refusal log still has every attempt. */
export const MAX_OPEN_OF_A_KIND = 200;
/** Each agent has a share, so that one cannot crowd out the others' questions. */
export const MAX_OPEN_FOR_AN_AGENT = 50;

const OPEN_OF_ITS_KIND = `select count(*) from escalation o
  where o.workspace_id = r."workspaceId" and o.kind = r.kind and o.resolved_at is null`;

const UPSERT = `
  with raised as (
    select r.*, e.id is not null as is_open,
      row_number() over (partition by r."workspaceId", r.kind, r."agentId", e.id is null order by r.id) as own_place
    from json_to_recordset($1) as r (id uuid, "workspaceId" uuid, kind text, "foldKey" text, summary text,
                                     "agentId" text, tool text, count int)
    left join escalation e on (e.workspace_id, e.kind, e.fold_key) = (r."workspaceId", r.kind, r."foldKey")
      and e.resolved_at is null),
  within_share as (
    select r.*, row_number() over (partition by "workspaceId", kind, is_open order by id) as place from raised r
    where is_open or "agentId" is null
      or own_place + (${OPEN_OF_ITS_KIND} and o.agent_id = r."agentId") <= ${MAX_OPEN_FOR_AN_AGENT})
  insert into escalation as e (id, workspace_id, kind, fold_key, summary, agent_id, tool, count, first_raised_at, last_raised_at)
  select id, "workspaceId", kind, "foldKey", summary, "agentId", tool, count, now(), now() from within_share r
  where is_open or place + (${OPEN_OF_ITS_KIND}) <= ${MAX_OPEN_OF_A_KIND}
  order by "workspaceId", kind, "foldKey"
  on conflict (workspace_id, kind, fold_key) where resolved_at is null
  do update set count = e.count + excluded.count, last_raised_at = now() returning *`;

/** Adds to the count of those that are open, and opens the rest as far as the limits allow. Returns both. */
export const upsertEscalations = (
  database: Queryable,
  rows: (NewEscalation & Pick<Escalation, 'id' | 'count'>)[],
) => database.query<Escalation>(UPSERT, [JSON.stringify(rows)]);

/** SQL for the escalations' figure in the overview of the workspace `$1`. */
export const ESCALATIONS_IN_OVERVIEW =
  'select count(*)::int as open_escalations from escalation where workspace_id = $1 and resolved_at is null';
