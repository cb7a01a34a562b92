import type { Queryable } from './database/sql.ts';
import { ApiError } from './errors.ts';
import type { Timeline } from './installation.entity.ts';
import { readStoredTimeline } from './installation.store.ts';
import { sqlStateOf } from './store-trouble.ts';

/** A log file's name begins with the timeline. The control file's own figure lags until the next checkpoint. */
const NUMBER = 'left(pg_walfile_name(pg_current_wal_lsn()), 8)';

/** A feature that is not supported, a function that is missing or forbidden, or a log that is not kept. */
const NOT_OFFERED = /^(?:0A|42|55)/;

/** Some services that imitate PostgreSQL do not show their timeline, and a standby has none of its own. */
export async function readTimeline(database: Queryable): Promise<Timeline | 'hidden' | 'standby'> {
  try {
    const [row] = await database.query<Timeline>(
      `select system_identifier::text as cluster, ${NUMBER} as number from pg_control_system() where not pg_is_in_recovery()`,
    );
    return row ?? 'standby';
  } catch (error) {
    if (NOT_OFFERED.test(sqlStateOf(error))) return 'hidden';
    throw error;
  }
}

/** A pool reconnects to a promoted database before any probe does, so whatever acts on an approval checks here first. */
export async function assertTimelineReviewed(tx: Queryable): Promise<void> {
  const stored = await readStoredTimeline(tx);
  if (!stored) return;
  const [row] = await tx.query<{ number: string }>({ name: 'timeline', text: `select ${NUMBER} as number` });
  if (row!.number === stored.number) return;
  throw new ApiError(
    'SAFE_MODE',
    'The database has just been recovered or has failed over, and its approvals are being reviewed. Try again shortly.',
  );
}
