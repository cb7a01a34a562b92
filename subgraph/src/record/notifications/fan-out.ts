import { v7 } from 'uuid';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { channelsFor, PROMPT_KINDS, QUIET_MINUTES } from './kinds.ts';
import { MAX_SUBJECT_IDS, SHARED_CHANNEL, type NotificationEvent } from './notification.entity.ts';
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
    const earlier = folded.get(key);
    const count = event.count + (earlier?.count ?? 0);
    const subjectIds = [...(earlier?.subjectIds ?? []), ...event.subjectIds].slice(0, MAX_SUBJECT_IDS);
    folded.delete(key);
    folded.set(key, { ...event, count, subjectIds });
  }
  return [...folded.values()];
}

async function address(tx: Transaction, { config, masking }: Platform, event: NotificationEvent) {
  const { kind } = event;
  // An agent chooses its tools' names, and could put a credential in one.
  const subject = await masking.json(event.subject);
  const pace = { quietMinutes: QUIET_MINUTES[kind], isPrompt: PROMPT_KINDS.includes(kind) };
  const common = { ...event, ...pace, subject, groupKey: groupKeyOf(event) };
  const members = await findRecipients(tx, event.workspaceId);
  const named = members.filter(({ userId, role }) => role !== 'MEMBER' && event.userIds?.includes(userId));
  // If nobody who is named can approve any more, the others must hear of it, or it would wait unseen.
  const recipients =
    named.length > 0 ? [...named, ...members.filter(({ userId }) => userId === SHARED_CHANNEL)] : members;
  const rows = recipients.flatMap(({ workspaceId, userId, role, choices, hasWebhook, hasDevice }) => {
    const isPerson = userId !== SHARED_CHANNEL;
    const usable = {
      IN_APP: isPerson,
      EMAIL: isPerson && config.smtp !== undefined,
      WEBHOOK: hasWebhook,
      PUSH: hasDevice,
    };
    return channelsFor(kind, role, choices)
      .filter((channel) => usable[channel])
      .map((channel) => ({ ...common, id: v7(), workspaceId, userId, channel }));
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
