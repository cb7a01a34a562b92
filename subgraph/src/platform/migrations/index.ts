import type { MigrationObject } from '@mikro-orm/core';

interface ListedMigration {
  name: string;
  /** The file exports one class. Most starts have nothing to migrate, and load none of these. */
  load: () => Promise<Record<string, MigrationObject['class']>>;
}

/** In order. A released migration is never edited: add another with `pnpm migration NAME`. */
export const MIGRATIONS: ListedMigration[] = [
  { name: '0001-library-tables', load: () => import('./0001-library-tables.ts') },
  { name: '0002-initial-tables', load: () => import('./0002-initial-tables.ts') },
  { name: '0003-key-rotation', load: () => import('./0003-key-rotation.ts') },
  { name: '0004-people-and-notifications', load: () => import('./0004-people-and-notifications.ts') },
  { name: '0005-pinned-tools', load: () => import('./0005-pinned-tools.ts') },
  { name: '0006-assistant-model', load: () => import('./0006-assistant-model.ts') },
  { name: '0007-openapi-source', load: () => import('./0007-openapi-source.ts') },
  { name: '0008-single-sign-on-sessions', load: () => import('./0008-single-sign-on-sessions.ts') },
  { name: '0009-reviewed-tools', load: () => import('./0009-reviewed-tools.ts') },
  { name: '0010-heard-outcomes', load: () => import('./0010-heard-outcomes.ts') },
  { name: '0011-standing-permissions', load: () => import('./0011-standing-permissions.ts') },
  { name: '0012-agent-sessions', load: () => import('./0012-agent-sessions.ts') },
  { name: '0013-argument-roles', load: () => import('./0013-argument-roles.ts') },
  { name: '0014-named-recipients', load: () => import('./0014-named-recipients.ts') },
  { name: '0015-growth', load: () => import('./0015-growth.ts') },
  { name: '0016-record-gaps', load: () => import('./0016-record-gaps.ts') },
  { name: '0017-approval-policies', load: () => import('./0017-approval-policies.ts') },
  { name: '0018-push-and-shared-channel', load: () => import('./0018-push-and-shared-channel.ts') },
  { name: '0019-pinned-items', load: () => import('./0019-pinned-items.ts') },
  { name: '0020-answers', load: () => import('./0020-answers.ts') },
  { name: '0021-skipped-tools', load: () => import('./0021-skipped-tools.ts') },
  { name: '0022-sign-in-attempts', load: () => import('./0022-sign-in-attempts.ts') },
  { name: '0023-history', load: () => import('./0023-history.ts') },
  { name: '0024-oauth-clients', load: () => import('./0024-oauth-clients.ts') },
  { name: '0025-settings-proposals', load: () => import('./0025-settings-proposals.ts') },
  { name: '0026-reader-days', load: () => import('./0026-reader-days.ts') },
  { name: '0027-record-chain', load: () => import('./0027-record-chain.ts') },
  { name: '0028-closed-quota', load: () => import('./0028-closed-quota.ts') },
  { name: '0029-outcome-quota', load: () => import('./0029-outcome-quota.ts') },
  { name: '0030-escalation-stale-reason', load: () => import('./0030-escalation-stale-reason.ts') },
  { name: '0031-search-role', load: () => import('./0031-search-role.ts') },
];
