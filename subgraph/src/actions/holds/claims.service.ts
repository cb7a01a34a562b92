import { assertStillAdmitted } from '../../access/still-admitted.ts';
import type { Caller, Reach } from '../../callers/caller.ts';
import { lockCaps, reserve } from '../caps/balances.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, badInput } from '../../platform/errors.ts';
import { LONG_STEP_BYTES } from '../../platform/long-steps.ts';
import type { Platform } from '../../platform/platform.ts';
import { cannotDecrypt } from '../../platform/secrets/cipher.ts';
import { hashToken, newToken } from '../../platform/secrets/tokens.ts';
import { assertTimelineReviewed } from '../../platform/timeline.ts';
import { FairTurns } from '../../platform/turns.ts';
import { judge, pausedBy } from '../../policy/gate.ts';
import { jsonProblem } from '../../policy/payload.ts';
import type { Ask, RefuseFinding, Verdict } from '../../policy/verdict.ts';
import { receiptFor } from '../../record/receipts/receipts.ts';
import type { RefusalLog } from '../../record/refusals/refusal-log.ts';
import { PermissionUses } from '../../settings/permission-uses.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { recount } from './approvals/recount.ts';
import { tallyHold } from './approvals/tally.ts';
import type { Deliverer } from './delivery.ts';
import { findHolds } from './held-action-reads.store.ts';
import type { HeldAction } from './held-action.entity.ts';
import type { HeldActionClaim } from './held-action.types.ts';
import type { CheckedCall, HeldContent } from './held-content.ts';
import { hostQueueOf } from './host-queue.ts';
import { lockHold, move } from './lifecycle.ts';
import { refreshStaleness } from './staleness.ts';
import { CLAIMED_STATES } from './states.ts';
import { readRunStanding } from '../../settings/gated-run.store.ts';
import { describeCall } from '../../record/history/call-details.ts';

const OUTSIDE_LEASE_MS = 5 * 60 * 1000;
const NEEDS_APPROVAL = 'It was on Auto, and now needs an approval.';

export type Attempt = { hold: HeldAction } & (
  | { token: string; payload: unknown }
  | { token: null; why: string }
);

interface Claimant {
  /** Whoever is to be handed the token, unless it is Handrail's own worker. */
  caller?: Caller;
  performs(hold: HeldAction): boolean;
  leaseMs: number;
}

/** An approved action may run after its run has ended, so the run counts as RUNNING and only its pauses matter. */
export const subjectOf = ({
  agentId,
  runId,
  missionId,
}: Pick<HeldAction, 'agentId' | 'runId' | 'missionId'>) => ({
  agentId,
  run: runId === null ? null : ({ id: runId, missionId, state: 'RUNNING' } as const),
});

export async function lockClaimed(
  tx: Transaction,
  reach: Reach,
  id: string,
  token: string,
): Promise<HeldAction> {
  const hold = await lockHold(tx, reach, id);
  if (hold.claimHash !== hashToken(token))
    throw new ApiError('FORBIDDEN', 'This is not the token that the action was claimed with.');
  return hold;
}

const toClaim = (hold: HeldAction, claimToken: string | null, message: string): HeldActionClaim => ({
  heldAction: hold,
  claimToken,
  completeBy: claimToken === null ? null : hold.completeBy,
  message,
});

const PERFORM = 'Perform heldAction.payload now, once, then report the outcome with completeHeldAction.';

const BELONGS_TO_SESSION =
  'It belongs to the session that asked, which claims it by making the same call again.';

/** Takes an action from APPROVED to EXECUTING, and lets whoever performs it renew the claim and report the outcome. */
export class ClaimsService {
  /** Bounds how many large payloads are in memory between their check and their claim. */
  readonly #largeClaims = new FairTurns({ agent: 1, workspace: 2, process: 4 });

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly content: HeldContent,
    private readonly refusalLog: RefusalLog,
    private readonly deliverer: Deliverer,
  ) {}

  /**
   * Tries to begin an action, and calls `finish` in the same transaction. A pause waits for that transaction, so a large
   * payload is checked against its digest outside it, between one try and a second.
   */
  async attempt<T>(
    reach: Reach,
    id: string,
    executor: Claimant,
    finish: (tx: Transaction, attempt: Attempt) => T | Promise<T>,
  ): Promise<T> {
    const { database } = this.platform;
    const tryWith = async (ahead?: CheckedCall | null): Promise<T> => {
      const step = await database.transaction<{ unchecked: HeldAction } | { outcome: T }>(async (tx) => {
        const attempt = await this.#try(tx, reach, id, executor, ahead);
        return 'unchecked' in attempt ? attempt : { outcome: await finish(tx, attempt) };
      });
      if ('outcome' in step) return step.outcome;
      return this.#largeClaims.take(step.unchecked, async () => {
        // Another caller may have claimed it while this one waited.
        const [hold] = await findHolds(database, [step.unchecked.id]);
        return tryWith(hold?.state === 'APPROVED' ? await this.content.checkAhead(hold) : null);
      });
    };
    return tryWith();
  }

  /** Shares the locks of the settings and the pauses, so no pause can commit meanwhile, and then takes the row's. */
  async #try(
    tx: Transaction,
    reach: Reach,
    id: string,
    executor: Claimant,
    ahead?: CheckedCall | null,
  ): Promise<Attempt | { unchecked: HeldAction }> {
    const settings = await this.settings.current(tx, reach.workspaceId);
    const hold = await lockHold(tx, reach, id);
    if (executor.caller) await assertStillAdmitted(tx, executor.caller);
    const declined = (why: string): Attempt => ({ hold, token: null, why });
    if (!executor.performs(hold))
      return declined(
        hold.performedBySession
          ? BELONGS_TO_SESSION
          : 'Its connection performs it, and nobody else can claim it.',
      );
    if (hold.state === 'APPROVED') await refreshStaleness(tx, [hold]);
    if (hold.state !== 'APPROVED')
      return declined(`It is ${hold.state}, and only an APPROVED action can begin.`);
    const pause = pausedBy(settings, subjectOf(hold));
    if (pause) return declined(`${pause.summary} It stays approved.`);
    if (hold.awaitingRelease) return declined('It waits its turn after a resume, and stays approved.');
    if (hold.runsAt && hold.runsAt > hold.readAt)
      return declined(`It may not begin before ${hold.runsAt.toISOString()}.`);

    await assertTimelineReviewed(tx);
    if (ahead === undefined && hold.contentBytes > LONG_STEP_BYTES) return { unchecked: hold };
    const stored = await this.content.verified(tx, hold, ahead);
    if (!stored) {
      const isUndecryptable = await this.content.isUndecryptable(tx, hold);
      const error = isUndecryptable
        ? `It was not run. ${cannotDecrypt('payload')}`
        : 'What is stored no longer has the digest that was approved, so it was not run.';
      move(tx, hold, 'FAILED', { error, digestMismatch: true });
      this.platform.log.error(
        { heldActionId: hold.id },
        `Digest mismatch: a stored held action ${isUndecryptable ? 'cannot be decrypted' : 'has been altered'}`,
      );
      return declined(error);
    }
    const { payload, context } = stored;
    const ask: Ask = { ...subjectOf(hold), tool: hold.tool, payload, context, cost: hold.cost };
    const verdict = judge(settings, ask);
    // It may wait again, where a policy for one of these categories, or setting one Off, must find it.
    hold.categories = [...new Set([...hold.categories, ...verdict.categories])];
    recount(tx, await tallyHold(tx, settings, this.content, hold));
    if (hold.storedState !== 'APPROVED') return declined('It no longer has the approvals that it needs.');
    const error = await this.#clear(tx, settings, hold, ask, verdict);
    if (error) {
      move(tx, hold, 'DISCARDED', { error });
      return declined(error);
    }
    const token = newToken();
    const completeBy = new Date(hold.readAt.getTime() + executor.leaseMs);
    move(tx, hold, 'EXECUTING', {
      claimHash: hashToken(token),
      completeBy,
      attempts: hold.attempts + 1,
      error: null,
    });
    return { hold, token, payload: stored.payload };
  }

  /** An id does not say which session is asking, so a session's hold is claimed only by an ask that repeats it. */
  claim(caller: Caller, id: string, by: 'id' | 'ask'): Promise<HeldActionClaim> {
    const executor = {
      caller,
      performs: (hold: HeldAction) =>
        hold.connectionId === null
          ? by === 'ask' || !hold.inSession
          : caller.agentId === null && hostQueueOf(hold) !== null,
      leaseMs: OUTSIDE_LEASE_MS,
    };
    return this.attempt(caller, id, executor, (_tx, attempt) =>
      toClaim(attempt.hold, attempt.token, attempt.token === null ? attempt.why : PERFORM),
    );
  }

  renew(reach: Reach, id: string, token: string, leaseMs = OUTSIDE_LEASE_MS): Promise<HeldActionClaim> {
    return this.platform.database.transaction(async (tx) => {
      const hold = await lockClaimed(tx, reach, id, token);
      if (hold.state !== 'EXECUTING')
        return toClaim(hold, null, `It is ${hold.state}, so the claim cannot be renewed.`);
      hold.completeBy = new Date(hold.readAt.getTime() + leaseMs);
      return toClaim(hold, token, 'The claim is renewed.');
    });
  }

  /** Records the outcome, even if the claim has lapsed. Reporting it a second time changes nothing. */
  async complete(
    reach: Reach,
    id: string,
    token: string,
    outcome: { result?: unknown; error?: string | null },
  ) {
    const { masking, database } = this.platform;
    const problem = jsonProblem(outcome.result, 'result');
    if (problem) throw badInput(problem);
    const result = await masking.json(outcome.result ?? null);
    const error =
      typeof outcome.error === 'string' ? await masking.error(outcome.error || 'It failed.') : null;
    return database.transaction(async (tx) => {
      const hold = await lockClaimed(tx, reach, id, token);
      // With no connection, whoever reports the outcome is the agent's own process.
      if (hold.connectionId === null) hold.outcomeHeard = true;
      if (!CLAIMED_STATES.includes(hold.state)) return hold;
      await this.content.saveResult(tx, hold, result);
      move(tx, hold, error === null ? 'EXECUTED' : 'FAILED', { error });
      return hold;
    });
  }

  /** Acts on the rails' new verdict and charges the caps. Returns the reason if it may not run. */
  async #clear(
    tx: Transaction,
    settings: Snapshot,
    hold: HeldAction,
    ask: Ask,
    verdict: Verdict,
  ): Promise<string | null> {
    const { workspaceId, tool, runId } = hold;
    if (runId !== null && (await readRunStanding(tx, workspaceId, runId))?.state === 'CANCELLED') {
      return 'Its run was cancelled.';
    }
    const route = settings.routes.get(tool);
    if (
      (route?.connectionId ?? null) !== hold.connectionId ||
      (route?.destination ?? null) !== hold.destination
    ) {
      return `${tool} no longer points where it did when this was held.`;
    }
    if (hold.mayHaveRun && !(await this.deliverer.isIdempotent(tx, hold.connectionId)))
      return 'Its connection is no longer declared idempotent, so it was not tried again.';
    const sealDetails = await describeCall(this.platform, settings, ask, verdict);
    const onAuto = hold.rung === 'AUTO';
    if (onAuto && verdict.decisive?.outcome === 'HOLD') return NEEDS_APPROVAL;
    let refusal: RefuseFinding | null | undefined =
      verdict.decisive?.outcome === 'REFUSE' ? verdict.decisive : null;
    // An earlier attempt that may have run was not refunded, so a retry is not charged again.
    if (!refusal && !hold.mayHaveRun) {
      const permissions = onAuto ? verdict.coverage.lifting : [];
      const uses = await PermissionUses.open(tx, workspaceId, permissions);
      if (!uses.setAside(permissions)) return NEEDS_APPROVAL;
      const receipt = receiptFor(workspaceId, { ...ask, sealDetails }, verdict, hold);
      const { charges } = verdict;
      [refusal] = await reserve(tx, await lockCaps(tx, charges), [{ receipt, charges }]);
      if (!refusal) await uses.count([receipt]);
    }
    if (!refusal) return null;
    const { advice: _advice, ...entry } = refusal;
    const subject = {
      workspaceId,
      agentId: hold.agentId,
      runId,
      tool,
      category: hold.category,
      heldActionId: hold.id,
      sealDetails,
    };
    tx.afterCommit(() => this.refusalLog.record({ ...entry, ...subject }));
    return refusal.summary;
  }
}
