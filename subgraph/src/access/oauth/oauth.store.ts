import { deleteInBatches, pastRetention } from '../../platform/database/pruning.ts';
import type { Queryable } from '../../platform/database/sql.ts';

/** Anyone may register, so only this many clients are kept that no owner has approved. */
const MAX_UNAPPROVED_CLIENTS = 1000;

export async function clientName(database: Queryable, clientId: string): Promise<string | undefined> {
  const statement = 'select name from auth_oauth_client where "clientId" = $1';
  return (await database.query<{ name: string }>(statement, [clientId]))[0]?.name;
}

export async function markClientApproved(database: Queryable, clientId: string): Promise<void> {
  await database.query('update auth_oauth_client set approved_at = now() where "clientId" = $1', [clientId]);
}

/** Makes room for one more. The oldest go, because refusing the newest would let a stranger close registration. */
export async function evictUnapprovedClients(database: Queryable): Promise<void> {
  await database.query(
    `delete from auth_oauth_client where approved_at is null and id in (
       select id from auth_oauth_client where approved_at is null order by "createdAt" desc offset $1)`,
    [MAX_UNAPPROVED_CLIENTS - 1],
  );
}

export const findAccessTokens = (database: Queryable, hashes: string[]) =>
  database.query<{ hash: string; keyId: string; expiresAt: Date }>(
    `select token as hash, "referenceId" as key_id, "expiresAt" from auth_oauth_access_token
     where token = any($1) and revoked is null and "expiresAt" > now()`,
    [hashes],
  );

/** The key behind an access token, a refresh token or a code that has been exchanged, whether or not it still works. */
export async function findGrant(database: Queryable, hash: string) {
  const [grant] = await database.query<{ keyId: string; isJustRotated: boolean }>(
    `select "referenceId" as key_id, token = $1 and coalesce("rotationReplayExpiresAt" > now(), false) as is_just_rotated
     from auth_oauth_refresh_token where token = $1 or "authorizationCodeId" = $1
     union all select "referenceId", false from auth_oauth_access_token where token = $1 limit 1`,
    [hash],
  );
  return grant;
}

/** The keys whose code can no longer be exchanged, and which have no refresh token left. */
export async function idsOfLapsedKeys(database: Queryable): Promise<string[]> {
  const rows = await database.query<{ id: string }>(
    `select id from gate_key k where hash like 'oauth:%' and created_at < now() - interval '15 minutes'
     and not exists (select from auth_oauth_refresh_token where "referenceId" = k.id and "expiresAt" > now())`,
  );
  return rows.map(({ id }) => id);
}

/** A client that was once approved is kept longer, since it remembers its id and may come back with it. */
export async function pruneTokensAndClients(database: Queryable): Promise<void> {
  await deleteInBatches(database, 'auth_oauth_access_token', '"expiresAt" < now()');
  await deleteInBatches(database, 'auth_oauth_refresh_token', '"expiresAt" < now()');
  // The answer to a refresh is stored, encrypted, only so that it can be repeated for a few seconds.
  await database.query(
    `update auth_oauth_refresh_token set "rotationReplayResponse" = null
     where "rotationReplayResponse" is not null and "rotationReplayExpiresAt" < now()`,
  );
  await deleteInBatches(
    database,
    'auth_oauth_client',
    `coalesce(${pastRetention('approved_at')}, "createdAt" < now() - interval '24 hours')
     and not exists (select from auth_oauth_consent c where c."clientId" = auth_oauth_client."clientId")`,
  );
}
