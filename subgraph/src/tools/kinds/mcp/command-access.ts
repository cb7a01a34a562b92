import { UndeliveredError } from '../../../actions/holds/delivery.ts';
import { isOwnedByOperator } from '../../../callers/membership.store.ts';
import type { Person } from '../../../callers/person.ts';
import type { Queryable } from '../../../platform/database/sql.ts';
import { workspaceOfConnection } from '../../connections/tool-connection.store.ts';
import type { CommandServer, ServerEntry } from './servers-file.ts';

/** Starts the destination of a connection to a command. */
export const COMMAND_PREFIX = 'stdio:';

/** A command runs with the operator's secrets, so another owner needs the file to name their workspace. */
export const mayConnect = ({ isOperator, workspaceId }: Person, { workspaces }: CommandServer): boolean =>
  isOperator || workspaces.includes(workspaceId);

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

export const cutOff = (error: string) =>
  new UndeliveredError({ status: 'undelivered', error, cause: 'cut off' });

/** A command runs with the operator's secrets, so the operator's permission is checked at each use. */
export async function assertMayRun(
  database: Queryable,
  connectionId: string,
  { server, listed }: CommandOptions,
  { workspaces }: CommandServer,
): Promise<void> {
  const workspaceId = await workspaceOfConnection(database, connectionId);
  if (!workspaceId) throw new Error('The connection has been removed.');
  if (workspaces.includes(workspaceId)) return;
  if (!listed && (await isOwnedByOperator(database, workspaceId))) return;
  throw cutOff(
    `The operator does not allow this workspace to run "${server}". They must add "${workspaceId}" to its "workspaces" in the HANDRAIL_MCP_CONFIG file.`,
  );
}
