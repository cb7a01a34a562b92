import type { EntityManager } from '@mikro-orm/postgresql';
import type { Queryable } from '../../platform/database/sql.ts';
import { ToolListing, type SkippedTool } from './tool-definition.entity.ts';

export const findListing = (em: EntityManager, connectionId: string): Promise<ToolListing | null> =>
  em.findOne(ToolListing, { connectionId });

const RECORD_LISTING = `
  insert into tool_listing (connection_id, checked_at, error, skipped)
  select id, now(), $2, $3::jsonb from tool_connection where id = $1
  on conflict (connection_id) do update set checked_at = now(), error = excluded.error, skipped = excluded.skipped`;

/** Notes that the server was asked just now. It does nothing if the connection has been removed. */
export async function recordListing(
  database: Queryable,
  connectionId: string,
  error: string | null,
  skipped: SkippedTool[] = [],
): Promise<void> {
  await database.query(RECORD_LISTING, [connectionId, error, JSON.stringify(skipped)]);
}

const UNCHECKED = `
  select id from tool_connection left join tool_listing on connection_id = id
  where kind = any($1) and workspace_id = $2 and (checked_at is null or checked_at < now() - interval '1 minute')`;

/** The workspace's connections of these kinds whose servers have not been asked within the last minute. */
export async function connectionsNotListedLately(
  database: Queryable,
  kinds: string[],
  workspaceId: string,
): Promise<string[]> {
  return (await database.query<{ id: string }>(UNCHECKED, [kinds, workspaceId])).map(({ id }) => id);
}
