import type { Queryable } from '../../platform/database/sql.ts';
import type { ReportedFact } from './fact.entity.ts';

const FIND = 'select * from reported_fact where workspace_id = any($1) and key_hash = any($2)';

// Rows are written in the order of their keys, so that two reports cannot deadlock.
const SAVE = `
  insert into reported_fact (workspace_id, key_hash, key, value, reported_at)
  select $1, f.*, clock_timestamp() from json_to_recordset($2) as f ("keyHash" text, key text, value text) order by 2
  on conflict (workspace_id, key_hash) do update set value = excluded.value, reported_at = excluded.reported_at`;

export const findFacts = (database: Queryable, workspaceIds: string[], keyHashes: string[]) =>
  database.query<ReportedFact>(FIND, [workspaceIds, keyHashes]);

export async function saveFacts(
  database: Queryable,
  workspaceId: string,
  facts: { keyHash: string; key: string; value: string | null }[],
): Promise<void> {
  await database.query(SAVE, [workspaceId, JSON.stringify(facts)]);
}
