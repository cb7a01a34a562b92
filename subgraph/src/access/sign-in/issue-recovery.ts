import { Client } from 'pg';
import { v7 } from 'uuid';
import type { ActivityKind } from '../../record/activity/activity-kinds.ts';
import { hashToken, newToken } from '../../platform/secrets/tokens.ts';

export const RECOVERY_MINUTES = 30;

const KIND: ActivityKind = 'RECOVERY_LINK_ISSUED';

const STORE = `
  insert into recovery_link (user_id, hash, expires_at)
  select id, $2, now() + interval '${RECOVERY_MINUTES} minutes' from auth_user where email = $1
  on conflict (user_id) do update set hash = excluded.hash, expires_at = excluded.expires_at returning user_id`;

const RECORD =
  'insert into activity (id, workspace_id, kind, subject_id, summary) values ($1, $2, $3, $4, $5)';

/**
 * Makes the token of a recovery link, or null if nobody has that address. It runs from a shell beside a live
 * Handrail, so it uses one plain connection: it needs no encryption key, and must never migrate the database.
 */
export async function issueRecoveryToken(databaseUrl: string, typedEmail: string): Promise<string | null> {
  const [email, token] = [typedEmail.trim().toLowerCase(), newToken()];
  const client = new Client({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 });
  await client.connect();
  try {
    await client.query('begin');
    const userId = (await client.query<{ user_id: string }>(STORE, [email, hashToken(token)])).rows[0]
      ?.user_id;
    if (!userId) return null;
    const summary = `A recovery link for ${email} was issued from the server's shell.`;
    const seats = await client.query<{ id: string }>(
      'select workspace_id as id from membership where user_id = $1',
      [userId],
    );
    for (const workspace of seats.rows)
      await client.query(RECORD, [v7(), workspace.id, KIND, userId, summary]);
    await client.query('commit');
    return token;
  } finally {
    await client.end();
  }
}
