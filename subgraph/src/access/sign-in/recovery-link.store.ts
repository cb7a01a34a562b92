import type { Queryable } from '../../platform/database/sql.ts';

/** Returns the id of the person with that address, or undefined if there is nobody. */
export async function replaceRecoveryLink(database: Queryable, email: string, hash: string, minutes: number) {
  const [link] = await database.query<{ userId: string }>(
    `insert into recovery_link (user_id, hash, expires_at)
     select id, $2, now() + make_interval(mins => $3) from auth_user where email = $1
     on conflict (user_id) do update set hash = excluded.hash, expires_at = excluded.expires_at returning user_id`,
    [email, hash, minutes],
  );
  return link?.userId;
}

export async function findRecoveryLinkUser(database: Queryable, hash: string) {
  const [user] = await database.query<{ id: string; email: string }>(
    'select u.id, u.email from recovery_link r join auth_user u on u.id = r.user_id where r.hash = $1 and r.expires_at > now()',
    [hash],
  );
  return user;
}
