import type { Database } from '../../platform/database/database.ts';
import { GateKey } from '../keys/gate-key.entity.ts';
import { revokeKey } from '../keys/key-revocation.ts';
import { idsOfLapsedKeys, pruneTokensAndClients } from './oauth.store.ts';

/** Ends a client's key when no person has asked for it. `how` ends the sentence in the activity log. */
export const endClientKey = (database: Database, id: string, how?: string): Promise<void> =>
  database.transaction(async (tx) => {
    await tx.lock(`key:${id}`);
    const key = await tx.em.findOne(GateKey, { id });
    if (key) revokeKey(tx, null, key, how);
  });

export async function pruneOAuth(database: Database): Promise<void> {
  for (const id of await idsOfLapsedKeys(database))
    await endClientKey(database, id, 'ended, because its client no longer had a token that worked');
  await pruneTokensAndClients(database);
}
