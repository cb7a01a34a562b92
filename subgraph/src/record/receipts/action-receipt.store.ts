import { LockMode } from '@mikro-orm/core';
import { within, type Reach } from '../../callers/caller.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ActionReceipt } from './action-receipt.entity.ts';
import type { Cap } from '../../policy/settings.ts';
import { deleteInBatches } from '../../platform/database/pruning.ts';
import type { Database } from '../../platform/database/database.ts';

const INSERT = {
  name: 'insert-receipts',
  text: `insert into action_receipt (id, workspace_id, agent_id, run_id, tool, category, categories, cost, held, permissions, created_at,
           sealed_details, details_digest)
         select * from json_to_recordset($1) as r (id uuid, "workspaceId" uuid, "agentId" text, "runId" text, tool text,
           category text, categories text[], cost int, held boolean, permissions jsonb, "createdAt" timestamptz,
           "sealedDetails" text, "detailsDigest" text)
         on conflict do nothing`,
};

export async function insertReceipts(database: Queryable, receipts: ActionReceipt[]): Promise<void> {
  if (receipts.length > 0) await database.query(INSERT, [JSON.stringify(receipts)]);
}

/** Stores nothing, but waits or fails as an insert would. */
export async function tryInsertingReceipts(database: Queryable): Promise<void> {
  await database.query(INSERT, ['[]']);
}

export async function deleteReceipts(database: Queryable, ids: string[]): Promise<void> {
  await database.query('delete from action_receipt where id = any($1)', [ids]);
}

/** Returns the locked entity, so a change to its cost is saved when the transaction commits. A trigger adds that change to the chain. */
export const lockReceipt = (tx: Transaction, reach: Reach, id: string): Promise<ActionReceipt | null> =>
  tx.em.findOne(ActionReceipt, { ...within(reach), id }, { lockMode: LockMode.PESSIMISTIC_WRITE });

export async function deleteReceipt(database: Queryable, id: string): Promise<ActionReceipt | undefined> {
  return (
    await database.query<ActionReceipt>('delete from action_receipt where id = $1 returning *', [id])
  )[0];
}

const USED_SO_FAR = `
  select least(2147483647, coalesce(sum(case $2 when 'CALLS' then 1 else cost end), 0))::int as used
  from action_receipt where workspace_id = $1 and created_at >= $3
    and ($4::text is null or agent_id = $4) and ($5::text is null or $5 = any(categories))`;

/** Adds up what a cap would have counted since a moment. A null agent or category matches every receipt. */
export async function usedSince(
  database: Queryable,
  {
    workspaceId,
    unit,
    agentId,
    category,
  }: Pick<Cap, 'unit' | 'agentId' | 'category'> & { workspaceId: string },
  since: Date,
): Promise<number> {
  const [row] = await database.query<{ used: number }>(USED_SO_FAR, [
    workspaceId,
    unit,
    since,
    agentId,
    category,
  ]);
  return row!.used;
}

export const pruneReceipts = (database: Queryable, workspaceId: string, until: Date) =>
  deleteInBatches(database, 'action_receipt', 'workspace_id = $1 and created_at <= $2', [workspaceId, until]);

/** SQL for the receipts' figure in the overview of the workspace `$1`. */
export const RECEIPTS_IN_OVERVIEW =
  'select max(created_at) as last_allowed_at from action_receipt where workspace_id = $1';

type OfRun = Pick<ActionReceipt, 'workspaceId' | 'runId' | 'agentId'>;

export async function totalReceiptsOfRun(database: Queryable, { workspaceId, runId, agentId }: OfRun) {
  const [totals] = await database.query<{ actions: number; unheld: number; cost: number }>(
    `select count(*)::int as actions, count(*) filter (where not held)::int as unheld, coalesce(sum(cost), 0)::float8 as cost
     from action_receipt where workspace_id = $1 and run_id = $2 and agent_id = $3`,
    [workspaceId, runId, agentId],
  );
  return totals!;
}

export const listReceiptsOfRun = (database: Database, run: OfRun, limit: number): Promise<ActionReceipt[]> =>
  database.read((em) => em.find(ActionReceipt, run, { orderBy: { id: 'desc' }, limit }));
