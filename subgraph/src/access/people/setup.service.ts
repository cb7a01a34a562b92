import { createHmac } from 'node:crypto';
import { ApiError, isCallersError, StartupError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { createAccount, type NewAccount } from '../sign-in/accounts.ts';
import { foundWorkspace } from './workspaces.ts';
import { addOperator, hasOperator } from '../../callers/membership.store.ts';

type FirstOwner = NewAccount & { workspaceName: string };

/** Makes the first person, who becomes the operator and the owner of the first workspace. */
export class SetupService {
  /** The token is derived, so that every replica prints the same link. It is useless once an operator exists. */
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
      addOperator(tx, user.id);
      await foundWorkspace(tx, user, owner.workspaceName);
      return true;
    });
  }
}
