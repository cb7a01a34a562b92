import type { EntityManager } from '@mikro-orm/postgresql';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { AcceptedItem, ItemKind } from './item.ts';
import { ItemListing, PinnedItem } from './pinned-item.entity.ts';

export const listItems = (em: EntityManager, scope: { connectionId: string; kind?: ItemKind }) =>
  em.find(PinnedItem, scope, { orderBy: { kind: 'asc', key: 'asc' } });

/** The new row has neither an offered nor an accepted definition yet. */
export const insertItem = (
  tx: Transaction,
  fields: Pick<PinnedItem, 'connectionId' | 'workspaceId' | 'kind' | 'key'>,
): PinnedItem => tx.insert(PinnedItem, { ...fields, digest: null, acceptedDigest: null, acceptedText: null });

export function deleteItem(tx: Transaction, item: PinnedItem): void {
  tx.em.remove(item);
}

export type ItemDigests = Map<string, Pick<PinnedItem, 'digest' | 'acceptedDigest'>>;

export async function readDigests(database: Queryable, id: string, kind: ItemKind): Promise<ItemDigests> {
  const read = 'select key, digest, accepted_digest from pinned_item where connection_id = $1 and kind = $2';
  return new Map((await database.query<PinnedItem>(read, [id, kind])).map((row) => [row.key, row]));
}

const ACCEPTED = `
  select connection_id, c.name as connection_name, i.kind, key, accepted_text::json as definition
  from tool_connection c join pinned_item i on connection_id = c.id
  where c.workspace_id = $1 and i.kind = $2 and digest = accepted_digest and ($3::text is null or key = $3)
  order by c.name, key`;

export const acceptedItems = (database: Queryable, workspaceId: string, kind: ItemKind, key?: string) =>
  database.query<AcceptedItem>(ACCEPTED, [workspaceId, kind, key ?? null]);

export const findItemListing = (em: EntityManager, connectionId: string): Promise<ItemListing | null> =>
  em.findOne(ItemListing, { connectionId });

const RECORD_LISTING = `
  insert into item_listing (connection_id, checked_at, error) select id, now(), $2 from tool_connection where id = $1
  on conflict (connection_id) do update set checked_at = now(), error = excluded.error`;

/** It does nothing if the connection has been removed. */
export async function recordItemListing(
  database: Queryable,
  id: string,
  error: string | null,
): Promise<void> {
  await database.query(RECORD_LISTING, [id, error]);
}

const UNCHECKED = `
  select id from tool_connection left join item_listing on connection_id = id
  where kind = any($1) and workspace_id = $2 and (checked_at is null or checked_at < now() - interval '1 minute')`;

export async function connectionsWithOldItems(database: Queryable, kinds: string[], workspaceId: string) {
  return (await database.query<{ id: string }>(UNCHECKED, [kinds, workspaceId])).map(({ id }) => id);
}

export async function connectionOfItems(database: Queryable, id: string) {
  const read = 'select workspace_id, name from tool_connection where id = $1';
  return (await database.query<{ workspaceId: string; name: string }>(read, [id]))[0];
}
