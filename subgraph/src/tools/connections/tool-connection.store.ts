import type { EntityManager } from '@mikro-orm/postgresql';
import type { Reach } from '../../callers/caller.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { notFound } from '../../platform/errors.ts';
import { isUuid } from '../../platform/input.ts';
import { ToolConnection } from './tool-connection.entity.ts';

export const listConnections = (em: EntityManager, workspaceId: string): Promise<ToolConnection[]> =>
  em.find(ToolConnection, { workspaceId }, { orderBy: { name: 'asc' } });

export async function findConnection(
  em: EntityManager,
  { workspaceId }: Reach,
  id: string,
): Promise<ToolConnection> {
  const connection = isUuid(id) && (await em.findOne(ToolConnection, { workspaceId, id }));
  if (!connection) throw notFound('connection');
  return connection;
}

/** Writes at once, because credentials and other rows refer to the connection by plain SQL. */
export const saveConnection = (tx: Transaction, connection: ToolConnection): Promise<void> =>
  tx.em.persist(connection).flush();

export function deleteConnection(tx: Transaction, connection: ToolConnection): void {
  tx.em.remove(connection);
}

export interface SealedConnection {
  kind: string;
  sealedOptions: string;
  /** The sealed values, by name. */
  credentials: Record<string, string>;
}

const READ_SEALED = {
  name: 'open-connection',
  text: `select kind, sealed_options, (select coalesce(json_object_agg(name, sealed_value), '{}')
         from connection_credential where connection_id = c.id) as credentials from tool_connection c where id = $1`,
};

/** One statement reads both tables, so that an address is never paired with another address's credentials. */
export async function readSealedConnection(database: Queryable, id: string): Promise<SealedConnection> {
  return (await database.query<SealedConnection>(READ_SEALED, [id]))[0]!;
}

export async function isIdempotent(database: Queryable, id: string): Promise<boolean> {
  return (await database.query('select from tool_connection where id = $1 and idempotent', [id])).length > 0;
}

/** Undefined if the connection has been removed. */
export async function workspaceOfConnection(database: Queryable, id: string): Promise<string | undefined> {
  const statement = {
    name: 'connection-workspace',
    text: 'select workspace_id from tool_connection where id = $1',
  };
  return (await database.query<{ workspaceId: string }>(statement, [id]))[0]?.workspaceId;
}

/** Those of the given connections that are of one of these kinds. */
export async function connectionsOfKinds(
  database: Queryable,
  kinds: string[],
  ids: string[],
): Promise<string[]> {
  const text = 'select id from tool_connection where kind = any($1) and id = any($2)';
  return (await database.query<{ id: string }>(text, [kinds, ids])).map(({ id }) => id);
}

export const CONNECTIONS_IN_OVERVIEW =
  'select count(*)::int as connections from tool_connection where workspace_id = $1';

export const CONNECTIONS_IN_SNAPSHOT = `
  select id as "connectionId", kind, destination, context, tools from tool_connection where workspace_id = $1 order by id`;
