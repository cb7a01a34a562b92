import type { Platform } from '../platform/platform.ts';

const BATCH_SIZE = 5000;

// In hours, so that the session's time zone cannot make a day longer or shorter.
const pastRetention = (time: string) => `${time} <= now() - 90 * interval '24 hours'`;

// Rows that another worker is pruning are skipped.
const batchOf = (table: string, where: string) =>
  `ctid = any(array(select ctid from ${table} where ${where} limit ${BATCH_SIZE} for update skip locked))`;

const remove = (table: string, where: string) =>
  `with gone as (delete from ${table} where ${batchOf(table, where)} returning 1) select count(*)::int from gone`;

const STEPS = [
  `with gone as (
     delete from refusal where ${batchOf('refusal', pastRetention('created_at'))} returning workspace_id, collapse_key, outcome),
   untallied as (
     update refusal_tally t set count = t.count - g.count, holds = t.holds - g.holds
     from (select workspace_id, collapse_key, count(*), count(*) filter (where outcome = 'HOLD') as holds from gone group by 1, 2) g
     where (t.workspace_id, t.collapse_key) = (g.workspace_id, g.collapse_key))
   select count(*)::int from gone`,
  remove('refusal_tally', 'count = 0'),
  remove('action_receipt', pastRetention('created_at')),
  remove('ask_key', pastRetention('created_at')),
  remove('notification', pastRetention('happened_at')),
  remove('notification_message', pastRetention('happened_at')),
  // `expire` is when the counter's window ends, in milliseconds since the epoch.
  remove('rate_limit', 'to_timestamp(expire / 1000.0) < now()'),
  `with erased as (
     update held_action set sealed_envelope = null, sealed_original = null, sealed_result = null, dependencies = '[]', content_bytes = 0
     where ${batchOf('held_action', `sealed_envelope is not null and ${pastRetention('closed_at')}`)} returning 1)
   select count(*)::int from erased`,
];

/**
 * Deletes refusals, receipts and idempotency keys at 90 days, and erases the content of holds closed that long ago.
 * Rate-limit counters go once they have lapsed.
 */
export async function prune({ database }: Platform): Promise<void> {
  for (const step of STEPS) {
    let count: number;
    do count = (await database.query<{ count: number }>(step))[0]!.count;
    while (count === BATCH_SIZE);
  }
}
