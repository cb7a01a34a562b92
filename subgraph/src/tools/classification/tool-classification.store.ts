import type { EntityManager } from '@mikro-orm/postgresql';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ToolClassification } from './tool-classification.entity.ts';

export const listClassifications = (em: EntityManager, workspaceId: string): Promise<ToolClassification[]> =>
  em.find(ToolClassification, { workspaceId }, { orderBy: { pattern: 'asc' } });

export const findClassification = (
  tx: Transaction,
  workspaceId: string,
  pattern: string,
): Promise<ToolClassification | null> => tx.em.findOne(ToolClassification, { workspaceId, pattern });

export const insertClassification = (
  tx: Transaction,
  fields: Omit<ToolClassification, 'version'>,
): ToolClassification => tx.insert(ToolClassification, fields);

export function deleteClassification(tx: Transaction, classification: ToolClassification): void {
  tx.em.remove(classification);
}

export const CLASSIFICATIONS_IN_SNAPSHOT = `
  select pattern, category, cost, roles, connection_id as "connectionId" from tool_classification where workspace_id = $1 order by pattern`;
