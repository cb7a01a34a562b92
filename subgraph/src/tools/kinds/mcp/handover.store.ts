import { deleteInBatches } from '../../../platform/database/pruning.ts';
import type { Queryable } from '../../../platform/database/sql.ts';

export async function insertHandover(database: Queryable, workspaceId: string, name: string): Promise<void> {
  await database.query('insert into mcp_handover (name, workspace_id) values ($1, $2)', [name, workspaceId]);
}

/** False if nobody waits there, or a message has been left already. */
export async function fillHandover(database: Queryable, name: string, encrypted: string): Promise<boolean> {
  const fill = `update mcp_handover set encrypted_message = $2
                where name = $1 and encrypted_message is null returning name`;
  return (await database.query(fill, [name, encrypted])).length > 0;
}

export async function readHandover(database: Queryable, name: string): Promise<string | null> {
  const read = 'select encrypted_message as message from mcp_handover where name = $1';
  return (await database.query<{ message: string | null }>(read, [name]))[0]?.message ?? null;
}

export async function deleteHandover(database: Queryable, name: string): Promise<void> {
  await database.query('delete from mcp_handover where name = $1', [name]);
}

/** Only a process that was killed leaves one behind. */
export const pruneHandovers = (database: Queryable): Promise<void> =>
  deleteInBatches(database, 'mcp_handover', `created_at < now() - interval '1 hour'`);
