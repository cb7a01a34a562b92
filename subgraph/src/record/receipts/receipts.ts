import { v7 } from 'uuid';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Ask, Decision } from '../../policy/verdict.ts';
import type { ActionReceipt } from './action-receipt.entity.ts';

const INSERT = {
  name: 'insert-receipts',
  text: `insert into action_receipt (id, workspace_id, agent_id, run_id, tool, category, categories, cost, held, created_at)
         select * from json_to_recordset($1) as r (id uuid, "workspaceId" uuid, "agentId" text, "runId" text, tool text,
           category text, categories text[], cost int, held boolean, "createdAt" timestamptz)
         on conflict do nothing`,
};

export function receiptFor(
  workspaceId: string,
  ask: Ask,
  decision: Decision,
  heldActionId?: string,
): ActionReceipt {
  return {
    id: heldActionId ?? v7(),
    workspaceId,
    agentId: ask.agentId,
    runId: ask.run?.id ?? null,
    tool: ask.tool,
    category: decision.deciding?.category ?? null,
    categories: decision.classification?.categories ?? [],
    cost: decision.cost,
    held: heldActionId !== undefined,
    createdAt: new Date(),
  };
}

export async function insertReceipts(database: Queryable, receipts: ActionReceipt[]): Promise<void> {
  if (receipts.length > 0) await database.query(INSERT, [JSON.stringify(receipts)]);
}
