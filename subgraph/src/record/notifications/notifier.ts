import { v7 } from 'uuid';
import { badInput } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { sendEmail } from './email.ts';
import { fanOut } from './fan-out.ts';
import { channelsFor, type Channel } from './kinds.ts';
import { webhookContext, type NotificationMessage, type Recipient } from './notification.entity.ts';
import { sendPush } from './push/send-push.ts';
import { sendWebhook, signingSecretOf } from './webhook.ts';
import { word, type Failure, type HoldHeadline, type Letter, type Occurrence } from './wording.ts';
import { findAddressee, noteProblem } from './notification-setting.store.ts';
import { claimDueMessages, hasNewerMessage, rescheduleMessage } from './notification.store.ts';

const AT_ONCE = 20;
/** The wait after each failed attempt. A message is given up when the attempt after the last wait fails. */
const RETRY_SECONDS = [10, 60, 300, 900, 3600, 14_400];

type Outgoing = Occurrence &
  Pick<NotificationMessage, 'id' | 'workspaceId' | 'userId' | 'channel' | 'subjectIds'>;

/** Gives the masked headlines of those ids that are the workspace's held actions. */
type ReadHeadlines = (workspaceId: string, ids: string[]) => Promise<HoldHeadline[]>;

const mailOf = (to: string, { id, title, detail, url, settingsUrl, happenedAt }: Letter) => ({
  id,
  to,
  subject: title,
  paragraphs: [`${title}.`, detail, url, `Choose what Handrail sends you: ${settingsUrl}`],
  date: happenedAt,
});

/** Sends notifications. What is still to be sent is kept in PostgreSQL, so a lost job loses no message. */
export class Notifier {
  constructor(
    private readonly platform: Platform,
    private readonly readHeadlines: ReadHeadlines,
  ) {}

  async catchUp(): Promise<void> {
    for (let more = true; more;) {
      more = await fanOut(this.platform);
      const due = await claimDueMessages(this.platform.database, AT_ONCE);
      await Promise.all(due.map((message) => this.#attempt(message)));
      more ||= due.length === AT_ONCE;
    }
  }

  /** Sends a test message at once, with no retry, so that the person sees what became of it. */
  async test(recipient: Recipient, channel: Channel) {
    if (channel === 'IN_APP') throw badInput('channel must be EMAIL, WEBHOOK or PUSH.');
    const test = { kind: 'TEST', count: 1, subject: {}, happenedAt: new Date() } as const;
    const failure = await this.#send({ ...test, ...recipient, id: v7(), channel, subjectIds: [] });
    return { delivered: !failure, problem: failure?.problem };
  }

  async #attempt(message: NotificationMessage): Promise<void> {
    const failure = (await this.#isOvertaken(message)) ? null : await this.#send(message);
    const waitSeconds = failure && !failure.isFinal ? RETRY_SECONDS[message.attempts - 1] : null;
    await rescheduleMessage(this.platform.database, message.id, waitSeconds);
  }

  /** A retried "Paused" must not arrive after its "Resumed", nor the other way round. */
  async #isOvertaken({ id, subject }: NotificationMessage): Promise<boolean> {
    return Boolean(subject.scope) && hasNewerMessage(this.platform.database, id);
  }

  async #send(message: Outgoing): Promise<Failure | null> {
    const { database, config, cipher } = this.platform;
    const { workspaceId, userId, channel, kind } = message;
    // The recipient is read at each attempt, since they may have left or changed their choices meanwhile.
    const to = await findAddressee(database, message);
    if (!to || (kind !== 'TEST' && !channelsFor(kind, to.role, to.choices).includes(channel)))
      return { problem: 'It is no longer wanted.', isFinal: true };

    const workspace = { id: workspaceId, name: to.workspaceName };
    const letter = { ...message, ...word(message, workspace, config.publicUrl), workspace };
    let failure: Failure | null;
    if (channel === 'EMAIL') failure = await sendEmail(this.platform, mailOf(to.email!, letter));
    else if (channel === 'PUSH') failure = await sendPush(this.platform, userId, letter);
    else if (to.sealedWebhookUrl) {
      const url = cipher.open(to.sealedWebhookUrl, webhookContext(workspaceId, userId));
      const secret = signingSecretOf(this.platform, message, to.webhookSavedAt);
      const holds = to.includesHeadlines
        ? await this.readHeadlines(workspaceId, message.subjectIds)
        : undefined;
      failure = await sendWebhook(
        this.platform,
        { url, format: to.webhookFormat, secret },
        { ...letter, holds },
      );
    } else return { problem: 'Save a webhook address first.', isFinal: true };

    await database.transaction(async (tx) => {
      await noteProblem(tx, message, channel, failure?.problem ?? null);
      tx.publish({ topic: 'NOTIFICATIONS', workspaceId });
    });
    return failure;
  }
}
