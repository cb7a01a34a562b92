import type { Transaction } from '../../platform/database/transaction.ts';

/** For someone who has left a workspace. */
export async function forgetRecipient(tx: Transaction, workspaceId: string, userId: string): Promise<void> {
  await tx.lock('notifier');
  for (const table of ['notification', 'notification_message', 'notification_setting'])
    await tx.query(`delete from ${table} where workspace_id = $1 and user_id = $2`, [workspaceId, userId]);
}

/** In one workspace, or with null in all of them. Says whether there was any. */
export async function forgetWebhook(tx: Transaction, workspaceId: string | null, userId: string) {
  const forgotten = await tx.query(
    `update notification_setting
     set sealed_webhook_url = null, webhook_format = null, webhook_saved_at = null, problems = problems - 'WEBHOOK'
     where user_id = $2 and coalesce(workspace_id = $1, true) and webhook_format is not null returning 1`,
    [workspaceId, userId],
  );
  return forgotten.length > 0;
}
