import type { Queryable } from '../../platform/database/sql.ts';

const NOTE_RUNNING = {
  name: 'note-running',
  text: `insert into running_process (id, seen_at, stored_until) values ($1, now(), $2)
         on conflict (id) do update set seen_at = now(), stored_until = $2
         returning (select extract(epoch from now() - min(seen_at))::float8 * 1000 from running_process where id <> $1) as silent_ms`,
};

/** Records a heartbeat, and returns for how long the quietest other process has been silent. */
export async function noteRunning(database: Queryable, id: string, storedUntil: Date): Promise<number> {
  const [row] = await database.query<{ silentMs: number | null }>(NOTE_RUNNING, [id, storedUntil]);
  return row!.silentMs ?? 0;
}

export async function isAnotherSilent(database: Queryable, id: string, forMs: number): Promise<boolean> {
  const silent = await database.query(
    `select from running_process where id <> $1 and seen_at < now() - $2 * interval '1 millisecond'`,
    [id, forMs],
  );
  return silent.length > 0;
}

export async function noteStopped(database: Queryable, id: string): Promise<void> {
  await database.query('delete from running_process where id = $1', [id]);
}

/** Forgets the processes that have been silent for this long. Returns the moment from which their record is in doubt. */
export async function forgetSilent(database: Queryable, ms: number): Promise<Date | null> {
  const [row] = await database.query<{ since: Date | null }>(
    `with silent as (delete from running_process where seen_at < now() - $1 * interval '1 millisecond' returning stored_until)
     select min(stored_until) as since from silent`,
    [ms],
  );
  return row!.since;
}

/** The last moment at which the database is known to have been in use. */
export async function readLastSignOfLife(database: Queryable): Promise<Date> {
  const [row] = await database.query<{ at: Date }>(
    `select coalesce((select max(seen_at) from running_process),
       (select created_at from activity order by id desc limit 1), now()) as at`,
  );
  return row!.at;
}
