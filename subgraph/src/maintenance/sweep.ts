import { announce, lockOpenHolds } from '../actions/holds/lifecycle.ts';
import { refreshStaleness } from '../actions/holds/staleness.ts';
import { notifyAbout } from '../record/notifications/raise.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import type { Platform } from '../platform/platform.ts';
import type { GatedRun } from '../settings/gated-run.entity.ts';

const BATCH_SIZE = 200;
const LOST_AFTER_MS = 15 * 60 * 1000;
const WARN_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

const NEXT_OPEN = `
  select id from held_action where closed_at is null and state in ('WAITING', 'APPROVED') and ($1::uuid is null or id > $1)
    and (dependencies <> '[]' or expires_at <= now() or warned_at is null and held_at <= now() - interval '${WARN_AFTER_MS} milliseconds')
  order by id limit ${BATCH_SIZE}`;

// A run that waited for a person gets its 15 minutes from the decision.
const MARK_LOST = `
  update gated_run r set state = 'LOST', ended_at = now()
  where state = 'RUNNING' and last_seen_at < now() - $1 * interval '1 millisecond' and not exists (
    select from held_action h where h.workspace_id = r.workspace_id and h.run_id = r.id
      and (h.state in ('WAITING', 'APPROVED', 'EXECUTING') or h.closed_at > now() - interval '15 minutes'))
  returning workspace_id, id`;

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

/** Expires, warns of and marks stale the open holds, and marks silent runs lost. */
export async function sweep({ database, safeMode }: Platform): Promise<void> {
  let after: string | undefined;
  do {
    const ids: string[] = (await database.query<{ id: string }>(NEXT_OPEN, [after])).map(({ id }) => id);
    if (ids.length > 0) await database.transaction((tx) => sweepHolds(tx, ids));
    after = ids.at(-1);
  } while (after);

  // No run could give a sign of life while the database was away.
  const silenceMs = LOST_AFTER_MS + safeMode.recentOutageMs(LOST_AFTER_MS);
  await database.transaction(async (tx) => {
    for (const { workspaceId, id } of await tx.query<GatedRun>(MARK_LOST, [silenceMs]))
      tx.publish({ topic: 'RUNS', workspaceId, ids: [id] });
  });
}
