import { v7 } from 'uuid';
import type { Rung } from '../../policy/rungs.ts';
import type { Ask, Verdict } from '../../policy/verdict.ts';
import type { ActionReceipt } from './action-receipt.entity.ts';
import { NO_DETAILS, type SealDetails } from '../history/details.ts';

/** `hold` is the stored action that is about to run, if there is one. Its rung says whether a person approved it. */
export function receiptFor(
  workspaceId: string,
  ask: Ask & { sealDetails?: SealDetails },
  verdict: Verdict,
  hold?: { id: string; rung: Rung },
): ActionReceipt {
  const held = hold !== undefined && hold.rung !== 'AUTO';
  const id = hold?.id ?? v7();
  const { sealedDetails, detailsDigest } = ask.sealDetails?.('action_receipt', id) ?? NO_DETAILS;
  return {
    id,
    workspaceId,
    agentId: ask.agentId,
    runId: ask.run?.id ?? null,
    tool: ask.tool,
    category: verdict.deciding?.category ?? null,
    categories: verdict.categories,
    cost: verdict.cost,
    held,
    permissions: held
      ? []
      : verdict.coverage.lifting.map(({ id, preset, command, tool }) => ({ id, preset, command, tool })),
    sealedDetails,
    detailsDigest,
    createdAt: new Date(),
  };
}
