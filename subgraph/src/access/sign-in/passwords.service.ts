import { verifyPassword } from 'better-auth/crypto';
import type { Queryable } from '../../platform/database/sql.ts';
import { ApiError, badInput } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { hashNewPassword, lockAccount, reclaimAccount } from './accounts.ts';
import type { Auth } from './auth.ts';
import { storePassword, storedHash } from './password.store.ts';
import { findRecoveryLinkUser } from './recovery-link.store.ts';
import { deleteSession, endSessions } from './session.store.ts';

const CHANGES_PER_MINUTE = 10;

async function findRecovering(database: Queryable, token: string) {
  const user = await findRecoveryLinkUser(database, hashToken(token.trim()));
  if (user) return user;
  throw new ApiError(
    'NOT_FOUND',
    'This recovery link has been used, replaced or has expired. Ask the operator for a new one.',
  );
}

export class PasswordsService {
  constructor(
    private readonly platform: Platform,
    private readonly auth: Auth,
  ) {}

  async has(email: string): Promise<boolean> {
    return (await storedHash(this.platform.database, email)) !== undefined;
  }

  /** Checking a password is slow. If it is replaced during the check, the session that it opened is deleted. */
  async guardSignIn(email: string, signIn: () => Promise<Response>): Promise<Response> {
    const { database } = this.platform;
    const checked = await storedHash(database, email);
    const response = await signIn();
    if (!response.ok) return response;
    const stillCurrent = await database.transaction(async (tx) => {
      await lockAccount(tx, email);
      return (await storedHash(tx, email)) === checked;
    });
    if (stillCurrent) return response;
    const { token } = (await response.json()) as { token: string };
    await deleteSession(database, token);
    throw new ApiError('UNAUTHENTICATED', 'The password has just been changed. Sign in with the new one.');
  }

  /** Signs the person out everywhere else. */
  async change(cookie: string, currentPassword: string, newPassword: string): Promise<void> {
    const { database, rateLimits, safeMode } = this.platform;
    const signedIn = await safeMode.guard(() => this.auth.sessionOf(cookie));
    if (!signedIn) throw new ApiError('UNAUTHENTICATED', 'Sign in to change your password.');
    const { id, email } = signedIn.user;
    await rateLimits.consume('Changing a password', id, CHANGES_PER_MINUTE);
    const wrong = badInput('The current password is not right.');
    const hash = await storedHash(database, email);
    if (!hash || !(await verifyPassword({ hash, password: currentPassword }))) throw wrong;
    const newHash = await hashNewPassword(newPassword);
    await database.transaction(async (tx) => {
      await lockAccount(tx, email);
      if ((await storedHash(tx, email)) !== hash) throw wrong;
      await storePassword(tx, id, newHash);
      await endSessions(tx, id, signedIn.session.id);
    });
  }

  async describeRecovery(token: string): Promise<{ email: string }> {
    return { email: (await findRecovering(this.platform.database, token)).email };
  }

  async recover(token: string, password: string): Promise<{ email: string }> {
    const { email } = await this.describeRecovery(token);
    const hash = await hashNewPassword(password);
    await this.platform.database.transaction(async (tx) => {
      await lockAccount(tx, email);
      // The link is checked again under the lock, so that it cannot be used twice at once.
      const { id } = await findRecovering(tx, token);
      const summary = `${email} set a new password with a recovery link, and was signed out everywhere.`;
      await reclaimAccount(tx, id, hash, { kind: 'ACCOUNT_RECOVERED', summary });
    });
    return { email };
  }
}
