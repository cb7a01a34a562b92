import type { Database } from './database/database.ts';
import type { PooledSessions } from './database/pooled-sessions.ts';
import type { Queryable } from './database/sql.ts';
import { StartupError } from './errors.ts';
import { tryWriting } from './installation.store.ts';
import { writeTroubleOf, type StoreTrouble } from './store-trouble.ts';

/**
 * On a full disk a small write still succeeds while its page has room, so this asks for about a megabyte of new
 * pages. The table is unlogged, because PostgreSQL shuts down when its log cannot grow.
 */
const TAKE_ROOM = `do $$ begin
  create unlogged table handrail_room_check as select generate_series(1, 25000);
  drop table handrail_room_check;
end $$`;

/** Rejects with PostgreSQL's own error unless the database takes writes and has room for them. */
export async function checkRoom(database: Queryable): Promise<void> {
  await database.query(TAKE_ROOM);
}

/** Rejects unless the troubles of an outage are over, and the database takes writes. */
export async function checkRecovered(
  database: Database,
  sessions: PooledSessions,
  troubles: ReadonlySet<StoreTrouble>,
): Promise<void> {
  await (troubles.has('DISK_FULL') ? checkRoom : tryWriting)(database.unguarded);
  if (troubles.has('READ_ONLY')) await sessions.retireAll();
}

/** On a full disk, PostgreSQL 15 refuses a new session with these words, and with no code that says why. */
const NO_ROOM_FOR_SESSION = 'could not write init file';

/** Turns a start's failure into a line for the operator, if it came of a database that takes no writes. */
export function explainUnwritable(error: unknown): unknown {
  const hasNoRoom = error instanceof Error && error.message === NO_ROOM_FOR_SESSION;
  const trouble = hasNoRoom ? 'DISK_FULL' : writeTroubleOf(error);
  if (!trouble) return error;
  return new StartupError(
    trouble === 'DISK_FULL'
      ? "PostgreSQL's disk is full. Free some space on it or make it larger, then start again."
      : 'PostgreSQL is read-only. Point DATABASE_URL at the primary, or turn off default_transaction_read_only. Some hosts turn that on when the disk is full.',
  );
}
