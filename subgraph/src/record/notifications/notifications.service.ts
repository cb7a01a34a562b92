import { raw } from '@mikro-orm/core';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../activity/record-activity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput } from '../../platform/errors.ts';
import { isUuid, readList, readName } from '../../platform/input.ts';
import { MAX_PAGE_ROWS, readPage, toPage, type Page, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { assertVersion, versionOf } from '../../platform/versions.ts';
import { CHANNELS, channelsFor, KINDS, type Channel, type Kind } from './kinds.ts';
import { Notification, NotificationSetting, recipientOf } from './notification.entity.ts';
import type {
  SafetyNotificationSettings,
  SafetyNotificationWebhookInput,
  SafetyPushDeviceInput,
} from './settings.types.ts';
import { forgetWebhook, mergeChoices, startPush } from './notification-setting.store.ts';
import { pushKeys } from './push/push-keys.ts';
import { subscriptionContext } from './push/push.entity.ts';
import { findDevices, forgetDevices, storeDevice } from './push/push.store.ts';
import { readSubscription } from './push/read-subscription.ts';
import { issueSigningSecret, saveWebhook } from './save-webhook.ts';

const MAX_DEVICES = 20;

const chosenFor = (kind: Kind, person: Person, stored: NotificationSetting | null) =>
  channelsFor(kind, person.seat!.role, stored?.choices ?? null);

const webhookVersion = (stored: NotificationSetting | null) =>
  stored?.webhookFormat ? versionOf(stored.webhookFormat, stored.webhookSavedAt) : '';

async function lockSettings(tx: Transaction, person: Person) {
  await tx.lock(`notification settings:${person.workspaceId}:${person.id}`);
  return tx.em.findOne(NotificationSetting, recipientOf(person));
}

/** A person's own notifications and settings. Nobody else can read or change them. */
export class NotificationsService {
  constructor(private readonly platform: Platform) {}

  async page(person: Person, args: PageArgs): Promise<Page<Notification>> {
    const { size, before } = readPage(args);
    const where = { ...recipientOf(person), ...(before && { id: { $lt: before } }) };
    const rows = await this.platform.database.read((em) =>
      em.find(Notification, where, { orderBy: { id: 'desc' }, limit: size + 1 }),
    );
    return toPage(rows, size, (row) => row.id);
  }

  countUnread(person: Person): Promise<number> {
    const where = { ...recipientOf(person), readAt: null };
    return this.platform.database.read((em) => em.count(Notification, where));
  }

  async markRead(person: Person, ids: string[] | null | undefined): Promise<number> {
    const named = ids && { id: readList(ids, 'ids', MAX_PAGE_ROWS).filter(isUuid) };
    await this.#change(person, async (tx) => {
      // The notifier updates these rows in another order, so without its lock the two could deadlock.
      await tx.lock('notifier');
      await tx.em.nativeUpdate(
        Notification,
        { ...recipientOf(person), ...named, readAt: null },
        { readAt: raw('now()') },
      );
    });
    return this.countUnread(person);
  }

  async settings(person: Person): Promise<SafetyNotificationSettings> {
    const where = recipientOf(person);
    const stored = await this.platform.database.read((em) => em.findOne(NotificationSetting, where));
    const pushDevices = await findDevices(this.platform.database, person.id);
    const isShown = (channel: Channel) => channel !== 'PUSH' || pushDevices.length > 0;
    return {
      preferences: KINDS.map((kind) => ({
        kind,
        channels: chosenFor(kind, person, stored).filter(isShown),
        version: versionOf(chosenFor(kind, person, stored)),
      })),
      emailAvailable: this.platform.config.smtp !== undefined,
      emailProblem: stored?.problems.EMAIL,
      webhookFormat: stored?.webhookFormat,
      webhookSavedAt: stored?.webhookSavedAt,
      webhookVersion: webhookVersion(stored),
      webhookProblem: stored?.problems.WEBHOOK,
      pushKey: (await pushKeys(this.platform)).publicKey,
      pushDevices,
      pushProblem: stored?.problems.PUSH,
    };
  }

  async choose(person: Person, kind: Kind, chosen: Channel[], expectedVersion?: string | null) {
    const choice = { [kind]: CHANNELS.filter((channel) => chosen.includes(channel)) };
    await this.#change(person, async (tx) => {
      assertVersion(expectedVersion, versionOf(chosenFor(kind, person, await lockSettings(tx, person))));
      await mergeChoices(tx, recipientOf(person), choice);
    });
    return this.settings(person);
  }

  async saveWebhook(person: Person, input: SafetyNotificationWebhookInput, expectedVersion?: string | null) {
    const { format } = input;
    await this.#change(person, async (tx) => {
      assertVersion(expectedVersion, webhookVersion(await lockSettings(tx, person)));
      await saveWebhook(tx, this.platform, recipientOf(person), input);
      const summary = 'Saved a webhook for their own notifications.';
      recordActivity(tx, person, { kind: 'NOTIFICATION_WEBHOOK_CHANGED', summary, after: { format } });
    });
    return this.settings(person);
  }

  issueSecret(person: Person) {
    return this.#change(person, (tx) => {
      const summary = 'Made a new signing secret for their own webhook.';
      recordActivity(tx, person, { kind: 'NOTIFICATION_WEBHOOK_CHANGED', summary });
      return issueSigningSecret(tx, this.platform, recipientOf(person));
    });
  }

  async removeWebhook(person: Person) {
    await this.#change(person, async (tx) => {
      if (!(await forgetWebhook(tx, person.workspaceId, person.id))) return;
      const summary = 'Removed the webhook for their own notifications.';
      recordActivity(tx, person, { kind: 'NOTIFICATION_WEBHOOK_CHANGED', summary });
    });
    return this.settings(person);
  }

  async addDevice(person: Person, input: SafetyPushDeviceInput) {
    const [name, subscription] = [readName(input.name, 'name', 80), await readSubscription(input)];
    const [id, userId] = [hashToken(subscription.endpoint), person.id];
    const sealedSubscription = this.platform.cipher.seal(
      JSON.stringify(subscription),
      subscriptionContext(id, userId),
    );
    await this.#change(person, async (tx) => {
      await tx.lock(`devices:${userId}`);
      const devices = await findDevices(tx, userId);
      if (devices.filter((device) => device.id !== id).length >= MAX_DEVICES)
        throw badInput(`You have the limit of ${MAX_DEVICES} devices. Remove one first.`);
      if (devices.length === 0) await startPush(tx, userId);
      await storeDevice(tx, { id, userId, name, sealedSubscription });
    });
    return this.settings(person);
  }

  async removeDevice(person: Person, id: string) {
    await this.#change(person, (tx) => forgetDevices(tx, person.id, readName(id, 'id')));
    return this.settings(person);
  }

  #change<Result>({ workspaceId }: Person, change: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.platform.database.transaction(async (tx) => {
      const result = await change(tx);
      tx.publish({ topic: 'NOTIFICATIONS', workspaceId });
      return result;
    });
  }
}
