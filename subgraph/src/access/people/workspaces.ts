import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { readName } from '../../platform/input.ts';
import type { SafetyActor } from '../../callers/actor.type.ts';
import { Membership, Workspace } from '../../callers/workspace.entity.ts';

export async function foundWorkspace(tx: Transaction, owner: SafetyActor, name: string): Promise<Workspace> {
  const workspace = tx.insert(Workspace, { name: readName(name, 'The workspace name') });
  await tx.em.flush();
  const workspaceId = workspace.id;
  tx.insert(Membership, { workspaceId, userId: owner.id, role: 'OWNER' });
  const summary = `Created the workspace "${workspace.name}".`;
  recordActivity(tx, { id: owner.id, name: owner.name, workspaceId }, { kind: 'WORKSPACE_CREATED', summary });
  return workspace;
}
