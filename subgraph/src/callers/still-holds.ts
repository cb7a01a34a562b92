import type { Transaction } from '../platform/database/transaction.ts';
import { ApiError } from '../platform/errors.ts';
import { roleOf } from './membership.store.ts';
import type { Person } from './person.ts';
import { includesRole, type WorkspaceRole } from './workspace.entity.ts';

/**
 * The guards check a role when the request arrives, and a write may then wait for a connection or a lock. It calls this
 * after those waits. This takes no lock, but no role changes while the settings' or the members' lock is held.
 */
export async function assertStillHolds(
  tx: Transaction,
  person: Person,
  needed: WorkspaceRole,
): Promise<void> {
  const role = await roleOf(tx, { workspaceId: person.workspaceId, userId: person.id });
  if (role && includesRole(role, needed)) return;
  throw new ApiError('FORBIDDEN', 'Your role changed while this was waiting, and no longer allows it.');
}
