import { v7 } from 'uuid';
import type { Database } from '../../platform/database/database.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import { Activity } from './activity.entity.ts';

/** Writes an entry on a plain connection, for a command that runs without the ORM. Services use `recordActivity`. */
export async function insertActivityRow(
  database: Queryable,
  { workspaceId, kind, subjectId, summary }: Pick<Activity, 'workspaceId' | 'kind' | 'subjectId' | 'summary'>,
): Promise<void> {
  await database.query(
    'insert into activity (id, workspace_id, kind, subject_id, summary) values ($1, $2, $3, $4, $5)',
    [v7(), workspaceId, kind, subjectId, summary],
  );
}

export async function insertEventRows(
  database: Queryable,
  workspaceId: string,
  entries: Partial<
    Pick<Activity, 'kind' | 'subjectId' | 'summary' | 'after' | 'agentId' | 'runId' | 'tool'>
  >[],
): Promise<void> {
  await database.query(
    `insert into activity (workspace_id, id, kind, subject_id, summary, after, agent_id, run_id, tool)
     select $1, * from json_to_recordset($2) as e (id uuid, kind text, "subjectId" text, summary text, after jsonb,
       "agentId" text, "runId" text, tool text)`,
    [workspaceId, JSON.stringify(entries.map((entry) => ({ ...entry, id: v7() })))],
  );
}

/** The activity log is never pruned, so this lists every key that the person issued, revoked ones too. */
export async function idsOfKeysIssuedBy(database: Queryable, workspaceId: string, userId: string) {
  const rows = await database.query<{ subjectId: string }>(
    `select subject_id from activity where workspace_id = $1 and kind = 'KEY_ISSUED' and actor ->> 'id' = $2`,
    [workspaceId, userId],
  );
  return rows.map(({ subjectId }) => subjectId);
}

/** Finds the entries that say who settled the unknown outcomes of these held actions. */
export function findSettlements(
  database: Database,
  holds: readonly { workspaceId: string; id: string }[],
): Promise<Activity[]> {
  const workspaceId = [...new Set(holds.map((hold) => hold.workspaceId))];
  const subjectId = holds.map((hold) => hold.id);
  return database.read((em) => em.find(Activity, { kind: 'ACTION_SETTLED', workspaceId, subjectId }));
}

/** Whether one of the latest gaps has this cause and covers these times. */
export async function hasGapLike(
  database: Queryable,
  { cause, beganBy, lastedTo }: { cause: string; beganBy: Date; lastedTo: Date },
): Promise<boolean> {
  const rows = await database.query(
    `select from (select kind, after from activity where workspace_id is null order by id desc limit 20) latest
     where kind = 'RECORD_GAP' and after ->> 'cause' = $1
       and (after ->> 'from')::timestamptz <= $2 and (after ->> 'until')::timestamptz >= $3`,
    [cause, beganBy, lastedTo],
  );
  return rows.length > 0;
}

/** Finds the details that an upgrade has left readable. */
export const findPlainDetails = (database: Queryable, limit: number) =>
  database.query<{ id: string; text: string }>(
    `select id, sealed_details as text from activity where sealed_details like '{%' limit $1`,
    [limit],
  );

export async function saveSealedDetails(database: Queryable, rows: { id: string; sealed: string }[]) {
  await database.query(
    `update activity a set sealed_details = r.sealed from json_to_recordset($1) as r (id uuid, sealed text) where a.id = r.id`,
    [JSON.stringify(rows)],
  );
}
