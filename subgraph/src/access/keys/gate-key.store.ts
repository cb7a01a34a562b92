import type { Machine } from '../../callers/caller.ts';
import type { Queryable } from '../../platform/database/sql.ts';

const BY_HASH = {
  name: 'keys-by-hash',
  text: `with used as (
           update gate_key set last_used_at = now() where id in (
             select id from gate_key where hash = any($1) and coalesce(last_used_at < now() - interval '1 minute', true)
             for update skip locked))
         select hash, 'key' as kind, id, label as name, scope, workspace_id, agent_id from gate_key where hash = any($1)`,
};

/** Also notes that the keys were used, at most once a minute for each. */
export const findKeysByHash = (database: Queryable, hashes: string[]) =>
  database.query<Machine & { hash: string }>(BY_HASH, [hashes]);
