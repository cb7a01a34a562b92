import { actorOf } from '../../callers/actor.type.ts';
import type { Person } from '../../callers/person.ts';
import type { ActivityKind } from '../../record/activity/activity-kinds.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { refund } from '../caps/balances.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, badInput, notFound } from '../../platform/errors.ts';
import { isUuid, readList, storableText } from '../../platform/input.ts';
import { MAX_PAGE_ROWS } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { isPauseRail, judge } from '../../policy/gate.ts';
import { decidingRung } from '../../policy/ladder.ts';
import { jsonProblem } from '../../policy/payload.ts';
import type { Finding, Verdict } from '../../policy/verdict.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { subjectOf } from './claims.service.ts';
import type { Deliverer } from './delivery.ts';
import type { HeldAction } from './held-action.entity.ts';
import type { BatchApproval, HeldActionApproval, SkippedApproval } from './held-action.types.ts';
import type { HeldContent } from './held-content.ts';
import { lockHold, lockHolds, move } from './lifecycle.ts';
import { partLeftBehindProblem } from './mail-parts.ts';
import { assertDeliverable, credentialRefusal, maskRefusal } from './payload-checks.ts';
import { queueDelivery } from './queue-delivery.ts';
import { refreshStaleness, storeImplied } from './staleness.ts';

interface Approval extends HeldActionApproval {
  editedPayload?: unknown;
  acknowledgeStale?: string | null;
}

function tooLate(hold: HeldAction): ApiError {
  const { state, decidedBy, decidedAt } = hold;
  if (state === 'EXPIRED') {
    return new ApiError(
      'EXPIRED',
      `This expired at ${hold.expiresAt.toISOString()} and will not run. The agent can ask again.`,
    );
  }
  const verb = state === 'REJECTED' ? 'rejected' : state === 'WITHDRAWN' ? 'withdrew' : 'approved';
  const decision = decidedBy ? `${decidedBy.name} already ${verb} this at ${decidedAt?.toISOString()}. ` : '';
  const message = `${decision}It is now ${state}.${state === 'DISCARDED' ? ` ${hold.error}` : ''}`;
  return new ApiError('ALREADY_DECIDED', message, { state, decidedBy, decidedAt });
}

function approvalProblem(hold: HeldAction, { digest, acknowledgeStale }: Approval): ApiError | null {
  if (hold.state !== 'WAITING') return tooLate(hold);
  if (digest.trim().toLowerCase() !== hold.digest) {
    return new ApiError(
      'DIGEST_MISMATCH',
      'This is not the version that you saw. Read it again before you approve.',
    );
  }
  const { staleReason } = hold;
  if (staleReason === null || acknowledgeStale?.trim() === staleReason) return null;
  return new ApiError('STALE', `${staleReason} Acknowledge this to approve it anyway.`, { staleReason });
}

/** An action is a draft if it was held at Draft, or if its category has been lowered to Draft since. */
const isDraft = (settings: Snapshot, { rung, categories, agentId }: HeldAction) =>
  rung === 'DRAFT' || decidingRung(settings, categories, agentId)?.rung === 'DRAFT';

/** An edit must pass every rail but the pauses, under which an approved action waits for the resume. */
const refusesEdit = ({ outcome, rail }: Finding) => outcome === 'REFUSE' && !isPauseRail(rail);

/** An edit from `ls` to `git push` is a push from then on: for the caps, the track record and a rung that is set Off. */
function refile(hold: HeldAction, { categories, deciding, findings }: Verdict): void {
  if (!deciding || categories.join() === hold.categories.join()) return;
  hold.categories = [...categories];
  hold.category = deciding.category;
  const held = findings.find((finding) => finding.outcome === 'HOLD');
  if (!held) return;
  const { rung, rail, reason, summary } = held;
  Object.assign(hold, { rung, rail, reason, summary: storableText(summary, 500) });
}

function record(
  tx: Transaction,
  person: Person,
  hold: HeldAction,
  kind: ActivityKind,
  verb: string,
  before?: object,
) {
  const { id, tool, agentId, digest, edited, staleReason, state, decisionNote } = hold;
  const after = { tool, agentId, digest, edited, staleReason, state };
  recordActivity(tx, person, {
    kind,
    subjectId: id,
    summary: `${verb} ${tool} for ${agentId}.`,
    before,
    after,
    note: decisionNote,
  });
}

const decidedNow = (person: Person, hold: HeldAction) => ({
  decidedBy: actorOf(person),
  decidedAt: hold.readAt,
});

/** What people decide about held actions. */
export class DecisionsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly content: HeldContent,
    private readonly deliverer: Deliverer,
  ) {}

  approve(person: Person, approval: Approval): Promise<HeldAction> {
    return this.platform.database.transaction(async (tx) => {
      const settings = await this.settings.current(tx, person.workspaceId);
      const hold = await lockHold(tx, person, approval.id);
      const before = { digest: hold.digest };
      const { editedPayload = null } = approval;
      // An edit may mend what was stale, so staleness is judged on what would run.
      const isEdit = hold.state === 'WAITING' && editedPayload !== null;
      const edit = isEdit ? await this.#checkEdit(tx, settings, hold, editedPayload) : null;
      if (hold.state === 'WAITING') await refreshStaleness(tx, [hold]);
      const problem = approvalProblem(hold, approval);
      if (problem) throw problem;
      if (edit) await this.content.edit(tx, hold, edit);
      this.#approve(tx, person, hold, settings, before);
      return hold;
    });
  }

  approveBatch(person: Person, approvals: readonly HeldActionApproval[]): Promise<BatchApproval> {
    const { workspaceId } = person;
    const ids = readList(approvals, 'approvals', MAX_PAGE_ROWS).map(({ id }) => id);
    return this.platform.database.transaction(async (tx) => {
      const settings = await this.settings.current(tx, workspaceId);
      const holds = await lockHolds(tx, { workspaceId, id: ids.filter(isUuid) });
      await refreshStaleness(
        tx,
        holds.filter((hold) => hold.state === 'WAITING'),
      );
      const outcome: BatchApproval = { approved: [], skipped: [] };
      for (const approval of approvals) {
        const { id } = approval;
        const hold = holds.find((candidate) => candidate.id === id.toLowerCase());
        const problem = hold ? approvalProblem(hold, approval) : notFound('held action');
        if (problem) {
          outcome.skipped.push({
            id,
            reason: problem.code as SkippedApproval['reason'],
            message: problem.message,
          });
        } else if (hold && !isDraft(settings, hold)) {
          this.#approve(tx, person, hold, settings);
          outcome.approved.push(hold);
        } else {
          outcome.skipped.push({
            id,
            reason: 'DRAFT',
            message: 'A draft is read in full and approved by itself.',
          });
        }
      }
      return outcome;
    });
  }

  async reject(person: Person, id: string, reason?: string | null): Promise<HeldAction> {
    const decisionNote = await this.platform.masking.note(reason, 'reason');
    return this.platform.database.transaction(async (tx) => {
      const hold = await lockHold(tx, person, id);
      if (hold.state !== 'WAITING') throw tooLate(hold);
      move(tx, hold, 'REJECTED', { ...decidedNow(person, hold), decisionNote });
      record(tx, person, hold, 'ACTION_REJECTED', 'Rejected');
      return hold;
    });
  }

  async withdraw(person: Person, id: string, reason?: string | null): Promise<HeldAction> {
    const decisionNote = await this.platform.masking.note(reason, 'reason');
    return this.platform.database.transaction(async (tx) => {
      const hold = await lockHold(tx, person, id);
      if (hold.state === 'WAITING')
        throw badInput('This has not been approved, so there is nothing to withdraw. Reject it instead.');
      if (hold.state !== 'APPROVED') throw tooLate(hold);
      move(tx, hold, 'WITHDRAWN', { ...decidedNow(person, hold), decisionNote });
      record(tx, person, hold, 'ACTION_WITHDRAWN', 'Withdrew the approval of');
      return hold;
    });
  }

  async settle(person: Person, id: string, happened: boolean, note?: string | null): Promise<HeldAction> {
    const decisionNote = await this.platform.masking.note(note, 'note');
    return this.platform.database.transaction(async (tx) => {
      const hold = await lockHold(tx, person, id);
      if (hold.state !== 'UNKNOWN') {
        throw hold.closedAt
          ? tooLate(hold)
          : badInput(`Only an UNKNOWN action can be settled, and this one is ${hold.state}.`);
      }
      const error = happened ? null : `${person.name} found that it did not happen.`;
      move(tx, hold, happened ? 'EXECUTED' : 'FAILED', { error, decisionNote });
      if (!happened) await refund(tx, hold.id);
      record(tx, person, hold, 'ACTION_SETTLED', 'Settled the outcome of');
      return hold;
    });
  }

  #approve(tx: Transaction, person: Person, hold: HeldAction, settings: Snapshot, before?: object): void {
    const runsAt = new Date(hold.readAt.getTime() + settings.undoDelaySeconds * 1000);
    move(tx, hold, 'APPROVED', { ...decidedNow(person, hold), runsAt });
    record(tx, person, hold, 'ACTION_APPROVED', hold.edited ? 'Edited and approved' : 'Approved', before);
    tx.afterCommit(() => void queueDelivery(this.platform.queues, hold));
  }

  /** Puts an edit to the gate, and files the hold under what the edit does. Returns the call to store. */
  async #checkEdit(tx: Transaction, settings: Snapshot, hold: HeldAction, payload: unknown) {
    const problem = jsonProblem(payload, 'editedPayload');
    if (problem) throw badInput(problem);
    const route = settings.routes.get(hold.tool);
    await assertDeliverable(this.deliverer, tx, route, hold.tool, payload);
    const asked = await this.content.verified(tx, hold);
    const leftBehind = partLeftBehindProblem(asked?.payload, payload);
    if (leftBehind) throw badInput(leftBehind);
    const call = { payload, context: asked?.context };
    const verdict = judge(settings, { ...call, ...subjectOf(hold), tool: hold.tool, cost: hold.cost });
    const refusal =
      verdict.findings.find(refusesEdit) ?? maskRefusal(payload) ?? (await credentialRefusal(payload));
    if (refusal)
      throw new ApiError('BAD_USER_INPUT', `This edit cannot be approved. ${refusal.summary}`, {
        reason: refusal.reason,
      });
    const named = hold.dependencies.filter((dependency) => !('implied' in dependency));
    hold.dependencies = [...named, ...this.deliverer.impliedDependencies(route, payload).map(storeImplied)];
    refile(hold, verdict);
    return call;
  }
}
