import { hashPassword } from 'better-auth/crypto';
import { v7 } from 'uuid';
import { z } from 'zod';
import { recordEvent } from '../../record/activity/record-activity.ts';
import type { ActivityKind } from '../../record/activity/activity-kinds.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput } from '../../platform/errors.ts';
import { readName } from '../../platform/input.ts';
import type { SafetyActor } from '../../callers/actor.type.ts';
import { MAX_PASSWORD, MIN_PASSWORD } from './auth.ts';
import { RecoveryLink } from './recovery-link.entity.ts';
import { deleteInvitationsBy } from '../people/invitation.store.ts';
import { workspaceIdsOf } from '../../callers/membership.store.ts';
import { confirmEmail, insertUser } from '../../callers/user.store.ts';
import { forgetWebhook } from '../../record/notifications/notification-setting.store.ts';
import { forgetDevices } from '../../record/notifications/push/push.store.ts';
import { storePassword } from './password.store.ts';
import { endSessions } from './session.store.ts';

export interface NewAccount {
  name: string;
  email: string;
  password: string;
}

export function readEmail(typed: string, field = 'email'): string {
  const email = readName(typed, field).toLowerCase();
  if (!z.email().safeParse(email).success) throw badInput(`${field} must look like name@example.com.`);
  return email;
}

export function hashNewPassword(password: string): Promise<string> {
  if (password.length >= MIN_PASSWORD && password.length <= MAX_PASSWORD) return hashPassword(password);
  throw badInput(`password must be from ${MIN_PASSWORD} to ${MAX_PASSWORD} characters long.`);
}

/**
 * Writes better-auth's rows itself, so that an account and its first membership commit together.
 * `isConfirmed` says that the address is known to be theirs. An invitation link does not show that:
 * the owner who made it holds it too.
 */
export async function createAccount(
  tx: Transaction,
  { name, email, password }: Omit<NewAccount, 'password'> & { password: string | null },
  isConfirmed: boolean,
): Promise<SafetyActor> {
  const hash = password === null ? null : await hashNewPassword(password);
  const user = { id: v7(), name: readName(name, 'name') };
  await insertUser(tx, { ...user, email: readEmail(email), isConfirmed });
  await storePassword(tx, user.id, hash);
  return user;
}

/** Makes changes to one account's password, sessions and invitations take turns. */
export const lockAccount = (tx: Transaction, email: string) => tx.lock(`account:${email}`);

/** Gives an account to someone who has shown that it is theirs. Whoever held it before keeps nothing. */
export async function reclaimAccount(
  tx: Transaction,
  userId: string,
  hash: string | null,
  entry: { kind: ActivityKind; summary: string },
): Promise<void> {
  await storePassword(tx, userId, hash);
  await endSessions(tx, userId);
  await forgetWebhook(tx, null, userId);
  await forgetDevices(tx, userId, null);
  await tx.em.nativeDelete(RecoveryLink, { userId });
  await deleteInvitationsBy(tx, userId);
  await confirmEmail(tx, userId);
  for (const workspaceId of await workspaceIdsOf(tx, userId))
    recordEvent(tx, workspaceId, { ...entry, subjectId: userId });
}
