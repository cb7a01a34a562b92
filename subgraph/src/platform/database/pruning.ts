import type { Queryable } from './sql.ts';

const BATCH_SIZE = 5000;

/** SQL for whether a time is 90 days old. It counts in hours, so that no time zone makes a day longer or shorter. */
export const pastRetention = (time: string) => `${time} <= now() - 90 * interval '24 hours'`;

/** SQL that picks one batch of the matching rows. Rows that another worker is pruning are skipped. */
export const batchOf = (table: string, where: string) =>
  `ctid = any(array(select ctid from ${table} where ${where} limit ${BATCH_SIZE} for update skip locked))`;

/** Repeats a statement, which changes one `batchOf` rows and selects their `count`, until a batch is not full. */
export async function repeatInBatches(
  database: Queryable,
  statement: string,
  values: unknown[] = [],
): Promise<void> {
  let count: number;
  do count = (await database.query<{ count: number }>(statement, values))[0]!.count;
  while (count === BATCH_SIZE);
}

export const deleteInBatches = (
  database: Queryable,
  table: string,
  where: string,
  values: unknown[] = [],
): Promise<void> =>
  repeatInBatches(
    database,
    `with gone as (delete from ${table} where ${batchOf(table, where)} returning 1) select count(*)::int from gone`,
    values,
  );
