import { createHmac } from 'node:crypto';
import { ApiError, isCallersError, StartupError } from '../../platform/errors.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { createAccount, type NewAccount } from '../sign-in/accounts.ts';
import { Operator } from '../../callers/workspace.entity.ts';
import { foundWorkspace } from './workspaces.ts';

type FirstOwner = NewAccount & { workspaceName: string };

const hasOperator = async (database: Queryable) =>
  (await database.query('select from operator limit 1')).length > 0;

/** Makes the first person, who becomes the operator and the owner of the first workspace. */
export class SetupService {
  /** Derived, so that every replica prints the same link. It is useless once anyone has been set up. */
  readonly #token: string;

  constructor(private readonly platform: Platform) {
    this.#token = createHmac('sha256', platform.installationSecret).update('set-up link').digest('base64url');
  }

  async isNeeded(): Promise<boolean> {
    return !(await hasOperator(this.platform.database));
  }

  async issueLink(): Promise<string | null> {
    return (await this.isNeeded()) ? `${this.platform.config.publicUrl}/setup#${this.#token}` : null;
  }

  async completeWithLink(token: string, owner: FirstOwner): Promise<void> {
    if (hashToken(token.trim()) !== hashToken(this.#token)) {
      throw new ApiError(
        'FORBIDDEN',
        'This set-up link is not valid. Use the one that Handrail printed when it started.',
      );
    }
    if (!(await this.#create(owner)))
      throw new ApiError('FORBIDDEN', 'Handrail is already set up. Sign in instead.');
  }

  async completeFromConfig(): Promise<void> {
    const { firstOwner } = this.platform.config;
    if (!firstOwner) return;
    try {
      await this.#create({
        ...firstOwner,
        name: firstOwner.email.replace(/@.*/, ''),
        workspaceName: 'My workspace',
      });
    } catch (error) {
      if (!isCallersError(error)) throw error;
      throw new StartupError(`Check HANDRAIL_OWNER_EMAIL and HANDRAIL_OWNER_PASSWORD: ${error.message}`);
    }
  }

  #create(owner: FirstOwner): Promise<boolean> {
    return this.platform.database.transaction(async (tx) => {
      await tx.lock('setup');
      if (await hasOperator(tx)) return false;
      const user = await createAccount(tx, owner, true);
      tx.insert(Operator, { userId: user.id });
      await foundWorkspace(tx, user, owner.workspaceName);
      return true;
    });
  }
}
