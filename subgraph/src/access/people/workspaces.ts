import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { readName } from '../../platform/input.ts';
import type { SafetyActor } from '../../callers/actor.type.ts';
import type { Workspace } from '../../callers/workspace.entity.ts';
import { addMember } from '../../callers/membership.store.ts';
import { insertWorkspace } from '../../callers/workspace.store.ts';

export async function foundWorkspace(tx: Transaction, owner: SafetyActor, name: string): Promise<Workspace> {
  const workspace = await insertWorkspace(tx, readName(name, 'The workspace name'));
  const workspaceId = workspace.id;
  addMember(tx, { workspaceId, userId: owner.id }, 'OWNER');
  const summary = `Created the workspace "${workspace.name}".`;
  recordActivity(tx, { id: owner.id, name: owner.name, workspaceId }, { kind: 'WORKSPACE_CREATED', summary });
  return workspace;
}
