import 'reflect-metadata';
import { Client } from 'pg';
import { hashToken, newToken } from '../../platform/secrets/tokens.ts';
import { workspaceIdsOf } from '../../callers/membership.store.ts';
import { runQuery, type Queryable } from '../../platform/database/sql.ts';
import { insertActivityRow } from '../../record/activity/activity.store.ts';
import { replaceRecoveryLink } from './recovery-link.store.ts';

export const RECOVERY_MINUTES = 30;

/**
 * Makes the token of a recovery link, or null if nobody has that address. It runs from a shell beside a live
 * Handrail, so it uses one plain connection: it needs no encryption key, and must never migrate the database.
 */
export async function issueRecoveryToken(databaseUrl: string, typedEmail: string): Promise<string | null> {
  const [email, token] = [typedEmail.trim().toLowerCase(), newToken()];
  const client = new Client({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 });
  await client.connect();
  try {
    const database: Queryable = { query: (statement, values) => runQuery(client, statement, values) };
    await client.query('begin');
    const userId = await replaceRecoveryLink(database, email, hashToken(token), RECOVERY_MINUTES);
    if (!userId) return null;
    const summary = `A recovery link for ${email} was issued from the server's shell.`;
    for (const workspaceId of await workspaceIdsOf(database, userId))
      await insertActivityRow(database, {
        workspaceId,
        kind: 'RECOVERY_LINK_ISSUED',
        subjectId: userId,
        summary,
      });
    await client.query('commit');
    return token;
  } finally {
    await client.end();
  }
}
