import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import type { SafetyRole } from '../../platform/graphql/directives.ts';
import type { Platform } from '../../platform/platform.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { GateKey } from '../keys/gate-key.entity.ts';
import { Invitation } from './invitation.entity.ts';
import { revokeKey } from '../keys/key-revocation.ts';
import type { SafetyMember } from './member.type.ts';
import type { Person } from '../../callers/person.ts';
import type { Workspace, WorkspaceRole } from '../../callers/workspace.entity.ts';
import { foundWorkspace } from './workspaces.ts';
import { membersOf, removeMember, setMemberRole } from '../../callers/membership.store.ts';
import { idsOfKeysIssuedBy } from '../../record/activity/activity.store.ts';
import { forgetRecipient } from '../../record/notifications/notification.store.ts';

export function readWorkspaceRole(role: SafetyRole): WorkspaceRole {
  if (role === 'OPERATOR')
    throw badInput('OPERATOR is not a role in a workspace. Choose MEMBER, APPROVER or OWNER.');
  return role;
}

/** Finds a member who is about to change role or be removed. Throws if that would leave the workspace no owner. */
async function beginChange(tx: Transaction, workspaceId: string, id: string, role: WorkspaceRole | null) {
  await tx.lock(`members:${workspaceId}`);
  const members = await membersOf(tx, workspaceId);
  const member = members.find((candidate) => candidate.id === id);
  if (!member) throw notFound('member');
  if (role !== 'OWNER' && !members.some((other) => other.role === 'OWNER' && other !== member)) {
    throw badInput(`${member.name} is the last owner. Make someone else an owner first.`);
  }
  // A former owner's invitations end, or they could use one of the links to let themselves back in.
  if (role !== 'OWNER') await tx.em.nativeDelete(Invitation, { workspaceId, invitedById: id });
  tx.publish({ topic: 'ACCESS', workspaceId, ids: [id] });
  return member;
}

export class MembersService {
  /** A member changes under the settings lock, so that no claim can race the end of their approvals. */
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly approvals: {
      endApprovalsOf(tx: Transaction, workspaceId: string, personId: string): Promise<void>;
    },
  ) {}

  list(person: Person): Promise<SafetyMember[]> {
    return membersOf(this.platform.database, person.workspaceId);
  }

  createWorkspace(person: Person, name: string): Promise<Workspace> {
    return this.platform.database.transaction((tx) => foundWorkspace(tx, person, name));
  }

  setRole(person: Person, id: string, requested: SafetyRole): Promise<SafetyMember> {
    const { workspaceId } = person;
    const role = readWorkspaceRole(requested);
    return this.settings.change(person, async (tx) => {
      const member = await beginChange(tx, workspaceId, id, role);
      await setMemberRole(tx, { workspaceId, userId: id }, role);
      if (role === 'MEMBER') await this.approvals.endApprovalsOf(tx, workspaceId, id);
      recordActivity(tx, person, {
        kind: 'MEMBER_ROLE_SET',
        subjectId: id,
        summary: `Changed the role of ${member.email}.`,
        before: { role: member.role },
        after: { role },
      });
      return { ...member, role };
    });
  }

  remove(person: Person, id: string, revokeKeyIds: string[]): Promise<boolean> {
    const { workspaceId } = person;
    return this.settings.change(person, async (tx) => {
      const { email, role } = await beginChange(tx, workspaceId, id, null);
      const issued = new Set(await idsOfKeysIssuedBy(tx, workspaceId, id));
      if (!revokeKeyIds.every((keyId) => issued.has(keyId)))
        throw badInput(`revokeKeyIds may name only keys that ${email} issued. Nothing was changed.`);
      for (const key of await tx.em.find(GateKey, { workspaceId, id: revokeKeyIds }))
        revokeKey(tx, person, key);
      await removeMember(tx, { workspaceId, userId: id });
      await this.approvals.endApprovalsOf(tx, workspaceId, id);
      await forgetRecipient(tx, workspaceId, id);
      const summary = `Removed ${email}.`;
      recordActivity(tx, person, { kind: 'MEMBER_REMOVED', subjectId: id, summary, before: { email, role } });
      return true;
    });
  }
}
