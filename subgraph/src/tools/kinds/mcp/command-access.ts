import { UndeliveredError } from '../../../actions/holds/delivery.ts';
import type { Queryable } from '../../../platform/database/sql.ts';
import type { CommandServer, ServerEntry } from './servers-file.ts';

export interface CommandOptions {
  /** The command's name in the operator's file. */
  server: string;
  /** Set if the file listed the workspace when the connection was saved. It then works only while that holds. */
  listed?: boolean;
}

/** What a connection to one of the operator's commands stores. The file's `shared` applies unless the owner chose. */
export function commandOptions(
  configured: ServerEntry[],
  server: string,
  workspaceId: string,
  shared: boolean | null | undefined,
): CommandOptions & { shared?: boolean } {
  const entry = configured.find(({ name }) => name === server);
  const listed = entry && 'stdio' in entry && entry.stdio.workspaces.includes(workspaceId);
  return { server, ...(listed && { listed }), ...((shared ?? entry?.shared) && { shared: true }) };
}

const READ = {
  name: 'read-command-access',
  text: `select workspace_id, exists (
           select from membership m join operator using (user_id)
           where m.workspace_id = c.workspace_id and m.role = 'OWNER') as operator_owns
         from tool_connection c where id = $1`,
};

export const cutOff = (error: string) =>
  new UndeliveredError({ status: 'undelivered', error, cause: 'cut off' });

/** A command runs with the operator's secrets, so their leave is checked at each use. */
export async function assertMayRun(
  database: Queryable,
  connectionId: string,
  { server, listed }: CommandOptions,
  { workspaces }: CommandServer,
): Promise<void> {
  const [row] = await database.query<{ workspaceId: string; operatorOwns: boolean }>(READ, [connectionId]);
  if (!row) throw new Error('The connection has been removed.');
  if (workspaces.includes(row.workspaceId) || (row.operatorOwns && !listed)) return;
  throw cutOff(
    `The operator does not allow this workspace to run "${server}". They must add "${row.workspaceId}" to its "workspaces" in the HANDRAIL_MCP_CONFIG file.`,
  );
}
