import type { Transaction } from '../platform/database/transaction.ts';
import { Workspace } from './workspace.entity.ts';

/** Returns the entity, so changes to its fields are saved when the transaction commits. */
export const loadWorkspace = ({ em }: Pick<Transaction, 'em'>, id: string): Promise<Workspace> =>
  em.findOneOrFail(Workspace, id);

/** Writes the row at once, so that other rows of the transaction can refer to it. */
export async function insertWorkspace(tx: Transaction, name: string): Promise<Workspace> {
  const workspace = tx.insert(Workspace, { name });
  await tx.em.flush();
  return workspace;
}

/** SQL for the workspace `$1`'s own columns in its settings snapshot. */
export const WORKSPACE_IN_SNAPSHOT = `select settings_stamp, rungs, grants, unclassified_tools, undo_delay_seconds, keeps_headlines, keeps_arguments_of
  from workspace where id = $1`;
