import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';

export async function endSessions(tx: Transaction, userId: string, exceptId?: string): Promise<void> {
  await tx.query('delete from auth_session where "userId" = $1 and id is distinct from $2', [
    userId,
    exceptId,
  ]);
  tx.publish({ topic: 'ACCESS', workspaceId: null, ids: [userId] });
}

export async function deleteSession(database: Queryable, token: string): Promise<void> {
  await database.query('delete from auth_session where token = $1', [token]);
}
