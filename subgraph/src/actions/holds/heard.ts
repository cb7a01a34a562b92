import type { Queryable } from '../../platform/database/sql.ts';
import type { HeldAction } from './held-action.entity.ts';
import { setOutcomeHeard } from './held-action-writes.store.ts';

/**
 * Records that an action's outcome is being handed to its agent, unless the caller has hung up.
 * Exactly one caller gets `first`, however many ask at once and on whichever replicas.
 */
export async function markHeard(
  database: Queryable,
  { id }: Pick<HeldAction, 'id'>,
  departure: AbortSignal,
): Promise<'first' | 'already' | 'gone'> {
  if (departure.aborted) return 'gone';
  return (await setOutcomeHeard(database, id)) ? 'first' : 'already';
}
