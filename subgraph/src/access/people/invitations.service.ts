import { raw } from '@mikro-orm/core';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { sendEmail } from '../../record/notifications/email.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, badInput, notFound } from '../../platform/errors.ts';
import type { SafetyRole } from '../../platform/graphql/directives.ts';
import { isUuid } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken, newToken } from '../../platform/secrets/tokens.ts';
import { createAccount, lockAccount, readEmail } from '../sign-in/accounts.ts';
import { actorOf, type SafetyActor } from '../../callers/actor.type.ts';
import { Invitation, type IssuedInvitation } from './invitation.entity.ts';
import { invitationMail } from './invitation-mail.ts';
import { readWorkspaceRole } from './members.service.ts';
import type { Person } from '../../callers/person.ts';
import { addMember, hasMemberWithEmail } from '../../callers/membership.store.ts';
import { assertStillHolds } from '../../callers/still-holds.ts';
import { lockInvitation, type OpenInvitation } from './invitation.store.ts';

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

export async function join(tx: Transaction, invitation: OpenInvitation, user: SafetyActor): Promise<void> {
  const { id, email, role, workspaceId } = invitation;
  addMember(tx, { workspaceId, userId: user.id }, role);
  await tx.em.nativeDelete(Invitation, { id });
  const actor = { ...actorOf(user), workspaceId };
  recordActivity(tx, actor, { kind: 'MEMBER_JOINED', summary: `${email} joined.`, after: { email, role } });
  tx.publish({ topic: 'ACCESS', workspaceId });
}

async function findOpen(database: Queryable, token: string): Promise<OpenInvitation> {
  const invitation = await lockInvitation(database, hashToken(token.trim()));
  if (invitation) return invitation;
  throw new ApiError(
    'NOT_FOUND',
    'This invitation has been used, revoked or has expired. Ask an owner for a new one.',
  );
}

export class InvitationsService {
  constructor(private readonly platform: Platform) {}

  list({ workspaceId }: Person): Promise<Invitation[]> {
    const where = { workspaceId, expiresAt: { $gt: raw('now()') } };
    return this.platform.database.read((em) => em.find(Invitation, where, { orderBy: { id: 'desc' } }));
  }

  /** The link is stored only as a hash, so it is emailed now or never. The invitation stands either way. */
  async invite(person: Person, email: string, role: SafetyRole): Promise<IssuedInvitation> {
    const { invitation, url } = await this.#issue(person, email, role);
    if (!this.platform.config.smtp) return { invitation, url, emailed: false };
    const failure = await sendEmail(this.platform, invitationMail(person, invitation, url));
    return { invitation, url, emailed: !failure, emailProblem: failure?.problem };
  }

  /** A second invitation to one address replaces the first. */
  #issue(person: Person, typedEmail: string, requestedRole: SafetyRole) {
    const { workspaceId } = person;
    const [email, role, token] = [readEmail(typedEmail), readWorkspaceRole(requestedRole), newToken()];
    return this.platform.database.transaction(async (tx) => {
      await tx.lock(`members:${workspaceId}`);
      await assertStillHolds(tx, person, 'OWNER');
      if (await hasMemberWithEmail(tx, workspaceId, email))
        throw badInput(`${email} is already a member. Change their role instead.`);
      await tx.em.nativeDelete(Invitation, { workspaceId, email });
      const expiresAt = new Date((await tx.now()).getTime() + LIFETIME_MS);
      const invitation = tx.insert(Invitation, {
        workspaceId,
        email,
        role,
        expiresAt,
        invitedById: person.id,
        hash: hashToken(token),
      });
      recordActivity(tx, person, {
        kind: 'MEMBER_INVITED',
        summary: `Invited ${email}.`,
        after: { email, role },
      });
      tx.publish({ topic: 'ACCESS', workspaceId });
      return { invitation, url: `${this.platform.config.publicUrl}/invitation#${token}` };
    });
  }

  revoke(person: Person, id: string): Promise<boolean> {
    const { workspaceId } = person;
    return this.platform.database.transaction(async (tx) => {
      await assertStillHolds(tx, person, 'OWNER');
      const invitation = isUuid(id) && (await tx.em.findOne(Invitation, { workspaceId, id }));
      if (!invitation) throw notFound('invitation');
      tx.em.remove(invitation);
      const { email, role } = invitation;
      const summary = `Revoked the invitation to ${email}.`;
      recordActivity(tx, person, { kind: 'INVITATION_REVOKED', summary, before: { email, role } });
      tx.publish({ topic: 'ACCESS', workspaceId });
      return true;
    });
  }

  async describe(token: string, signedIn: Person | null) {
    const { email, role, workspaceId, workspaceName, userId } = await findOpen(this.platform.database, token);
    return {
      email,
      role,
      workspaceId,
      workspaceName,
      hasAccount: userId !== null,
      isSignedIn: signedIn?.id === userId,
    };
  }

  /** A newcomer gives a name and a password. Someone with an account must be signed in to it. */
  async accept(token: string, signedIn: Person | null, newcomer: { name: string; password: string }) {
    const { email } = await findOpen(this.platform.database, token);
    return this.platform.database.transaction(async (tx) => {
      await lockAccount(tx, email);
      const invitation = await findOpen(tx, token);
      const { userId, workspaceId } = invitation;
      if (userId !== null && signedIn?.id !== userId) {
        throw new ApiError('UNAUTHENTICATED', `Sign in as ${email} to accept this invitation.`);
      }
      const user =
        signedIn?.id === userId ? signedIn : await createAccount(tx, { ...newcomer, email }, false);
      await join(tx, invitation, user);
      return { email, workspaceId };
    });
  }
}
