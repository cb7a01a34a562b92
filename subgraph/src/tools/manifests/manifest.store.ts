import type { EntityManager } from '@mikro-orm/postgresql';
import type { Transaction } from '../../platform/database/transaction.ts';
import { isUuid } from '../../platform/input.ts';
import { ToolManifest } from './manifest.entity.ts';

export const listManifests = (em: EntityManager, workspaceId: string): Promise<ToolManifest[]> =>
  em.find(ToolManifest, { workspaceId }, { orderBy: { name: 'asc', id: 'asc' } });

export const findManifest = async (
  tx: Transaction,
  workspaceId: string,
  id: string,
): Promise<ToolManifest | null> => (isUuid(id) ? tx.em.findOne(ToolManifest, { workspaceId, id }) : null);

export const findManifestOfConnection = (
  em: EntityManager,
  connectionId: string,
): Promise<ToolManifest | null> => em.findOne(ToolManifest, { connectionId });

/** A manifest with no connection is known by its name. */
export const findManifestNamed = (
  tx: Transaction,
  workspaceId: string,
  name: string,
): Promise<ToolManifest | null> => tx.em.findOne(ToolManifest, { workspaceId, connectionId: null, name });

export const insertManifest = (tx: Transaction, fields: Omit<ToolManifest, 'id'>): ToolManifest =>
  tx.insert(ToolManifest, fields);

export function deleteManifest(tx: Transaction, manifest: ToolManifest): void {
  tx.em.remove(manifest);
}

export const MANIFESTS_IN_SNAPSHOT = `
  select connection_id as "connectionId", entries from tool_manifest where workspace_id = $1 order by id`;
