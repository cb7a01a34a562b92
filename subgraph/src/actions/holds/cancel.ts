import type { Platform } from '../../platform/platform.ts';
import type { HeldAction } from './held-action.entity.ts';
import { lockOpenHolds, move } from './lifecycle.ts';

export const CANCELLED_BY_AGENT = 'Its agent cancelled the call.';

/** Ends a hold that its agent no longer wants, unless it has begun. Nobody turned it down, so it can be asked for again. */
export function cancelHold(
  database: Platform['database'],
  { workspaceId, id }: Pick<HeldAction, 'workspaceId' | 'id'>,
): Promise<void> {
  return database.transaction(async (tx) => {
    const [hold] = await lockOpenHolds(tx, { workspaceId, id });
    if (hold && !hold.mayHaveRun) move(tx, hold, 'DISCARDED', { error: CANCELLED_BY_AGENT });
  });
}
