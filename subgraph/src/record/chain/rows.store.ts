// Compares the rows that people are shown with the copies that were sealed.
import type { Transaction } from '../../platform/database/transaction.ts';
import { inBatches, type Unsealed } from './chain.store.ts';
import { INSTALLATION_CHAIN, type Content } from './lines.ts';
import { MOST_PROBLEMS } from './problems.ts';

export const TABLE_OF_KIND = { ACTIVITY: 'activity', RECEIPT: 'action_receipt', REFUSAL: 'refusal' } as const;
export type RowKind = keyof typeof TABLE_OF_KIND;

const ofChain = (chain: string) =>
  chain === INSTALLATION_CHAIN ? 'workspace_id is null and $1::uuid is not null' : 'workspace_id = $1';

const sealed = (kind: string) =>
  `select sequence, content ->> 'id' as id, content from chain_link where chain_id = $1 and kind = '${kind}'`;

// A withdrawn receipt's id comes back if its action is tried again, so only what follows a receipt's entry bears on it.
const STANDING_RECEIPTS = `
  select l.sequence, l.id, case when s.sequence > l.sequence then l.content || jsonb_build_object('cost', s.cost) else l.content end as content
  from (${sealed('RECEIPT')}) l
  left join (select id, max(sequence) as sequence from (${sealed('RECEIPT_WITHDRAWN')}) w group by id) w using (id)
  left join (select distinct on (id) id, sequence, content -> 'cost' as cost from (${sealed('COST_SETTLED')}) s
             order by id, sequence desc) s using (id)
  where l.sequence > coalesce(w.sequence, 0)`;

export interface Difference {
  sequence: number | null;
  sealed: Content | null;
  stored: Content | null;
}

export const everyUnsealed = (tx: Transaction, chain: string) =>
  inBatches<Unsealed>(
    tx,
    'select position, chain_id, kind, content::text as text, voucher from unsealed_entry where chain_id = $1',
    [chain],
  );

/** `waiting` lists positions in the queue. The rows that those concern are left for the next verification. */
export function findDifferences(
  tx: Transaction,
  chain: string,
  kind: RowKind,
  { prunedUntil, waiting }: { prunedUntil: string | null; waiting: string[] },
) {
  const table = TABLE_OF_KIND[kind];
  const mayBePruned = `r.id is null and '${kind}' <> 'ACTIVITY' and l.content ->> 'createdAt' <= $2 collate "C"`;
  return tx.query<Difference>(
    `with differences as materialized (
       select coalesce(l.id, r.id) as id, l.sequence, l.content as sealed, r.content as stored
       from (${kind === 'RECEIPT' ? STANDING_RECEIPTS : sealed(kind)}) l
       full join (select id::text, ${table}_content(r) as content from ${table} r where ${ofChain(chain)}) r on r.id = l.id
       where l.content is distinct from r.content and (${mayBePruned}) is not true)
     select sequence::float8, sealed, stored from differences d
     where not exists (select from unsealed_entry u where u.chain_id = $1 and u.content ->> 'id' = d.id and u.position = any($3::bigint[]))
     order by d.sequence, id limit ${MOST_PROBLEMS}`,
    [chain, prunedUntil, waiting],
  );
}

export interface RowWithDetails {
  id: string;
  sealedDetails: string | null;
  detailsDigest: string | null;
}

export const everyRowWithDetails = (tx: Transaction, chain: string, kind: RowKind) =>
  inBatches<RowWithDetails>(
    tx,
    `select id, sealed_details, details_digest from ${TABLE_OF_KIND[kind]}
     where ${ofChain(chain)} and (sealed_details is not null or details_digest is not null)`,
    [chain],
  );

export const findEntriesOf = (tx: Transaction, chain: string, kind: RowKind, ids: string[]) =>
  tx.query<{ sequence: number; content: Content }>(
    `select sequence::float8, content from (${sealed(kind)}) l where id = any($2) order by l.sequence limit ${MOST_PROBLEMS}`,
    [chain, ids],
  );
