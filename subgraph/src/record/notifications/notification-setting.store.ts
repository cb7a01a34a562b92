import type { WorkspaceRole } from '../../callers/workspace.entity.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Channel, Choices } from './kinds.ts';
import type { WebhookFormat } from './notification.entity.ts';

type Owner = { workspaceId: string; userId: string };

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

/** Lists a workspace's members with their choices. Null lists the members of every workspace. */
export const findRecipients = (database: Queryable, workspaceId: string | null) =>
  database.query<Recipient>(RECIPIENTS, [workspaceId]);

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

export async function findAddressee(
  database: Queryable,
  { workspaceId, userId }: Owner,
): Promise<Addressee | undefined> {
  return (await database.query<Addressee>(ADDRESSEE, [workspaceId, userId]))[0];
}

const NOTE_PROBLEM = `
  insert into notification_setting as s (workspace_id, user_id, problems) values ($1, $2, $3)
  on conflict (workspace_id, user_id) do update set problems = s.problems || excluded.problems`;

/** Records why the latest attempt on a channel failed, or with null that it succeeded. */
export async function noteProblem(
  database: Queryable,
  { workspaceId, userId }: Owner,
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
  { workspaceId, userId }: Owner,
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
  { workspaceId, userId }: Owner,
  sealedUrl: string,
  format: WebhookFormat,
): Promise<void> {
  await database.query(SAVE_WEBHOOK, [workspaceId, userId, sealedUrl, format]);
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
