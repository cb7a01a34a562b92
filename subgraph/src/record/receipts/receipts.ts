import { v7 } from 'uuid';
import type { Ask, Verdict } from '../../policy/verdict.ts';
import type { ActionReceipt } from './action-receipt.entity.ts';

export function receiptFor(
  workspaceId: string,
  ask: Ask,
  verdict: Verdict,
  heldActionId?: string,
): ActionReceipt {
  return {
    id: heldActionId ?? v7(),
    workspaceId,
    agentId: ask.agentId,
    runId: ask.run?.id ?? null,
    tool: ask.tool,
    category: verdict.deciding?.category ?? null,
    categories: verdict.categories,
    cost: verdict.cost,
    held: heldActionId !== undefined,
    createdAt: new Date(),
  };
}
