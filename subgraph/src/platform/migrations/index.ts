import type { MigrationObject } from '@mikro-orm/core';
import { LibraryTables } from './0001-library-tables.ts';
import { InitialTables } from './0002-initial-tables.ts';
import { KeyRotation } from './0003-key-rotation.ts';
import { PeopleAndNotifications } from './0004-people-and-notifications.ts';
import { PinnedTools } from './0005-pinned-tools.ts';
import { AssistantModel } from './0006-assistant-model.ts';
import { OpenapiSource } from './0007-openapi-source.ts';
import { SingleSignOnSessions } from './0008-single-sign-on-sessions.ts';
import { ReviewedTools } from './0009-reviewed-tools.ts';
import { HeardOutcomes } from './0010-heard-outcomes.ts';
import { StandingPermissions } from './0011-standing-permissions.ts';
import { AgentSessions } from './0012-agent-sessions.ts';
import { ArgumentRoles } from './0013-argument-roles.ts';
import { NamedRecipients } from './0014-named-recipients.ts';
import { Growth } from './0015-growth.ts';
import { RecordGaps } from './0016-record-gaps.ts';
import { ApprovalPolicies } from './0017-approval-policies.ts';
import { PushAndSharedChannel } from './0018-push-and-shared-channel.ts';
import { PinnedItems } from './0019-pinned-items.ts';
import { Answers } from './0020-answers.ts';
import { SkippedTools } from './0021-skipped-tools.ts';

/** In order. A released migration is never edited: add another with `pnpm migration NAME`. */
export const MIGRATIONS: MigrationObject[] = [
  { name: '0001-library-tables', class: LibraryTables },
  { name: '0002-initial-tables', class: InitialTables },
  { name: '0003-key-rotation', class: KeyRotation },
  { name: '0004-people-and-notifications', class: PeopleAndNotifications },
  { name: '0005-pinned-tools', class: PinnedTools },
  { name: '0006-assistant-model', class: AssistantModel },
  { name: '0007-openapi-source', class: OpenapiSource },
  { name: '0008-single-sign-on-sessions', class: SingleSignOnSessions },
  { name: '0009-reviewed-tools', class: ReviewedTools },
  { name: '0010-heard-outcomes', class: HeardOutcomes },
  { name: '0011-standing-permissions', class: StandingPermissions },
  { name: '0012-agent-sessions', class: AgentSessions },
  { name: '0013-argument-roles', class: ArgumentRoles },
  { name: '0014-named-recipients', class: NamedRecipients },
  { name: '0015-growth', class: Growth },
  { name: '0016-record-gaps', class: RecordGaps },
  { name: '0017-approval-policies', class: ApprovalPolicies },
  { name: '0018-push-and-shared-channel', class: PushAndSharedChannel },
  { name: '0019-pinned-items', class: PinnedItems },
  { name: '0020-answers', class: Answers },
  { name: '0021-skipped-tools', class: SkippedTools },
];
