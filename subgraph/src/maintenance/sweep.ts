import { eraseOutcomesPastQuota } from '../actions/gate/ask-key-upkeep.store.ts';
import {
  eraseContentPastQuota,
  listHoldsToSweep,
  waitsOnHold,
} from '../actions/holds/held-action-upkeep.store.ts';
import { announce, lockOpenHolds } from '../actions/holds/lifecycle.ts';
import { refreshStaleness } from '../actions/holds/staleness.ts';
import { notifyAbout } from '../record/notifications/raise.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import type { Platform } from '../platform/platform.ts';
import { markSilentRunsLost, markSilentSessionsIdle } from '../settings/gated-run.store.ts';
import { foldTallies } from '../settings/standing-permission.store.ts';

const LOST_AFTER_MS = 15 * 60 * 1000;
const WARN_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

async function sweepHolds(tx: Transaction, ids: string[]): Promise<void> {
  // Locking a hold is what expires it.
  const holds = await lockOpenHolds(tx, { id: ids });
  await refreshStaleness(tx, holds);
  for (const hold of holds) {
    if (hold.warnedAt || hold.readAt.getTime() - hold.heldAt.getTime() < WARN_AFTER_MS) continue;
    hold.warnedAt = hold.readAt;
    notifyAbout(tx, 'EXPIRING', hold);
    announce(tx, hold);
  }
}

/**
 * Expires, warns of and marks stale the open holds, marks silent runs lost and silent sessions idle, adds up the
 * uses of permissions, and erases the payloads and results that are past an agent's quota.
 */
export async function sweep({ config, database, safeMode }: Platform): Promise<void> {
  let after: string | undefined;
  do {
    const ids: string[] = await listHoldsToSweep(database, after, WARN_AFTER_MS);
    if (ids.length > 0) await database.transaction((tx) => sweepHolds(tx, ids));
    after = ids.at(-1);
  } while (after);

  // No run could give a sign of life while the database was away.
  const silenceMs = LOST_AFTER_MS + safeMode.recentOutageMs(LOST_AFTER_MS);
  await database.transaction(async (tx) => {
    const lost = await markSilentRunsLost(tx, silenceMs, waitsOnHold);
    const idle = await markSilentSessionsIdle(tx, silenceMs);
    for (const { workspaceId, id } of [...lost, ...idle])
      tx.publish({ topic: 'RUNS', workspaceId, ids: [id] });
  });
  await database.transaction(foldTallies);
  await eraseContentPastQuota(database, config.agentQuotaBytes);
  await eraseOutcomesPastQuota(database, config.agentQuotaBytes);
}
