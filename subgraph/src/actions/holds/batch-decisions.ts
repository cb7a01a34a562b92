import type { Person } from '../../callers/person.ts';
import { assertStillHolds } from '../../callers/still-holds.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { isCallersError, notFound } from '../../platform/errors.ts';
import { isUuid, readList } from '../../platform/input.ts';
import { MAX_PAGE_ROWS } from '../../platform/paging.ts';
import type { HeldAction } from './held-action.entity.ts';
import type { BatchApproval, BatchDecision, HeldActionApproval } from './held-action.types.ts';
import { lockHolds } from './lifecycle.ts';

/** A batch commits, and so lets go of its locks, after this many. */
const DECIDED_AT_ONCE = 20;

export async function approveInSteps(
  approvals: readonly HeldActionApproval[],
  approve: (some: readonly HeldActionApproval[]) => Promise<BatchApproval>,
): Promise<BatchApproval> {
  readList(approvals, 'approvals', MAX_PAGE_ROWS);
  const outcome: BatchApproval = { approved: [], awaitingOthers: [], skipped: [] };
  for (let start = 0; start < approvals.length; start += DECIDED_AT_ONCE) {
    const { approved, awaitingOthers, skipped } = await approve(
      approvals.slice(start, start + DECIDED_AT_ONCE),
    );
    outcome.approved.push(...approved);
    outcome.awaitingOthers.push(...awaitingOthers);
    outcome.skipped.push(...skipped);
  }
  return outcome;
}

/** Takes a locked hold. It throws the caller's error only before it has changed anything. */
export type Decide = (tx: Transaction, hold: HeldAction) => Promise<HeldAction>;

/** A decision that is refused stops no other. */
export async function decideEach(
  database: Database,
  person: Person,
  given: readonly string[],
  decide: Decide,
): Promise<BatchDecision> {
  const ids = [...new Set(readList(given, 'ids', MAX_PAGE_ROWS))];
  const outcome: BatchDecision = { decided: [], skipped: [] };
  for (let start = 0; start < ids.length; start += DECIDED_AT_ONCE) {
    const some = ids.slice(start, start + DECIDED_AT_ONCE);
    await database.transaction(async (tx) => {
      const holds = await lockHolds(tx, { workspaceId: person.workspaceId, id: some.filter(isUuid) });
      await assertStillHolds(tx, person, 'APPROVER');
      for (const id of some) {
        try {
          const hold = holds.find((one) => one.id === id.toLowerCase());
          if (!hold) throw notFound('held action');
          outcome.decided.push(await decide(tx, hold));
        } catch (error) {
          if (!isCallersError(error)) throw error;
          outcome.skipped.push({ id, code: error.code, message: error.message });
        }
      }
    });
  }
  return outcome;
}
