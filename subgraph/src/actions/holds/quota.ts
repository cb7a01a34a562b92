import { batchOf, repeatInBatches } from '../../platform/database/pruning.ts';
import type { Queryable } from '../../platform/database/sql.ts';

// An agent can close a hold with no person's help: by cancelling it, ending its session, or having a queue perform it
// on Auto. Such a hold stays in the agent's quota for a few minutes. After that, one quota's worth is kept of those
// that never ran.

/** A service key can name any number of agents, so a workspace as a whole has this many quotas. */
export const QUOTAS_IN_WORKSPACE = 4;

export const COUNTED_MINUTES = 10;

/** SQL for such a hold. One with a payload of a kilobyte or less is left out, since its record alone takes as much. */
export const CLOSED_UNDECIDED = 'closed_at is not null and decided_at is null and content_bytes > 1024';

export const STILL_COUNTED = `closed_at > now() - interval '${COUNTED_MINUTES} minutes'`;

/** Content that may be erased to keep to a quota. Each field is SQL. */
interface Erasable {
  table: string;
  where: string;
  bytes: string;
  newestFirst: string;
  /** The assignments that erase it. */
  erase: string;
}

/** Keeps the newest content that fits in each agent's quota, and in each workspace's. */
export async function keepNewest(database: Queryable, erasable: Erasable, quotaBytes: number): Promise<void> {
  const { table, where, bytes, newestFirst, erase } = erasable;
  const pastNewest = (whose: string) => `ctid = any(array(
    select ctid from (
      select ctid, sum(${bytes}) over (partition by ${whose} order by ${newestFirst}) as bytes
      from ${table} where ${where} and (${whose}) in (
        select ${whose} from ${table} where ${where} group by ${whose} having sum(${bytes}) > $1::bigint)) newest_first
    where bytes > $1::bigint))`;
  const erasing = (whose: string) => `
    with erased as (update ${table} set ${erase} where ${batchOf(table, pastNewest(whose))} returning 1)
    select count(*)::int from erased`;
  // Each agent goes first, so that one agent's excess costs the others nothing.
  await repeatInBatches(database, erasing('workspace_id, agent_id'), [quotaBytes]);
  await repeatInBatches(database, erasing('workspace_id'), [QUOTAS_IN_WORKSPACE * quotaBytes]);
}
