import type { Person } from '../../callers/person.ts';
import type { WorkspaceRole } from '../../callers/workspace.entity.ts';
import type { Mail } from '../../record/notifications/email.ts';
import { quote } from '../../record/notifications/wording.ts';
import type { Invitation } from './invitation.entity.ts';

const AS_ROLE: Record<WorkspaceRole, string> = {
  MEMBER: 'as a member',
  APPROVER: 'as an approver',
  OWNER: 'as an owner',
};

export function invitationMail(inviter: Person, { id, email, role }: Invitation, url: string): Mail {
  const workspace = quote(inviter.seat!.workspace.name);
  return {
    id,
    to: email,
    subject: `You are invited to ${workspace}`,
    paragraphs: [
      `${quote(inviter.name)} (${inviter.email}) has invited you to the Handrail workspace ${workspace}, ${AS_ROLE[role]}.`,
      url,
      'The link works once, for 7 days. Whoever opens it can join in your name, so do not pass it on. If you did not expect this message, ignore it.',
    ],
  };
}
