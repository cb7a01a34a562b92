import DataLoader from 'dataloader';
import { isDeepStrictEqual } from 'node:util';
import { actorOf } from '../../callers/actor.type.ts';
import { namedAgent, type Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, badInput, notFound } from '../../platform/errors.ts';
import { isUuid } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { CATEGORIES, namesCategory } from '../../policy/categories.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { StandingPermission } from '../../settings/standing-permission.entity.ts';
import {
  deletePermission,
  findPermissions,
  insertPermission,
  listPermissions,
} from '../../settings/standing-permission.store.ts';
import type { StandingPermissionInput } from './permissions.types.ts';
import { assertGrantable, describeTerms, needsConfirming, readTerms, termsOf } from './terms.ts';

export const MAX_ACTIVE = 500;

export class PermissionsService {
  readonly #byId = new DataLoader(
    async (ids: readonly string[]) => {
      const found = await findPermissions(this.platform.database, [...new Set(ids)]);
      return ids.map((id) => found.find((permission) => permission.id === id) ?? null);
    },
    { cache: false },
  );

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  list(reach: Reach, named?: string | null): Promise<StandingPermission[]> {
    return listPermissions(this.platform.database, reach.workspaceId, namedAgent(reach, named));
  }

  /** The id must come from a verdict, since nothing here checks its workspace. */
  load(id: string): Promise<StandingPermission | null> {
    return this.#byId.load(id);
  }

  grant(person: Person, input: StandingPermissionInput): Promise<StandingPermission> {
    return this.settings.change(person, (tx) => this.grantWithin(tx, person, input));
  }

  /** Grants as part of a larger change. The transaction must be one that `settings.change` has opened. */
  async grantWithin(
    tx: Transaction,
    person: Person,
    input: StandingPermissionInput,
  ): Promise<StandingPermission> {
    const { workspaceId } = person;
    const settings = await this.settings.reread(tx, workspaceId);
    const terms = await readTerms(tx, person, input);
    const categories = await assertGrantable(settings, terms);
    if (needsConfirming(terms) && !namesCategory(input.confirmName, categories[0])) {
      const { name } = CATEGORIES[categories[0]];
      const message = `This allows ${describeTerms(terms)}, without asking anyone. Type "${name}" to confirm.`;
      throw new ApiError('CONFIRMATION_REQUIRED', message);
    }

    // Granting the same thing twice makes one permission, so that one revocation ends it.
    const active = (await listPermissions(tx, workspaceId)).filter((permission) => permission.active);
    const same = active.find(
      (other) =>
        isDeepStrictEqual([termsOf(other), other.categories], [termsOf(terms), categories]) &&
        (other.maxUses === null || other.uses === 0),
    );
    if (same) return same;
    if (active.length >= MAX_ACTIVE)
      throw badInput(`A workspace has a limit of ${MAX_ACTIVE} permissions in force. Revoke one first.`);

    const grant = { workspaceId, categories, grantedBy: actorOf(person), grantedAt: await tx.now() };
    const permission = insertPermission(tx, { ...terms, ...grant });
    recordActivity(tx, person, {
      kind: 'PERMISSION_GRANTED',
      subjectId: permission.id,
      summary: `Allowed ${describeTerms(terms)}.`,
      after: termsOf(terms),
    });
    return permission;
  }

  revoke(person: Person, id: string): Promise<boolean> {
    return this.settings.change(person, (tx) => this.revokeWithin(tx, person, id));
  }

  async revokeWithin(tx: Transaction, person: Person, id: string): Promise<boolean> {
    const [permission] = isUuid(id) ? await findPermissions(tx, [id]) : [];
    if (permission?.workspaceId !== person.workspaceId) throw notFound('permission');
    await deletePermission(tx, id);
    recordActivity(tx, person, {
      kind: 'PERMISSION_REVOKED',
      subjectId: permission.id,
      summary: `Revoked the permission that allowed ${describeTerms(permission)}.`,
      before: { ...termsOf(permission), uses: permission.uses },
    });
    return true;
  }
}
