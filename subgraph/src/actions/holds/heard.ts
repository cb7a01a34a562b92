import type { Queryable } from '../../platform/database/sql.ts';
import type { HeldAction } from './held-action.entity.ts';

const MARK = `update held_action set outcome_heard = true
              where id = $1 and state in ('EXECUTED', 'FAILED') and not outcome_heard returning id`;

/**
 * Records that an action's outcome is being handed to its agent, unless the caller has hung up.
 * Of any number of callers on any replicas, one is `first`.
 */
export async function markHeard(
  database: Queryable,
  { id }: Pick<HeldAction, 'id'>,
  departure: AbortSignal,
): Promise<'first' | 'already' | 'gone'> {
  if (departure.aborted) return 'gone';
  return (await database.query(MARK, [id])).length > 0 ? 'first' : 'already';
}
