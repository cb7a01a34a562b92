import type { Queryable } from './database/sql.ts';
import type { Installation, Timeline } from './installation.entity.ts';

/** Returns the one row, which is created with this secret on the first start. */
export async function ensureInstallation(database: Queryable, sealedSecret: string) {
  const [row] = await database.query<Pick<Installation, 'sealedSecret' | 'keysInUse'>>(
    `insert into installation (id, sealed_secret) values ('only', $1)
     on conflict (id) do update set id = excluded.id returning sealed_secret, keys_in_use`,
    [sealedSecret],
  );
  return row!;
}

export async function readSealedSecret(database: Queryable): Promise<string | undefined> {
  const [row] = await database.query<Pick<Installation, 'sealedSecret'>>(
    'select sealed_secret from installation',
  );
  return row?.sealedSecret;
}

export async function saveSealedSecret(database: Queryable, sealedSecret: string): Promise<void> {
  await database.query('update installation set sealed_secret = $1', [sealedSecret]);
}

export async function noteKeyInUse(database: Queryable, keyPrefix: string): Promise<void> {
  await database.query(
    'update installation set keys_in_use = array_append(keys_in_use, $1) where $1 <> all(keys_in_use)',
    [keyPrefix],
  );
}

export async function readKeysInUse(database: Queryable): Promise<string[]> {
  const [row] = await database.query<Pick<Installation, 'keysInUse'>>('select keys_in_use from installation');
  return row?.keysInUse ?? [];
}

/** SQL for when the key rotation under way was asked for. It is null when there is none. */
export const ROTATION_REQUESTED_AT = '(select reencrypt_requested_at from installation)';

export async function requestRotation(database: Queryable, keyPrefix: string): Promise<void> {
  await database.query('update installation set reencrypt_requested_at = now(), reencrypt_to = $1', [
    keyPrefix,
  ]);
}

export async function isRotatingTo(database: Queryable, keyPrefix: string): Promise<boolean> {
  return (await database.query('select from installation where reencrypt_to = $1', [keyPrefix])).length > 0;
}

export async function finishRotation(database: Queryable, keyPrefix: string): Promise<void> {
  await database.query(
    `update installation set reencrypt_requested_at = null, reencrypt_to = null, keys_in_use = array[$1] where reencrypt_to = $1`,
    [keyPrefix],
  );
}

/** Records a worker's heartbeat, and says which key a rotation under way moves to. */
export async function noteWorkerSeen(database: Queryable): Promise<Pick<Installation, 'reencryptTo'>> {
  const [row] = await database.query<Pick<Installation, 'reencryptTo'>>(
    'update installation set worker_seen_at = now() returning reencrypt_to',
  );
  return row ?? { reencryptTo: null };
}

/** SQL for when a worker was last heard from. */
export const WORKER_SEEN_AT = '(select worker_seen_at from installation)';

/** Changes nothing, but fails as any write would in a read-only database. */
export async function tryWriting(database: Queryable): Promise<void> {
  await database.query('update installation set id = id where false');
}

export async function readStoredTimeline(database: Queryable): Promise<Timeline | null> {
  const [row] = await database.query<Pick<Installation, 'timeline'>>({
    name: 'stored-timeline',
    text: 'select timeline from installation',
  });
  return row?.timeline ?? null;
}

export async function storeTimeline(database: Queryable, timeline: Timeline | null): Promise<void> {
  await database.query('update installation set timeline = $1', [timeline]);
}

/** Whether any worker has been heard from within this time. */
export async function hasHeardWorker(database: Queryable, withinMs: number): Promise<boolean> {
  const heard = `select from installation where worker_seen_at > now() - $1 * interval '1 millisecond'`;
  return (await database.query(heard, [withinMs])).length > 0;
}
