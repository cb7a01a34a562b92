import type { EntityManager } from '@mikro-orm/postgresql';
import { v7 } from 'uuid';
import type { Queryable } from '../../../platform/database/sql.ts';
import type { Transaction } from '../../../platform/database/transaction.ts';
import { OpenapiSource } from './openapi-source.entity.ts';

export const findSource = (em: EntityManager, connectionId: string): Promise<OpenapiSource | null> =>
  em.findOne(OpenapiSource, { connectionId });

export async function saveSource(tx: Transaction, source: Omit<OpenapiSource, 'revision'>): Promise<void> {
  await tx.em.upsert(OpenapiSource, { ...source, revision: v7() });
}

const READ_TOOLS = {
  name: 'openapi-tools',
  text: `select c.name, revision, case when revision is distinct from $2 then s.tools end as text
         from openapi_source s join tool_connection c on c.id = connection_id where c.id = $1`,
};

/** The connection's name and its tools as JSON. `text` is null if the caller already has this revision. */
export async function readToolsText(database: Queryable, connectionId: string, knownRevision: string | null) {
  type Row = { name: string; revision: string; text: string | null };
  return (await database.query<Row>(READ_TOOLS, [connectionId, knownRevision]))[0];
}
