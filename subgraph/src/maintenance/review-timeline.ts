import { isDeepStrictEqual } from 'node:util';
import { readStoredTimeline, storeTimeline } from '../platform/installation.store.ts';
import type { Platform } from '../platform/platform.ts';
import { readTimeline } from '../platform/timeline.ts';
import { recordGap } from '../record/gaps/record-gap.ts';
import { readLastSignOfLife } from '../record/gaps/running-process.store.ts';
import { lockSettings } from '../settings/locks.ts';
import { distrustWhatIsOpen } from './backup/restore-sql.ts';

/**
 * A database on a new timeline may have lost commits, so an action that it shows as open may have run. Such actions
 * are treated as after a restore. Returns false if the database does not show its timeline.
 */
export async function reviewTimeline({ database, safeMode, log }: Platform): Promise<boolean> {
  // These reads stay clear of the main pool, so that a busy process does not miss its heartbeat.
  const [found, known] = await safeMode.guard(
    async () =>
      [await readTimeline(database.unguarded), await readStoredTimeline(database.unguarded)] as const,
  );
  if (found === 'standby') return true;
  const current = found === 'hidden' ? null : found;
  if (isDeepStrictEqual(known, current)) return current !== null;

  await database.transaction(async (tx) => {
    // Every claim shares this lock, so none is under way.
    await lockSettings(tx, null);
    const stored = await readStoredTimeline(tx);
    await storeTimeline(tx, current);
    if (!current || stored?.cluster !== current.cluster || stored.number === current.number) return;
    const [from, until] = [await readLastSignOfLife(tx), await tx.now()];
    const source = 'The database was recovered or failed over, and may be as it was some time ago.';
    for (const statement of distrustWhatIsOpen(source)) await tx.query(statement);
    recordGap(tx, { cause: 'TIMELINE_CHANGED', from, until });
    tx.publish({ topic: 'RESYNC', workspaceId: null });
    tx.afterCommit(() => log.warn({ stored, current }, `${source} Open actions need a new approval.`));
  });
  return current !== null;
}
