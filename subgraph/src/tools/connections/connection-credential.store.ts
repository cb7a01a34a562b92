import type { EntityManager } from '@mikro-orm/postgresql';
import type { Queryable } from '../../platform/database/sql.ts';
import { ConnectionCredential } from './tool-connection.entity.ts';

/** The rows are not tracked by the entity manager, since plain SQL changes them. */
export const listCredentials = (em: EntityManager, connectionId: string): Promise<ConnectionCredential[]> =>
  em.find(ConnectionCredential, { connectionId }, { orderBy: { name: 'asc' }, disableIdentityMap: true });

/** Header names ignore case, so this also replaces a credential whose name differs only in case. */
export async function saveCredential(
  tx: Queryable,
  connectionId: string,
  name: string,
  sealedValue: string,
): Promise<void> {
  await tx.query(
    'delete from connection_credential where connection_id = $1 and lower(name) = lower($2) and name <> $2',
    [connectionId, name],
  );
  await tx.query(
    `insert into connection_credential (connection_id, name, sealed_value, saved_at) values ($1, $2, $3, now())
     on conflict (connection_id, name) do update
     set sealed_value = excluded.sealed_value, saved_at = now(), last_used_at = null, last_used_by_run_id = null`,
    [connectionId, name, sealedValue],
  );
}

/** Header names ignore case. Where two spellings are stored, the exact one goes first. False if there was none. */
export async function deleteCredential(tx: Queryable, connectionId: string, name: string): Promise<boolean> {
  const removed = await tx.query(
    `delete from connection_credential where connection_id = $1 and name = (
       select name from connection_credential where connection_id = $1 and lower(name) = lower($2)
       order by name = $2 desc limit 1) returning name`,
    [connectionId, name],
  );
  return removed.length > 0;
}

/** One credential, with the database's clock. With `lock`, nobody else can change it until the transaction ends. */
export async function readCredential(database: Queryable, connectionId: string, name: string, lock: boolean) {
  type Row = { sealedValue: string; workspaceId: string; connectionName: string; now: Date };
  const [row] = await database.query<Row>(
    `select k.sealed_value, c.workspace_id, c.name as connection_name, clock_timestamp() as now
     from connection_credential k join tool_connection c on c.id = k.connection_id
     where k.connection_id = $1 and k.name = $2 ${lock ? 'for update of k' : ''}`,
    [connectionId, name],
  );
  return row;
}

/** For a credential that Handrail renews itself. It keeps when it was saved and last used. */
export async function replaceCredentialValue(
  tx: Queryable,
  connectionId: string,
  name: string,
  sealedValue: string,
): Promise<void> {
  const text = 'update connection_credential set sealed_value = $3 where connection_id = $1 and name = $2';
  await tx.query(text, [connectionId, name, sealedValue]);
}

export async function deleteCredentials(tx: Queryable, connectionId: string): Promise<void> {
  await tx.query('delete from connection_credential where connection_id = $1', [connectionId]);
}

export interface CredentialUse {
  /** The connection's id. */
  id: string;
  runId: string | null;
  at: Date;
}

const RECORD_USE = `
  update connection_credential c set last_used_at = u.at, last_used_by_run_id = u."runId"
  from (select distinct on (id) * from json_to_recordset($1) as u (id uuid, "runId" text, at timestamptz)
        order by id, at desc) u
  where c.connection_id = u.id and greatest(c.saved_at, c.last_used_at) <= u.at`;

export async function recordCredentialUses(database: Queryable, uses: CredentialUse[]): Promise<void> {
  await database.query(RECORD_USE, [JSON.stringify(uses)]);
}

export const CREDENTIALS_IN_OVERVIEW = `
  select count(*)::int as credentials from connection_credential join tool_connection c on c.id = connection_id
  where workspace_id = $1`;
