import type { Transaction } from '../../platform/database/transaction.ts';

/** Merges the rows that count the same thing, on each day that has new ones. No sum changes. */
export async function foldDailyTotals(tx: Transaction): Promise<void> {
  await tx.lock('daily-totals');
  await tx.query(`
    with taken as (
      delete from daily_total
      where (workspace_id, day) in (select workspace_id, day from daily_total where not folded) returning *)
    insert into daily_total (workspace_id, day, rail, category, outcome, count, folded)
    select workspace_id, day, rail, category, outcome, sum(count), true from taken
    group by workspace_id, day, rail, category, outcome having sum(count) <> 0`);
}
