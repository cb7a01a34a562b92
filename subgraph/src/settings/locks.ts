import type { Transaction } from '../platform/database/transaction.ts';

// Settings and pauses have locks of their own, each for the platform and for a workspace. A pause takes only the
// second kind, so it never waits for a change of settings, however long that takes. The settings are locked first.

const take = (mode: '' | '_shared', name: string) =>
  `pg_advisory_xact_lock${mode}(hashtextextended(${name}, 0))`;
const share = (kind: string) =>
  `${take('_shared', `'${kind}:platform'`)}, ${take('_shared', `'${kind}:' || $1`)}`;

const SHARE_SETTINGS = { name: 'share-settings', text: `select ${share('settings')}` };
const SHARE_BOTH = { name: 'share-settings-pauses', text: `select ${share('settings')}, ${share('pauses')}` };
const LOCK_SETTINGS = {
  name: 'lock-settings',
  text: `select ${take('_shared', `'settings:platform'`)}, ${take('', `'settings:' || $1`)}`,
};

export const shareSettings = (tx: Transaction, workspaceId: string) =>
  tx.query(SHARE_SETTINGS, [workspaceId]);

export const shareSettingsAndPauses = (tx: Transaction, workspaceId: string) =>
  tx.query(SHARE_BOTH, [workspaceId]);

/** Null locks every workspace's. */
export async function lockSettings(tx: Transaction, workspaceId: string | null): Promise<void> {
  await (workspaceId === null ? tx.lock('settings:platform') : tx.query(LOCK_SETTINGS, [workspaceId]));
}

/** Null locks the platform's, which every workspace's actions share. */
export const lockPauses = (tx: Transaction, workspaceId: string | null) =>
  tx.lock(`pauses:${workspaceId ?? 'platform'}`);
