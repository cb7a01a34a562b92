import type { WorkspaceRole } from '../../callers/workspace.entity.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Channel, Choices } from './kinds.ts';
import { SHARED_CHANNEL, type Recipient, type WebhookFormat } from './notification.entity.ts';

/** The members, and each shared channel, which has an owner's defaults. */
const LISTENERS = `(
  select workspace_id, user_id, role from membership union all
  select workspace_id, user_id, 'OWNER' from notification_setting where user_id = '${SHARED_CHANNEL}') m`;

const RECIPIENTS = `
  select m.workspace_id, m.user_id, m.role, s.choices, s.webhook_format is not null as has_webhook,
    exists (select from push_device d where d.user_id = m.user_id) as has_device
  from ${LISTENERS} left join notification_setting s using (workspace_id, user_id)
  where $1::uuid is null or m.workspace_id = $1`;

interface Listener extends Recipient {
  role: WorkspaceRole;
  choices: Choices | null;
  hasWebhook: boolean;
  hasDevice: boolean;
}

/** Lists a workspace's recipients with their choices. Null lists those of every workspace. */
export const findRecipients = (database: Queryable, workspaceId: string | null) =>
  database.query<Listener>(RECIPIENTS, [workspaceId]);

const ADDRESSEE = `
  select u.email, w.name as workspace_name, m.role, s.choices, s.sealed_webhook_url, s.webhook_format,
    s.webhook_saved_at, s.includes_headlines
  from ${LISTENERS} left join auth_user u on u.id = m.user_id join workspace w on w.id = m.workspace_id
  left join notification_setting s on (s.workspace_id, s.user_id) = (m.workspace_id, m.user_id)
  where m.workspace_id = $1 and m.user_id = $2`;

interface Addressee {
  /** Null for a shared channel. */
  email: string | null;
  workspaceName: string;
  role: WorkspaceRole;
  choices: Choices | null;
  sealedWebhookUrl: string | null;
  webhookFormat: WebhookFormat;
  webhookSavedAt: Date;
  includesHeadlines: boolean | null;
}

export async function findAddressee(
  database: Queryable,
  { workspaceId, userId }: Recipient,
): Promise<Addressee | undefined> {
  return (await database.query<Addressee>(ADDRESSEE, [workspaceId, userId]))[0];
}

const NOTE_PROBLEM = `
  insert into notification_setting as s (workspace_id, user_id, problems)
  select workspace_id, user_id, $3::jsonb from ${LISTENERS} where workspace_id = $1 and user_id = $2
  on conflict (workspace_id, user_id) do update set problems = s.problems || excluded.problems`;

/** Records why the latest attempt on a channel failed, or with null that it succeeded. */
export async function noteProblem(
  database: Queryable,
  { workspaceId, userId }: Recipient,
  channel: Channel,
  problem: string | null,
): Promise<void> {
  await database.query(NOTE_PROBLEM, [workspaceId, userId, { [channel]: problem }]);
}

const CHOOSE = `
  insert into notification_setting as s (workspace_id, user_id, choices) values ($1, $2, $3)
  on conflict (workspace_id, user_id) do update set choices = s.choices || excluded.choices`;

/** Kinds that `choices` leaves out stay as they are. */
export async function mergeChoices(
  database: Queryable,
  { workspaceId, userId }: Recipient,
  choices: Choices,
): Promise<void> {
  await database.query(CHOOSE, [workspaceId, userId, choices]);
}

const SAVE_WEBHOOK = `
  insert into notification_setting as s (workspace_id, user_id, sealed_webhook_url, webhook_format, webhook_saved_at)
  values ($1, $2, $3, $4, now()) on conflict (workspace_id, user_id) do update
  set sealed_webhook_url = $3, webhook_format = $4, webhook_saved_at = now(), problems = s.problems - 'WEBHOOK'`;

export async function storeWebhook(
  database: Queryable,
  { workspaceId, userId }: Recipient,
  sealedUrl: string,
  format: WebhookFormat,
): Promise<void> {
  await database.query(SAVE_WEBHOOK, [workspaceId, userId, sealedUrl, format]);
}

const RESAVE_WEBHOOK = `
  update notification_setting set webhook_saved_at = greatest(now(), webhook_saved_at + interval '1 millisecond')
  where workspace_id = $1 and user_id = $2 and webhook_format is not null returning webhook_saved_at`;

/** Marks the webhook as saved anew, and returns when. Returns nothing if there is none. */
export async function resaveWebhook(
  database: Queryable,
  { workspaceId, userId }: Recipient,
): Promise<Date | undefined> {
  const [row] = await database.query<{ webhookSavedAt: Date }>(RESAVE_WEBHOOK, [workspaceId, userId]);
  return row?.webhookSavedAt;
}

export async function setIncludesHeadlines(
  database: Queryable,
  { workspaceId, userId }: Recipient,
  includes: boolean,
): Promise<void> {
  await database.query(
    'update notification_setting set includes_headlines = $3 where workspace_id = $1 and user_id = $2',
    [workspaceId, userId, includes],
  );
}

const START_PUSH = `
  update notification_setting set problems = problems - 'PUSH', choices = choices || coalesce((
    select jsonb_object_agg(key, value || '"PUSH"') from jsonb_each(choices) where value <> '[]' and not value ? 'PUSH'), '{}')
  where user_id = $1`;

/** Ticks push, in all of a person's workspaces, for each kind that they have chosen to hear of in another way. */
export async function startPush(database: Queryable, userId: string): Promise<void> {
  await database.query(START_PUSH, [userId]);
}

/** Removes a person's webhook in one workspace, or with null in all of them. Says whether there was any. */
export async function forgetWebhook(tx: Transaction, workspaceId: string | null, userId: string) {
  const forgotten = await tx.query(
    `update notification_setting
     set sealed_webhook_url = null, webhook_format = null, webhook_saved_at = null, problems = problems - 'WEBHOOK'
     where user_id = $2 and coalesce(workspace_id = $1, true) and webhook_format is not null returning 1`,
    [workspaceId, userId],
  );
  return forgotten.length > 0;
}
