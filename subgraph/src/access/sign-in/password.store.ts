import { v7 } from 'uuid';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';

/** Null leaves the account with no password. */
export async function storePassword(tx: Transaction, userId: string, hash: string | null): Promise<void> {
  await tx.query(`delete from auth_account where "userId" = $1 and "providerId" = 'credential'`, [userId]);
  if (hash === null) return;
  await tx.query(
    `insert into auth_account (id, "accountId", "providerId", "userId", password) values ($1, $2, 'credential', $2, $3)`,
    [v7(), userId, hash],
  );
}

export async function storedHash(database: Queryable, email: string): Promise<string | undefined> {
  const [row] = await database.query<{ password: string }>(
    `select a.password from auth_account a join auth_user u on u.id = a."userId"
     where u.email = $1 and a."providerId" = 'credential'`,
    [email],
  );
  return row?.password;
}
