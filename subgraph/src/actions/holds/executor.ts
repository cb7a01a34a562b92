import { setTimeout as sleep } from 'node:timers/promises';
import type { Reach } from '../../callers/caller.ts';
import { refund } from '../caps/balances.ts';
import { failedIfRead, type Deliverer, type Delivery } from './delivery.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { isCallersError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { QUEUES, type JobData } from '../../platform/queues.ts';
import { lockClaimed, type ClaimsService } from './claims.service.ts';
import type { HeldAction } from './held-action.entity.ts';
import { lockLapsedClaims } from './held-action-writes.store.ts';
import type { HeldContent } from './held-content.ts';
import { hostQueueOf } from './host-queue.ts';
import { move } from './lifecycle.ts';
import { queueDelivery } from './queue-delivery.ts';

/** Short, and renewed while the call lasts, so that a dead worker is noticed soon. */
const LEASE_MS = 15_000;
const RENEW_EVERY_MS = 4000;
const MAX_BACKOFF_MS = 5 * 60 * 1000;
const MAX_IDEMPOTENT_ATTEMPTS = 5;
const MAX_TURN_WAIT_MS = 10_000;
const RECORD_TRIES = 120;

const UNREADABLE_CONNECTION =
  'Handrail cannot decrypt its connection, so nothing was sent. The operator must restore the encryption key, or an owner must add the connection again.';

const backoffMs = ({ attempts }: HeldAction) => Math.min(MAX_BACKOFF_MS, 500 * 2 ** attempts);

/** A long queue asks for its turn less often, and at scattered times, so that a free place is soon taken. */
function turnWaitMs({ readAt, decidedAt, heldAt }: HeldAction): number {
  const waited = readAt.getTime() - (decidedAt ?? heldAt).getTime();
  return 500 + Math.random() * Math.min(MAX_TURN_WAIT_MS, 500 + waited / 4);
}

const WORKER = {
  performs: (hold: HeldAction) => hold.connectionId !== null && hostQueueOf(hold) === null,
  leaseMs: LEASE_MS,
};

/** Performs approved actions through their connections. A job may arrive any number of times. */
export class Executor {
  constructor(
    private readonly platform: Platform,
    private readonly claims: ClaimsService,
    private readonly content: HeldContent,
    private readonly deliverer: Deliverer,
  ) {}

  async execute({ workspaceId, id }: Omit<JobData, 'v'>): Promise<void> {
    const reach = { workspaceId, agentId: null };
    const begun = await this.claims.attempt(reach, id, WORKER, async (tx, attempt) => {
      if (attempt.token !== null) {
        const connection = await this.deliverer.tryOpen(tx, attempt.hold.connectionId!);
        if (connection) return { ...attempt, connection };
        await this.#failUnsent(tx, attempt.hold, UNREADABLE_CONNECTION);
        return null;
      }
      const { state, runsAt, readAt } = attempt.hold;
      const delay = state === 'APPROVED' && runsAt ? runsAt.getTime() - readAt.getTime() : 0;
      // The queue's clock can run ahead of the database's.
      if (delay > 0)
        tx.afterCommit(() => void this.platform.queues.enqueue(QUEUES.executor, attempt.hold, { delay }));
      return null;
    });
    if (!begun) return;

    const { hold, token, payload, connection } = begun;
    // A renewal that fails lets the lease lapse into UNKNOWN, which the outcome below then settles.
    const renewal = setInterval(
      () => void this.claims.renew(reach, id, token, LEASE_MS).catch(() => undefined),
      RENEW_EVERY_MS,
    );
    try {
      const call = { id: hold.id, agentId: hold.agentId, tool: hold.tool, payload, byWorker: true };
      const delivery = await connection.deliver(call, hold.runId);
      await this.#record(reach, id, token, failedIfRead(delivery, hold.categories));
    } finally {
      clearInterval(renewal);
    }
  }

  /** For executions whose worker or agent has gone quiet. */
  async concludeOverdue(): Promise<void> {
    await this.platform.database.transaction(async (tx) => {
      const overdue = await lockLapsedClaims(tx, 500);
      const error = 'Its executor did not report an outcome in time.';
      for (const hold of overdue) {
        if (hold.performedBySession) move(tx, hold, 'UNREPORTED');
        else await this.#conclude(tx, hold, { status: 'unknown', error });
      }
    });
  }

  /** Only this process knows the outcome, so it waits out a short outage to store it. */
  async #record(reach: Reach, id: string, token: string, delivery: Delivery): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.platform.database.transaction(async (tx) => {
          const hold = await lockClaimed(tx, reach, id, token);
          if (hold.state === 'EXECUTING' || hold.state === 'UNKNOWN')
            await this.#conclude(tx, hold, delivery);
        });
      } catch (error) {
        if (isCallersError(error) || tries === RECORD_TRIES) throw error;
        await sleep(500, undefined, { ref: false });
      }
    }
  }

  async #failUnsent(tx: Transaction, hold: HeldAction, error: string): Promise<void> {
    hold.attempts -= 1;
    if (!hold.mayHaveRun) await refund(tx, hold.id);
    await this.#conclude(tx, hold, { status: 'failed', error });
  }

  async #conclude(tx: Transaction, hold: HeldAction, delivery: Delivery): Promise<void> {
    if (delivery.status === 'done' || delivery.status === 'failed') {
      await this.content.saveResult(tx, hold, delivery.result);
      if (delivery.status === 'done') move(tx, hold, 'EXECUTED', { error: null });
      else if (!hold.mayHaveRun) move(tx, hold, 'FAILED', { error: delivery.error });
      // A refused retry, such as a 409 for a call still in progress, says nothing of the attempt before it.
      else if (hold.state === 'EXECUTING')
        move(tx, hold, 'UNKNOWN', { error: `${delivery.error} An earlier attempt may have run.` });
      return;
    }
    const { error } = delivery;
    if (delivery.status === 'undelivered' && delivery.cause === 'cut off')
      return this.#failUnsent(tx, hold, error);
    const waitsItsTurn = delivery.status === 'undelivered' && delivery.cause === 'busy';
    if (waitsItsTurn) hold.attempts -= 1;
    const provablyNotRun = delivery.status === 'undelivered' && !hold.mayHaveRun;
    if (provablyNotRun) await refund(tx, hold.id);
    if (hold.state === 'UNKNOWN') {
      if (provablyNotRun) move(tx, hold, 'FAILED', { error });
      return;
    }
    const mayRetry =
      provablyNotRun ||
      (hold.attempts < MAX_IDEMPOTENT_ATTEMPTS && (await this.deliverer.isIdempotent(tx, hold.connectionId)));
    if (!mayRetry) return move(tx, hold, 'UNKNOWN', { error });
    const wait = waitsItsTurn ? turnWaitMs(hold) : Math.max(backoffMs(hold), delivery.retryAfterMs ?? 0);
    const runsAt = new Date(hold.readAt.getTime() + wait);
    move(tx, hold, 'APPROVED', {
      error,
      runsAt,
      claimHash: null,
      completeBy: null,
      mayHaveRun: !provablyNotRun,
    });
    tx.afterCommit(() => void queueDelivery(this.platform.queues, hold));
  }
}
