import type { Platform } from '../platform/platform.ts';
import { batchOf, deleteInBatches, pastRetention, repeatInBatches } from '../platform/database/pruning.ts';
import type { Queryable } from '../platform/database/sql.ts';
import { pruneRateLimits } from '../platform/rate-limit.store.ts';
import { pruneNotifications } from '../record/notifications/notification.store.ts';
import { pruneReceipts } from '../record/receipts/action-receipt.store.ts';
import { pruneRefusals } from '../record/refusals/refusal.store.ts';

const pruneAskKeys = (database: Queryable) =>
  deleteInBatches(database, 'ask_key', pastRetention('created_at'));

const eraseOldContent = (database: Queryable) =>
  repeatInBatches(
    database,
    `with erased as (
     update held_action set sealed_envelope = null, sealed_original = null, sealed_result = null, dependencies = '[]', content_bytes = 0
     where ${batchOf('held_action', `sealed_envelope is not null and ${pastRetention('closed_at')}`)} returning 1)
   select count(*)::int from erased`,
  );

const STEPS = [
  pruneRefusals,
  pruneReceipts,
  pruneAskKeys,
  pruneNotifications,
  pruneRateLimits,
  eraseOldContent,
];

/**
 * Deletes refusals, receipts, notifications and idempotency keys at 90 days, and erases the content of holds closed
 * that long ago. Rate-limit counters go once they have lapsed.
 */
export async function prune({ database }: Platform): Promise<void> {
  for (const step of STEPS) await step(database);
}
