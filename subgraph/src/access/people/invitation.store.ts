import type { WorkspaceRole } from '../../callers/workspace.entity.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';

export interface OpenInvitation {
  id: string;
  email: string;
  role: WorkspaceRole;
  workspaceId: string;
  workspaceName: string;
  /** Set when the address already has an account. */
  userId: string | null;
}

const OPEN = `
  select i.id, i.email, i.role, i.workspace_id, w.name as workspace_name, u.id as user_id
  from invitation i join workspace w on w.id = i.workspace_id left join auth_user u on u.email = i.email
  where i.expires_at > now()`;

export const lockInvitationsTo = (tx: Transaction, email: string) =>
  tx.query<OpenInvitation>(`${OPEN} and i.email = $1 order by i.id for update of i`, [email]);

export async function lockInvitation(database: Queryable, hash: string): Promise<OpenInvitation | undefined> {
  const [invitation] = await database.query<OpenInvitation>(`${OPEN} and i.hash = $1 for update of i`, [
    hash,
  ]);
  return invitation;
}

export async function deleteInvitationsBy(database: Queryable, userId: string): Promise<void> {
  await database.query('delete from invitation where invited_by_id = $1', [userId]);
}
