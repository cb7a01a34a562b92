import type { Queryable } from '../../../../platform/database/sql.ts';
import type { SignInAttempt } from './sign-in-attempt.entity.ts';

type Attempt = Pick<SignInAttempt, 'connectionId' | 'sessionId' | 'sealedRequest'>;

/** Replaces any earlier attempt. It does nothing if the connection has been removed. */
export async function saveAttempt(database: Queryable, stateHash: string, attempt: Attempt): Promise<void> {
  await database.query(
    `insert into sign_in_attempt (connection_id, state_hash, session_id, sealed_request, expires_at)
     select id, $2, $3, $4, now() + interval '10 minutes' from tool_connection where id = $1
     on conflict (connection_id) do update set state_hash = excluded.state_hash, session_id = excluded.session_id,
       sealed_request = excluded.sealed_request, expires_at = excluded.expires_at, error = null`,
    [attempt.connectionId, stateHash, attempt.sessionId, attempt.sealedRequest],
  );
}

/** Uses up a state, if it is in time and belongs to this session. */
export async function takeAttempt(database: Queryable, stateHash: string, sessionId: string) {
  const [attempt] = await database.query<Attempt & { workspaceId: string }>(
    `update sign_in_attempt a set state_hash = null from tool_connection c
     where c.id = a.connection_id and state_hash = $1 and session_id = $2 and expires_at > now()
     returning connection_id, session_id, sealed_request, c.workspace_id`,
    [stateHash, sessionId],
  );
  return attempt;
}

// These two leave alone an attempt that has begun since.

export async function failAttempt(database: Queryable, connectionId: string, error: string): Promise<void> {
  const text = 'update sign_in_attempt set error = $2 where connection_id = $1 and state_hash is null';
  await database.query(text, [connectionId, error]);
}

export async function deleteAttempt(database: Queryable, connectionId: string): Promise<void> {
  await database.query('delete from sign_in_attempt where connection_id = $1 and state_hash is null', [
    connectionId,
  ]);
}

export async function lastAttemptError(database: Queryable, connectionId: string): Promise<string | null> {
  const text = `select error from sign_in_attempt where connection_id = $1 and expires_at > now() - interval '1 hour'`;
  return (await database.query<Pick<SignInAttempt, 'error'>>(text, [connectionId]))[0]?.error ?? null;
}
