import type { Queryable } from '../../../platform/database/sql.ts';
import type { PushDevice, PushKey } from './push.entity.ts';

type Keys = Omit<PushKey, 'id'>;

export async function findPushKey(database: Queryable): Promise<Keys | undefined> {
  return (await database.query<Keys>('select public_key, sealed_private_key from push_key'))[0];
}

/** Returns the stored pair, which is another replica's if that came first. */
export async function storePushKey(
  database: Queryable,
  { publicKey, sealedPrivateKey }: Keys,
): Promise<Keys> {
  const [stored] = await database.query<Keys>(
    `insert into push_key (id, public_key, sealed_private_key) values ('only', $1, $2)
     on conflict (id) do update set id = excluded.id returning public_key, sealed_private_key`,
    [publicKey, sealedPrivateKey],
  );
  return stored!;
}

export const findDevices = (database: Queryable, userId: string) =>
  database.query<PushDevice>('select * from push_device where user_id = $1 order by added_at, id', [userId]);

/** A browser that two people use belongs to whoever turned push on last. */
export async function storeDevice(database: Queryable, device: Omit<PushDevice, 'addedAt'>): Promise<void> {
  await database.query(
    `insert into push_device (id, user_id, name, sealed_subscription) values ($1, $2, $3, $4)
     on conflict (id) do update set user_id = $2, name = $3, sealed_subscription = $4, added_at = now()`,
    [device.id, device.userId, device.name, device.sealedSubscription],
  );
}

/** Removes one of a person's devices, or with null all of them. */
export async function forgetDevices(database: Queryable, userId: string, id: string | null): Promise<void> {
  await database.query('delete from push_device where user_id = $1 and coalesce(id = $2, true)', [
    userId,
    id,
  ]);
}

export async function forgetDevicesIfInNoWorkspace(database: Queryable, userId: string): Promise<void> {
  await database.query(
    'delete from push_device where user_id = $1 and not exists (select from membership where user_id = $1)',
    [userId],
  );
}
