import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Channel } from './kinds.ts';
import { MAX_SUBJECT_IDS, type NotificationEvent, type NotificationMessage } from './notification.entity.ts';
import { forgetDevicesIfInNoWorkspace } from './push/push.store.ts';
import { deleteInBatches, pastRetention } from '../../platform/database/pruning.ts';

const TAKE_EVENTS = `
  with taken as (
    delete from notification_event where id in (select id from notification_event order by id limit $1) returning *)
  select * from taken order by happened_at, id`;

/** Removes the oldest events, and returns them in the order that they happened. */
export const takeEvents = (tx: Transaction, limit: number) =>
  tx.query<NotificationEvent>(TAKE_EVENTS, [limit]);

const ROWS = `json_to_recordset($1) as r (id uuid, "workspaceId" uuid, "userId" text, channel text, "groupKey" text,
  kind text, count int, subject jsonb, "subjectIds" text[], "happenedAt" timestamptz, "quietMinutes" int, "isPrompt" boolean)`;

const GATHER = `kind = excluded.kind, subject = excluded.subject, happened_at = excluded.happened_at,
  count = least(n.count::bigint + excluded.count, 2147483647)`;

// A notification that gathers an event takes a new id. That lifts it to the top of the list, and a page
// that showed the earlier count cannot mark it read.
const SHOW = `
  insert into notification as n (id, workspace_id, user_id, group_key, kind, count, subject, happened_at)
  select id, "workspaceId", "userId", "groupKey", kind, count, subject, "happenedAt" from ${ROWS} where channel = 'IN_APP'
  on conflict (workspace_id, user_id, group_key) where read_at is null do update set id = excluded.id, ${GATHER}`;

// Both counts are of the last quiet time. One burst is no flood, and nor is a steady trickle.
const IS_FLOOD = 'count(*) >= 3 and sum(m.count) >= 30';

/** When the group's last message allows another. It is null if none has left within the quiet time. */
const NOT_BEFORE = `
  select max(started_at) + case when "isPrompt" and not (${IS_FLOOD}) then interval '5 seconds' else make_interval(mins => "quietMinutes") end
  from notification_message m
  where (m.workspace_id, m.user_id, m.channel, m.group_key) = (r."workspaceId", r."userId", r.channel, r."groupKey")
    and started_at > now() - make_interval(mins => "quietMinutes")`;

const SCHEDULE = `
  insert into notification_message as n (id, workspace_id, user_id, channel, group_key, kind, count, subject, subject_ids, happened_at, due_at)
  select id, "workspaceId", "userId", channel, "groupKey", kind, count, subject, "subjectIds", "happenedAt", greatest("happenedAt", (${NOT_BEFORE}))
  from ${ROWS} where channel <> 'IN_APP'
  on conflict (workspace_id, user_id, channel, group_key) where started_at is null
  do update set ${GATHER}, subject_ids = (n.subject_ids || excluded.subject_ids)[:${MAX_SUBJECT_IDS}]`;

interface Addressed extends Pick<
  NotificationMessage,
  'id' | 'workspaceId' | 'userId' | 'groupKey' | 'kind' | 'count' | 'subjectIds' | 'happenedAt'
> {
  channel: Channel;
  subject: unknown;
  quietMinutes: number;
  isPrompt: boolean;
}

/** Shows the in-app rows, and schedules a message for each of the others. */
export async function addNotifications(tx: Transaction, rows: Addressed[]): Promise<void> {
  for (const statement of [SHOW, SCHEDULE]) await tx.query(statement, [JSON.stringify(rows)]);
}

const CLAIM = `
  update notification_message set attempts = attempts + 1, started_at = coalesce(started_at, now()), due_at = now() + interval '2 minutes'
  where id in (select id from notification_message where due_at <= now() order by due_at limit $1 for update skip locked)
  returning *`;

/** Claiming moves a message's due time two minutes on, so that another worker takes it up if this one dies. */
export const claimDueMessages = (database: Queryable, limit: number) =>
  database.query<NotificationMessage>(CLAIM, [limit]);

// A group has at most one message that has not started, and that one is its newest.
const NEWER = `
  select from notification_message m join notification_message newer using (workspace_id, user_id, channel, group_key)
  where m.id = $1 and (newer.started_at is null or newer.started_at > m.started_at) limit 1`;

export const hasNewerMessage = async (database: Queryable, id: string) =>
  (await database.query(NEWER, [id])).length > 0;

/** A wait of null or undefined ends the attempts. */
export async function rescheduleMessage(
  database: Queryable,
  id: string,
  waitSeconds: number | null | undefined,
): Promise<void> {
  await database.query(
    'update notification_message set due_at = now() + make_interval(secs => $2) where id = $1',
    [id, waitSeconds],
  );
}

/** Deletes the notifications, messages and settings of someone who has left a workspace. */
export async function forgetRecipient(tx: Transaction, workspaceId: string, userId: string): Promise<void> {
  await tx.lock('notifier');
  for (const table of ['notification', 'notification_message', 'notification_setting'])
    await tx.query(`delete from ${table} where workspace_id = $1 and user_id = $2`, [workspaceId, userId]);
  await forgetDevicesIfInNoWorkspace(tx, userId);
}

export async function pruneNotifications(database: Queryable): Promise<void> {
  for (const table of ['notification', 'notification_message'])
    await deleteInBatches(database, table, pastRetention('happened_at'));
}
