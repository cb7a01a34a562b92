import type { Platform } from '../platform/platform.ts';
import { pruneUnclaimedKeys } from '../access/keys/gate-key.store.ts';
import { pruneOAuth } from '../access/oauth/lapsed-keys.ts';
import { pruneAskKeys } from '../actions/gate/ask-key.store.ts';
import { eraseOldContent } from '../actions/holds/held-action-upkeep.store.ts';
import { pruneRateLimits } from '../platform/rate-limit.store.ts';
import { eraseOldRequests } from '../record/escalations/escalation.store.ts';
import { pruneNotifications } from '../record/notifications/notification.store.ts';
import { pruneRecord } from '../record/chain/prune-record.ts';
import { pruneEndedPermissions } from '../settings/standing-permission.store.ts';
import { pruneHandovers } from '../tools/kinds/mcp/handover.store.ts';

const STEPS = [
  pruneHandovers,
  pruneEndedPermissions,
  pruneAskKeys,
  pruneNotifications,
  pruneRateLimits,
  pruneUnclaimedKeys,
  pruneOAuth,
  eraseOldContent,
  eraseOldRequests,
];

/**
 * Deletes refusals and receipts by each workspace's retention.
 * Deletes notifications and idempotency keys at 90 days, and erases the content of holds and escalations closed
 * that long ago. Rate-limit counters, unclaimed keys and OAuth's rows go once they have lapsed, and ended permissions
 * 90 days after their last use.
 */
export async function prune(platform: Platform): Promise<void> {
  for (const step of STEPS) await step(platform.database);
  await pruneRecord(platform);
}
