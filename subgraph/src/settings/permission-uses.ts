import type { Transaction } from '../platform/database/transaction.ts';
import type { Permission } from '../policy/permissions.ts';
import type { ActionReceipt } from '../record/receipts/action-receipt.entity.ts';
import { addUses, insertTallies, lockUsesLeft } from './standing-permission.store.ts';

const limitedIds = (permissions: readonly Permission[]) =>
  permissions.filter(({ maxUses }) => maxUses !== null).map(({ id }) => id);

/** Counts one transaction's uses of permissions. Only a permission with a limit on its uses is locked. */
export class PermissionUses {
  private constructor(
    private readonly tx: Transaction,
    private readonly workspaceId: string,
    private readonly usesLeft: Map<string, number>,
  ) {}

  static async open(tx: Transaction, workspaceId: string, permissions: readonly Permission[]) {
    const ids = [...new Set(limitedIds(permissions))];
    const rows = ids.length > 0 ? await lockUsesLeft(tx, ids) : [];
    return new PermissionUses(tx, workspaceId, new Map(rows.map(({ id, usesLeft }) => [id, usesLeft])));
  }

  /** Keeps one use of each permission for one action. If any has none left, it keeps none and returns false. */
  setAside(permissions: readonly Permission[]): boolean {
    const ids = limitedIds(permissions);
    if (!ids.every((id) => this.usesLeft.get(id))) return false;
    for (const id of ids) this.usesLeft.set(id, this.usesLeft.get(id)! - 1);
    return true;
  }

  /** Stores a use for each permission that these receipts name. */
  async count(receipts: readonly ActionReceipt[]): Promise<void> {
    const { tx, workspaceId } = this;
    const counts = new Map<string, number>();
    for (const { permissions } of receipts)
      for (const { id } of permissions) counts.set(id, (counts.get(id) ?? 0) + 1);
    const all = [...counts].map(([id, uses]) => ({ id, uses }));
    const [limited, unlimited] = [
      all.filter(({ id }) => this.usesLeft.has(id)),
      all.filter(({ id }) => !this.usesLeft.has(id)),
    ];
    await insertTallies(tx, unlimited);
    if (await addUses(tx, limited)) tx.publish({ topic: 'SETTINGS', workspaceId });
  }
}
