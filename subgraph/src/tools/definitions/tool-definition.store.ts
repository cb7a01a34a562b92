import type { EntityManager } from '@mikro-orm/postgresql';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ToolDefinition, type SkippedTool } from './tool-definition.entity.ts';

export type DefinitionScope = { connectionId: string } | { workspaceId: string };

export const listDefinitions = (em: EntityManager, scope: DefinitionScope): Promise<ToolDefinition[]> =>
  em.find(ToolDefinition, scope, { orderBy: { name: 'asc' } });

export const findDefinition = (em: EntityManager, connectionId: string, name: string) =>
  em.findOne(ToolDefinition, { connectionId, name });

/** The new row has neither an offered nor an accepted definition yet. */
export const insertDefinition = (
  tx: Transaction,
  fields: Pick<ToolDefinition, 'connectionId' | 'workspaceId' | 'name' | 'sourceName'>,
): ToolDefinition =>
  tx.insert(ToolDefinition, { ...fields, digest: null, acceptedDigest: null, acceptedText: null });

export function deleteDefinition(tx: Transaction, definition: ToolDefinition): void {
  tx.em.remove(definition);
}

export interface StoredPins {
  workspaceId: string;
  /** The connection's name. */
  name: string;
  /** True if its tools were listed within the last second, which spares a busy connection a write on every call. */
  justListed: boolean;
  skipped: SkippedTool[] | null;
  digests: Record<string, { offered: string | null; accepted: string | null } | undefined>;
}

const READ_PINS = {
  name: 'read-pins',
  text: `select workspace_id, name, (
           select coalesce(json_object_agg(d.name, json_build_object('offered', digest, 'accepted', accepted_digest)), '{}')
           from tool_definition d where connection_id = c.id) as digests, exists (
           select from tool_listing where connection_id = c.id and error is null
           and checked_at > now() - interval '1 second') as just_listed,
         (select skipped from tool_listing where connection_id = c.id) as skipped from tool_connection c where id = $1`,
};

/** One statement, as it runs before most calls of a listed tool. Undefined if the connection has been removed. */
export async function readPins(database: Queryable, connectionId: string): Promise<StoredPins | undefined> {
  return (await database.query<StoredPins>(READ_PINS, [connectionId]))[0];
}

export const PINS_IN_SNAPSHOT = `
  select connection_id as "connectionId", name, source_name as "sourceName", accepted_digest as "acceptedDigest",
    coalesce(digest = accepted_digest, false) as callable
  from tool_definition where workspace_id = $1 order by connection_id, name`;
