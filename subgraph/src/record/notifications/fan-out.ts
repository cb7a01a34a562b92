import { v7 } from 'uuid';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { channelsFor, QUIET_MINUTES } from './kinds.ts';
import type { NotificationEvent } from './notification.entity.ts';
import { findRecipients } from './notification-setting.store.ts';
import { addNotifications, takeEvents } from './notification.store.ts';

const BATCH_SIZE = 1000;

/** A pause and its resume share a group, so that the later of the two replaces the earlier. */
const groupKeyOf = ({ kind, subject }: NotificationEvent) =>
  subject.scope ? `PAUSE ${subject.scope} ${subject.scopeId ?? ''}` : kind;

/** One event for each workspace, kind, group and audience, in the order that they last happened. */
function fold(events: NotificationEvent[]): NotificationEvent[] {
  const folded = new Map<string, NotificationEvent>();
  for (const event of events) {
    const key = `${event.workspaceId} ${event.kind} ${groupKeyOf(event)} ${event.userIds?.join()}`;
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
  const members = await findRecipients(tx, event.workspaceId);
  const recipients = members.filter(({ userId }) => event.userIds?.includes(userId) ?? true);
  const rows = recipients.flatMap(({ workspaceId, userId, role, choices, hasWebhook }) => {
    const usable = { IN_APP: true, EMAIL: config.smtp !== undefined, WEBHOOK: hasWebhook };
    return channelsFor(kind, role, choices)
      .filter((channel) => usable[channel])
      .map((channel) => ({ ...shared, id: v7(), workspaceId, userId, channel }));
  });
  await addNotifications(tx, rows);
  tx.publish({ topic: 'NOTIFICATIONS', workspaceId: event.workspaceId });
}

/** Turns a batch of events into each person's notifications and messages. Says whether more may wait. */
export function fanOut(platform: Platform): Promise<boolean> {
  return platform.database.transaction(async (tx) => {
    await tx.lock('notifier');
    const events = await takeEvents(tx, BATCH_SIZE);
    for (const event of fold(events)) await address(tx, platform, event);
    return events.length === BATCH_SIZE;
  });
}
