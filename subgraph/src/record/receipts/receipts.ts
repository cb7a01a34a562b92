import { v7 } from 'uuid';
import type { Ask, Decision } from '../../policy/verdict.ts';
import type { ActionReceipt } from './action-receipt.entity.ts';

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
