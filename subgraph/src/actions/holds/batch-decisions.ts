import { isCallersError } from '../../platform/errors.ts';
import { readList } from '../../platform/input.ts';
import { MAX_PAGE_ROWS } from '../../platform/paging.ts';
import type { HeldAction } from './held-action.entity.ts';
import type { BatchApproval, BatchDecision, HeldActionApproval } from './held-action.types.ts';

/** Approving holds the lock that a pause needs, so a batch lets go of it after this many. */
const APPROVED_AT_ONCE = 20;

export async function approveInSteps(
  approvals: readonly HeldActionApproval[],
  approve: (some: readonly HeldActionApproval[]) => Promise<BatchApproval>,
): Promise<BatchApproval> {
  readList(approvals, 'approvals', MAX_PAGE_ROWS);
  const outcome: BatchApproval = { approved: [], awaitingOthers: [], skipped: [] };
  for (let start = 0; start < approvals.length; start += APPROVED_AT_ONCE) {
    const { approved, awaitingOthers, skipped } = await approve(
      approvals.slice(start, start + APPROVED_AT_ONCE),
    );
    outcome.approved.push(...approved);
    outcome.awaitingOthers.push(...awaitingOthers);
    outcome.skipped.push(...skipped);
  }
  return outcome;
}

/** Each decision commits by itself, so one that is refused stops no other, and no lock is held for long. */
export async function decideEach(
  ids: readonly string[],
  decide: (id: string) => Promise<HeldAction>,
): Promise<BatchDecision> {
  const outcome: BatchDecision = { decided: [], skipped: [] };
  for (const id of new Set(readList(ids, 'ids', MAX_PAGE_ROWS))) {
    try {
      outcome.decided.push(await decide(id));
    } catch (error) {
      if (!isCallersError(error)) throw error;
      outcome.skipped.push({ id, code: error.code, message: error.message });
    }
  }
  return outcome;
}
