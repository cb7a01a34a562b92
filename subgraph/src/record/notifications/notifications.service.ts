import { raw } from '@mikro-orm/core';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../activity/record-activity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput } from '../../platform/errors.ts';
import { isUuid, readList, readName } from '../../platform/input.ts';
import { urlProblem } from '../../platform/outbound/index.ts';
import { MAX_PAGE_ROWS, readPage, toPage, type Page, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { CHANNELS, channelsFor, KINDS, type Channel, type Kind } from './kinds.ts';
import { Notification, NotificationSetting, webhookContext } from './notification.entity.ts';
import type { SafetyNotificationSettings, SafetyNotificationWebhookInput } from './settings.types.ts';
import { forgetWebhook, mergeChoices, storeWebhook } from './notification-setting.store.ts';

const own = ({ workspaceId, id }: Person) => ({ workspaceId, userId: id });

/** A person's own notifications and settings. Nobody else can read or change them. */
export class NotificationsService {
  constructor(private readonly platform: Platform) {}

  async page(person: Person, args: PageArgs): Promise<Page<Notification>> {
    const { size, before } = readPage(args);
    const where = { ...own(person), ...(before && { id: { $lt: before } }) };
    const rows = await this.platform.database.read((em) =>
      em.find(Notification, where, { orderBy: { id: 'desc' }, limit: size + 1 }),
    );
    return toPage(rows, size, (row) => row.id);
  }

  countUnread(person: Person): Promise<number> {
    const where = { ...own(person), readAt: null };
    return this.platform.database.read((em) => em.count(Notification, where));
  }

  async markRead(person: Person, ids: string[] | null | undefined): Promise<number> {
    const named = ids && { id: readList(ids, 'ids', MAX_PAGE_ROWS).filter(isUuid) };
    await this.#change(person, async (tx) => {
      // The notifier updates these rows in another order, so without its lock the two could deadlock.
      await tx.lock('notifier');
      await tx.em.nativeUpdate(
        Notification,
        { ...own(person), ...named, readAt: null },
        { readAt: raw('now()') },
      );
    });
    return this.countUnread(person);
  }

  async settings(person: Person): Promise<SafetyNotificationSettings> {
    const where = own(person);
    const stored = await this.platform.database.read((em) => em.findOne(NotificationSetting, where));
    return {
      preferences: KINDS.map((kind) => ({
        kind,
        channels: channelsFor(kind, person.seat!.role, stored?.choices ?? null),
      })),
      emailAvailable: this.platform.config.smtp !== undefined,
      emailProblem: stored?.problems.EMAIL,
      webhookFormat: stored?.webhookFormat,
      webhookSavedAt: stored?.webhookSavedAt,
      webhookProblem: stored?.problems.WEBHOOK,
    };
  }

  async choose(person: Person, kind: Kind, chosen: Channel[]) {
    const choice = { [kind]: CHANNELS.filter((channel) => chosen.includes(channel)) };
    await this.#change(person, (tx) => mergeChoices(tx, own(person), choice));
    return this.settings(person);
  }

  async saveWebhook(person: Person, { url: typed, format }: SafetyNotificationWebhookInput) {
    const { workspaceId, userId } = own(person);
    const url = readName(typed, 'url', 2000);
    const problem = urlProblem(url);
    if (problem) throw badInput(problem);
    const sealed = this.platform.cipher.seal(url, webhookContext(workspaceId, userId));
    await this.#change(person, async (tx) => {
      await storeWebhook(tx, own(person), sealed, format);
      const summary = 'Saved a webhook for their own notifications.';
      recordActivity(tx, person, { kind: 'NOTIFICATION_WEBHOOK_CHANGED', summary, after: { format } });
    });
    return this.settings(person);
  }

  async removeWebhook(person: Person) {
    await this.#change(person, async (tx) => {
      if (!(await forgetWebhook(tx, person.workspaceId, person.id))) return;
      const summary = 'Removed the webhook for their own notifications.';
      recordActivity(tx, person, { kind: 'NOTIFICATION_WEBHOOK_CHANGED', summary });
    });
    return this.settings(person);
  }

  #change({ workspaceId }: Person, change: (tx: Transaction) => Promise<unknown>): Promise<void> {
    return this.platform.database.transaction(async (tx) => {
      await change(tx);
      tx.publish({ topic: 'NOTIFICATIONS', workspaceId });
    });
  }
}
