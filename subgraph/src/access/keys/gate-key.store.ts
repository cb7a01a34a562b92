import type { Machine } from '../../callers/caller.ts';
import { deleteInBatches } from '../../platform/database/pruning.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { writeTroubleOf } from '../../platform/store-trouble.ts';

const KEYS = `select hash, 'key' as kind, id, label as name, scope, workspace_id, agent_id from gate_key where hash = any($1)`;

const BY_HASH = {
  name: 'keys-by-hash',
  text: `with used as (
           update gate_key set last_used_at = now() where id in (
             select id from gate_key where hash = any($1) and coalesce(last_used_at < now() - interval '1 minute', true)
             for update skip locked))
         ${KEYS}`,
};

/** Also notes that the keys were used, at most once a minute for each, unless the database refuses writes. */
export const findKeysByHash = (database: Queryable, hashes: string[]) =>
  database.query<Machine & { hash: string }>(BY_HASH, [hashes]).catch((error: unknown) => {
    if (!writeTroubleOf(error)) throw error;
    return database.query<Machine & { hash: string }>(KEYS, [hashes]);
  });

const KEEP = { name: 'keep-key', text: 'select from gate_key where id = $1 for key share' };

/** Says whether a key still exists. If so, its revocation waits until the transaction ends. */
export const keepKey = async (tx: Transaction, id: string) => (await tx.query(KEEP, [id])).length > 0;

const UNCLAIMED = 'unclaimed:';
const STILL_CLAIMABLE = "created_at > now() - interval '2 minutes'";

/** What a reserved key has in place of a hash. No key hashes to it, so it lets nobody in. */
export const unclaimedHash = (challenge: string): string => UNCLAIMED + challenge;

export async function claimKey(database: Queryable, challenge: string, hash: string): Promise<boolean> {
  const statement = `update gate_key set hash = $2 where hash = $1 and ${STILL_CLAIMABLE} returning id`;
  return (await database.query(statement, [unclaimedHash(challenge), hash])).length > 0;
}

export const pruneUnclaimedKeys = (database: Queryable) =>
  deleteInBatches(database, 'gate_key', `hash like '${UNCLAIMED}%' and not ${STILL_CLAIMABLE}`);
