import { SEATS_OF_USER } from '../../callers/membership.store.ts';
import type { Seat } from '../../callers/person.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';

interface SignedIn {
  id: string;
  name: string;
  email: string;
  isOperator: boolean;
  seats: Seat[];
  expiresAt: Date;
}

const SIGNED_IN = {
  name: 'signed-in',
  text: `select u.id, u.name, u.email, s."expiresAt", ${SEATS_OF_USER}
         from auth_session s join auth_user u on u.id = s."userId" where s.id = $1`,
};

/** Reads whose session this is, as they are now. It may have expired. */
export const findSignedIn = async (database: Queryable, sessionId: string) =>
  (await database.query<SignedIn>(SIGNED_IN, [sessionId]))[0];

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
