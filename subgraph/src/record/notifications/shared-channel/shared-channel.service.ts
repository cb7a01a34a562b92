import type { Person } from '../../../callers/person.ts';
import { assertStillHolds } from '../../../callers/still-holds.ts';
import type { Transaction } from '../../../platform/database/transaction.ts';
import { notFound } from '../../../platform/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import { assertVersion, versionOf } from '../../../platform/versions.ts';
import { recordActivity } from '../../activity/record-activity.ts';
import { channelsFor, KINDS, type Kind } from '../kinds.ts';
import { mergeChoices, setIncludesHeadlines } from '../notification-setting.store.ts';
import { NotificationSetting, sharedChannelOf } from '../notification.entity.ts';
import { forgetRecipient } from '../notification.store.ts';
import { issueSigningSecret, saveWebhook } from '../save-webhook.ts';
import type { IssuedSigningSecret, SafetyNotificationWebhookInput } from '../settings.types.ts';
import type { SafetySharedChannel } from './shared-channel.type.ts';

interface Configuration {
  kinds?: Kind[] | null;
  includesHeadlines?: boolean | null;
}

function describe(stored: NotificationSetting | null): SafetySharedChannel | null {
  if (!stored?.webhookFormat) return null;
  const values = {
    format: stored.webhookFormat,
    savedAt: stored.webhookSavedAt!,
    kinds: KINDS.filter((kind) => channelsFor(kind, 'OWNER', stored.choices).includes('WEBHOOK')),
    includesHeadlines: stored.includesHeadlines,
  };
  return { ...values, problem: stored.problems.WEBHOOK, version: versionOf(values) };
}

const readIn = async (tx: Transaction, person: Person) =>
  describe(await tx.em.findOne(NotificationSetting, sharedChannelOf(person), { refresh: true }));

const forActivity = (channel: SafetySharedChannel | null) =>
  channel && { format: channel.format, kinds: channel.kinds, includesHeadlines: channel.includesHeadlines };

export class SharedChannelService {
  constructor(private readonly platform: Platform) {}

  async read(person: Person): Promise<SafetySharedChannel | null> {
    const where = sharedChannelOf(person);
    return describe(await this.platform.database.read((em) => em.findOne(NotificationSetting, where)));
  }

  save(person: Person, input: SafetyNotificationWebhookInput, expectedVersion?: string | null) {
    return this.#change(person, "Saved the shared channel's address.", (tx, before) => {
      assertVersion(expectedVersion, before?.version);
      return saveWebhook(tx, this.platform, sharedChannelOf(person), input);
    });
  }

  async issueSecret(person: Person): Promise<IssuedSigningSecret> {
    let issued!: IssuedSigningSecret;
    await this.#change(person, 'Made a new signing secret for the shared channel.', async (tx) => {
      issued = await issueSigningSecret(tx, this.platform, sharedChannelOf(person));
    });
    return issued;
  }

  configure(person: Person, { kinds, includesHeadlines }: Configuration, expectedVersion?: string | null) {
    const channel = sharedChannelOf(person);
    return this.#change(person, 'Changed what the shared channel is told.', async (tx, before) => {
      if (!before) throw notFound('shared channel');
      assertVersion(expectedVersion, before.version);
      if (kinds) {
        const choices = KINDS.map((kind) => [kind, kinds.includes(kind) ? ['WEBHOOK'] : []]);
        await mergeChoices(tx, channel, Object.fromEntries(choices));
      }
      await setIncludesHeadlines(tx, channel, includesHeadlines ?? before.includesHeadlines);
    });
  }

  async remove(person: Person): Promise<boolean> {
    await this.#change(person, 'Removed the shared channel.', (tx, before) => {
      if (!before) throw notFound('shared channel');
      return forgetRecipient(tx, person.workspaceId, sharedChannelOf(person).userId);
    });
    return true;
  }

  #change(
    person: Person,
    summary: string,
    change: (tx: Transaction, before: SafetySharedChannel | null) => Promise<void>,
  ): Promise<SafetySharedChannel | null> {
    return this.platform.database.transaction(async (tx) => {
      await tx.lock(`shared channel:${person.workspaceId}`);
      await assertStillHolds(tx, person, 'OWNER');
      const before = await readIn(tx, person);
      await change(tx, before);
      const after = await readIn(tx, person);
      recordActivity(tx, person, {
        kind: 'NOTIFICATION_WEBHOOK_CHANGED',
        summary,
        before: forActivity(before),
        after: forActivity(after),
      });
      tx.publish({ topic: 'NOTIFICATIONS', workspaceId: person.workspaceId });
      return after;
    });
  }
}
