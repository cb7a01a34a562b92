import { v7 } from 'uuid';
import type { WorkspaceRole } from '../../callers/workspace.entity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { channelsFor, QUIET_MINUTES, type Choices } from './kinds.ts';
import type { NotificationEvent } from './notification.entity.ts';

const BATCH_SIZE = 1000;

const TAKE_EVENTS = `
  with taken as (
    delete from notification_event where id in (select id from notification_event order by id limit ${BATCH_SIZE}) returning *)
  select * from taken order by happened_at, id`;

const RECIPIENTS = `
  select m.workspace_id, m.user_id, m.role, s.choices, s.webhook_format is not null as has_webhook
  from membership m left join notification_setting s using (workspace_id, user_id)
  where $1::uuid is null or m.workspace_id = $1`;

interface Recipient {
  workspaceId: string;
  userId: string;
  role: WorkspaceRole;
  choices: Choices | null;
  hasWebhook: boolean;
}

const ROWS = `json_to_recordset($1) as r (id uuid, "workspaceId" uuid, "userId" text, channel text, "groupKey" text,
  kind text, count int, subject jsonb, "happenedAt" timestamptz, "quietMinutes" int)`;

const GATHER = `kind = excluded.kind, subject = excluded.subject, happened_at = excluded.happened_at,
  count = least(n.count::bigint + excluded.count, 2147483647)`;

// The new id lifts it to the top, and keeps a page that showed less from marking it read.
const SHOW = `
  insert into notification as n (id, workspace_id, user_id, group_key, kind, count, subject, happened_at)
  select id, "workspaceId", "userId", "groupKey", kind, count, subject, "happenedAt" from ${ROWS} where channel = 'IN_APP'
  on conflict (workspace_id, user_id, group_key) where read_at is null do update set id = excluded.id, ${GATHER}`;

const SCHEDULE = `
  insert into notification_message as n (id, workspace_id, user_id, channel, group_key, kind, count, subject, happened_at, due_at)
  select id, "workspaceId", "userId", channel, "groupKey", kind, count, subject, "happenedAt", greatest("happenedAt", (
    select max(started_at) + make_interval(mins => "quietMinutes") from notification_message m
    where (m.workspace_id, m.user_id, m.channel, m.group_key) = (r."workspaceId", r."userId", r.channel, r."groupKey")))
  from ${ROWS} where channel <> 'IN_APP'
  on conflict (workspace_id, user_id, channel, group_key) where started_at is null do update set ${GATHER}`;

/** A pause and its resume are one group, so that the later of them is what a person is left with. */
const groupKeyOf = ({ kind, subject }: NotificationEvent) =>
  subject.scope ? `PAUSE ${subject.scope} ${subject.scopeId ?? ''}` : kind;

/** One event for each workspace, kind and group, in the order that they last happened. */
function fold(events: NotificationEvent[]): NotificationEvent[] {
  const folded = new Map<string, NotificationEvent>();
  for (const event of events) {
    const key = `${event.workspaceId} ${event.kind} ${groupKeyOf(event)}`;
    const count = event.count + (folded.get(key)?.count ?? 0);
    folded.delete(key);
    folded.set(key, { ...event, count });
  }
  return [...folded.values()];
}

async function address(tx: Transaction, { config, masking }: Platform, event: NotificationEvent) {
  const { kind } = event;
  // An agent chooses its tools' names, and could put a credential in one.
  const subject = await masking.json(event.subject);
  const shared = { ...event, subject, groupKey: groupKeyOf(event), quietMinutes: QUIET_MINUTES[kind] };
  const recipients = await tx.query<Recipient>(RECIPIENTS, [event.workspaceId]);
  const rows = recipients.flatMap(({ workspaceId, userId, role, choices, hasWebhook }) => {
    const usable = { IN_APP: true, EMAIL: config.smtp !== undefined, WEBHOOK: hasWebhook };
    return channelsFor(kind, role, choices)
      .filter((channel) => usable[channel])
      .map((channel) => ({ ...shared, id: v7(), workspaceId, userId, channel }));
  });
  for (const statement of [SHOW, SCHEDULE]) await tx.query(statement, [JSON.stringify(rows)]);
  tx.publish({ topic: 'NOTIFICATIONS', workspaceId: event.workspaceId });
}

/** Turns a batch of events into each person's notifications and messages. Says whether more may wait. */
export function fanOut(platform: Platform): Promise<boolean> {
  return platform.database.transaction(async (tx) => {
    await tx.lock('notifier');
    const events = await tx.query<NotificationEvent>(TAKE_EVENTS);
    for (const event of fold(events)) await address(tx, platform, event);
    return events.length === BATCH_SIZE;
  });
}
