import { v7 } from 'uuid';
import type { Person } from '../../callers/person.ts';
import type { WorkspaceRole } from '../../callers/workspace.entity.ts';
import { badInput } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { sendEmail } from './email.ts';
import { fanOut } from './fan-out.ts';
import { channelsFor, type Channel, type Choices } from './kinds.ts';
import { webhookContext, type NotificationMessage, type WebhookFormat } from './notification.entity.ts';
import { sendWebhook } from './webhook.ts';
import { word, type Failure, type Occurrence } from './wording.ts';

const AT_ONCE = 20;
/** The wait after each failed attempt. One more is made after the last. */
const RETRY_SECONDS = [10, 60, 300, 900, 3600, 14_400];

// Moving the due time is the lease: if this worker dies, another takes the message up then.
const CLAIM = `
  update notification_message set attempts = attempts + 1, started_at = coalesce(started_at, now()), due_at = now() + interval '2 minutes'
  where id in (select id from notification_message where due_at <= now() order by due_at limit ${AT_ONCE} for update skip locked)
  returning *`;

// A message that has not started is the newest, since a group has only one such.
const NEWER = `
  select from notification_message m join notification_message newer using (workspace_id, user_id, channel, group_key)
  where m.id = $1 and (newer.started_at is null or newer.started_at > m.started_at) limit 1`;

const ADDRESSEE = `
  select u.email, w.name as workspace_name, m.role, s.choices, s.sealed_webhook_url, s.webhook_format
  from membership m join auth_user u on u.id = m.user_id join workspace w on w.id = m.workspace_id
  left join notification_setting s on (s.workspace_id, s.user_id) = (m.workspace_id, m.user_id)
  where m.workspace_id = $1 and m.user_id = $2`;

interface Addressee {
  email: string;
  workspaceName: string;
  role: WorkspaceRole;
  choices: Choices | null;
  sealedWebhookUrl: string | null;
  webhookFormat: WebhookFormat;
}

const NOTE_PROBLEM = `
  insert into notification_setting as s (workspace_id, user_id, problems) values ($1, $2, $3)
  on conflict (workspace_id, user_id) do update set problems = s.problems || excluded.problems`;

type Outgoing = Occurrence & Pick<NotificationMessage, 'id' | 'workspaceId' | 'userId' | 'channel'>;

/** PostgreSQL holds all that is owed, so any run of this, whatever started it, catches up with everything. */
export class Notifier {
  constructor(private readonly platform: Platform) {}

  async catchUp(): Promise<void> {
    for (let more = true; more;) {
      more = await fanOut(this.platform);
      const due = await this.platform.database.query<NotificationMessage>(CLAIM);
      await Promise.all(due.map((message) => this.#attempt(message)));
      more ||= due.length === AT_ONCE;
    }
  }

  /** Sent at once and only once, so that the person sees what became of it. */
  async test({ workspaceId, id: userId }: Person, channel: Channel) {
    if (channel === 'IN_APP') throw badInput('channel must be EMAIL or WEBHOOK.');
    const test = { kind: 'TEST', count: 1, subject: {}, happenedAt: new Date() } as const;
    const failure = await this.#send({ ...test, id: v7(), workspaceId, userId, channel });
    return { delivered: !failure, problem: failure?.problem };
  }

  async #attempt(message: NotificationMessage): Promise<void> {
    const failure = (await this.#isOvertaken(message)) ? null : await this.#send(message);
    const waitSeconds = failure && !failure.isFinal ? RETRY_SECONDS[message.attempts - 1] : null;
    await this.platform.database.query(
      'update notification_message set due_at = now() + make_interval(secs => $2) where id = $1',
      [message.id, waitSeconds],
    );
  }

  /** A retried "Paused" must not arrive after its "Resumed", nor the other way round. */
  async #isOvertaken({ id, subject }: NotificationMessage): Promise<boolean> {
    return Boolean(subject.scope) && (await this.platform.database.query(NEWER, [id])).length > 0;
  }

  async #send(message: Outgoing): Promise<Failure | null> {
    const { database, config, cipher, outbound } = this.platform;
    const { workspaceId, userId, channel, kind } = message;
    // Read now, since they may have left, or changed their mind, while the message waited.
    const [to] = await database.query<Addressee>(ADDRESSEE, [workspaceId, userId]);
    if (!to || (kind !== 'TEST' && !channelsFor(kind, to.role, to.choices).includes(channel)))
      return { problem: 'It is no longer wanted.', isFinal: true };

    const workspace = { id: workspaceId, name: to.workspaceName };
    const letter = { ...message, ...word(message, workspace, config.publicUrl), workspace };
    let failure: Failure | null;
    if (channel === 'EMAIL') failure = await sendEmail(this.platform, to.email, letter);
    else if (to.sealedWebhookUrl) {
      const url = cipher.open(to.sealedWebhookUrl, webhookContext(workspaceId, userId));
      failure = await sendWebhook(outbound, { url, format: to.webhookFormat }, letter);
    } else return { problem: 'Save a webhook address first.', isFinal: true };

    await database.transaction(async (tx) => {
      await tx.query(NOTE_PROBLEM, [workspaceId, userId, { [channel]: failure?.problem ?? null }]);
      tx.publish({ topic: 'NOTIFICATIONS', workspaceId });
    });
    return failure;
  }
}
