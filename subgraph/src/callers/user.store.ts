import type { Queryable } from '../platform/database/sql.ts';
import type { SafetyActor } from './actor.type.ts';

/** better-auth's table of people. Its store is in callers/ because memberships and notifications join it. */
export const USER_TABLE = 'auth_user';

interface User extends SafetyActor {
  email: string;
  /** Whether the address is known to be theirs. */
  isConfirmed: boolean;
}

export async function insertUser(database: Queryable, { id, name, email, isConfirmed }: User): Promise<void> {
  await database.query('insert into auth_user (id, name, email, "emailVerified") values ($1, $2, $3, $4)', [
    id,
    name,
    email,
    isConfirmed,
  ]);
}

export async function findUserByEmail(database: Queryable, email: string) {
  const [user] = await database.query<Omit<User, 'email'>>(
    'select id, name, "emailVerified" as is_confirmed from auth_user where email = $1',
    [email],
  );
  return user;
}

export async function confirmEmail(database: Queryable, userId: string): Promise<void> {
  await database.query('update auth_user set "emailVerified" = true where id = $1', [userId]);
}

export async function renameUser(database: Queryable, userId: string, name: string): Promise<void> {
  await database.query('update auth_user set name = $2 where id = $1', [userId, name]);
}
