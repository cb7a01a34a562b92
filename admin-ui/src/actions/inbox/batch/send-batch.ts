import type { CombinedError } from 'urql';
import { client } from '../../../api/client.ts';
import { graphql } from '../../../generated/index.ts';
import type { HeldActionState, HeldRowFragment } from '../../../generated/graphql.ts';

export type BatchAct = 'approve' | 'reject' | 'withdraw';

export interface ItemResult {
  hold: HeldRowFragment;
  /** `waiting` is an approval that was counted and is not enough. */
  kind: 'done' | 'waiting' | 'skipped' | 'unconfirmed' | 'unsent';
  /** Where the server says that it now stands. */
  state?: HeldActionState;
  message?: string;
}

export interface BatchResult {
  act: BatchAct;
  items: ItemResult[];
  error?: CombinedError;
}

const SENT_AT_ONCE = 100;

const ApproveBatch = graphql(`
  mutation ApproveBatch($approvals: [HeldActionApproval!]!) {
    batch: approveHeldActions(approvals: $approvals) {
      awaitingOthers {
        id
        state
      }
      decided: approved {
        id
        state
      }
      skipped {
        id
        message
      }
    }
  }
`);

graphql(`
  fragment BatchOutcome on BatchDecision {
    decided {
      id
      state
    }
    skipped {
      id
      message
    }
  }
`);

const RejectBatch = graphql(`
  mutation RejectBatch($ids: [ID!]!, $reason: String, $mayAskAgain: Boolean) {
    batch: rejectHeldActions(ids: $ids, reason: $reason, mayAskAgain: $mayAskAgain) {
      ...BatchOutcome
    }
  }
`);

const WithdrawBatch = graphql(`
  mutation WithdrawBatch($ids: [ID!]!, $reason: String, $mayAskAgain: Boolean) {
    batch: withdrawHeldActions(ids: $ids, reason: $reason, mayAskAgain: $mayAskAgain) {
      ...BatchOutcome
    }
  }
`);

function send(act: BatchAct, holds: readonly HeldRowFragment[], told: Sending['told']) {
  const ids = holds.map(({ id }) => id);
  if (act === 'reject') return client.mutation(RejectBatch, { ids, ...told }).toPromise();
  if (act === 'withdraw') return client.mutation(WithdrawBatch, { ids, ...told }).toPromise();
  const approvals = holds.map(({ id, digest }) => ({ id, digest }));
  return client.mutation(ApproveBatch, { approvals }).toPromise();
}

interface Sending {
  /** What the agents are told with a rejection or an undo. */
  told: { reason: string | null; mayAskAgain: boolean };
  onProgress: (done: number) => void;
  isStopped: () => boolean;
}

/** Sends a batch in parts, oldest first, and stops at the first part that gets no answer. Every hold gets a result. */
export async function sendBatch(
  act: BatchAct,
  given: readonly HeldRowFragment[],
  { told, onProgress, isStopped }: Sending,
): Promise<BatchResult> {
  const holds = given.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const items: ItemResult[] = [];
  let error: CombinedError | undefined;
  while (items.length < holds.length && !error && !isStopped()) {
    const part = holds.slice(items.length, items.length + SENT_AT_ONCE);
    const answer = await send(act, part, told);
    const batch = answer.data?.batch;
    const { decided = [], skipped = [] } = batch ?? {};
    const counted = batch && 'awaitingOthers' in batch ? [...decided, ...batch.awaitingOthers] : decided;
    error = answer.error;
    for (const hold of part) {
      const state = counted.find(({ id }) => id === hold.id)?.state;
      const message = skipped.find(({ id }) => id === hold.id)?.message;
      if (state)
        items.push({ hold, state, kind: act === 'approve' && state === 'WAITING' ? 'waiting' : 'done' });
      else items.push({ hold, message, kind: message ? 'skipped' : 'unconfirmed' });
    }
    onProgress(items.length);
  }
  const unsent = holds.slice(items.length).map((hold) => ({ hold, kind: 'unsent' as const }));
  return { act, items: [...items, ...unsent], error };
}
