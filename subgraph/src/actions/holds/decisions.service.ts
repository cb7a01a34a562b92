import type { Person } from '../../callers/person.ts';
import { assertStillHolds } from '../../callers/still-holds.ts';
import { refund } from '../caps/balances.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, badInput, notFound } from '../../platform/errors.ts';
import { isUuid, readList } from '../../platform/input.ts';
import { MAX_PAGE_ROWS } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { decidingRung } from '../../policy/ladder.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { applyDeadline } from './approvals/deadline.ts';
import { approverProblem, editorProblem, editsForbidden } from './approvals/entitlement.ts';
import { insertDecision, lapseApprovals, readDecisions } from './approvals/hold-decision.store.ts';
import { remindAwaited } from './approvals/recount.ts';
import { standingOfTally, tallyHold, tallyHolds, type Tally } from './approvals/tally.ts';
import { decideEach, type Decide } from './batch-decisions.ts';
import { decidedNow, recordDecision } from './decision-record.ts';
import type { Deliverer } from './delivery.ts';
import { checkEdit } from './edit-check.ts';
import { findHolds } from './held-action-reads.store.ts';
import type { HeldAction } from './held-action.entity.ts';
import type {
  BatchApproval,
  BatchDecision,
  HeldActionApproval,
  SkippedApproval,
} from './held-action.types.ts';
import type { HeldContent } from './held-content.ts';
import { announce, lockHold, lockHolds, move } from './lifecycle.ts';
import { queueDelivery } from './queue-delivery.ts';
import { rejecting, withdrawing, type Told } from './saying-no.ts';
import { refreshStaleness } from './staleness.ts';
import { STATE_SENTENCES, tooLate } from './too-late.ts';

interface Approval extends HeldActionApproval {
  editedPayload?: unknown;
  acknowledgeStale?: string | null;
}

interface Objection {
  reason?: string | null;
  mayAskAgain?: boolean | null;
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
      const settings = await this.settings.currentExceptPauses(tx, person.workspaceId);
      const hold = await lockHold(tx, person, approval.id);
      if (hold.state !== 'WAITING') throw tooLate(hold);
      const { content, deliverer } = this;
      const before = { digest: hold.digest };
      const { editedPayload = null } = approval;
      const asked = await tallyHold(tx, settings, content, hold);
      // An edit may mend what was stale, so staleness is judged on what would run.
      const edit =
        editedPayload === null
          ? null
          : await checkEdit(tx, { content, deliverer }, settings, hold, editedPayload);
      await refreshStaleness(tx, [hold]);
      const problem = approvalProblem(hold, approval);
      if (problem) throw problem;
      const isEdit = edit !== null && content.seal(hold, edit).digest !== hold.digest;
      // The decisions are read again, since staleness may just have ended some.
      const tally = isEdit
        ? await this.#edit(tx, person, settings, asked, edit)
        : { ...asked, decisions: (await readDecisions(tx, [hold.id]))[0]! };
      const needless = !isEdit && approverProblem(tally, person.id);
      if (needless) throw needless;
      const isComplete = await this.#approve(tx, person, tally, settings, before);
      if (isEdit && !isComplete) remindAwaited(tx, tally);
      return hold;
    });
  }

  approveBatch(person: Person, approvals: readonly HeldActionApproval[]): Promise<BatchApproval> {
    const { workspaceId } = person;
    const ids = readList(approvals, 'approvals', MAX_PAGE_ROWS).map(({ id }) => id);
    return this.platform.database.transaction(async (tx) => {
      const settings = await this.settings.currentExceptPauses(tx, workspaceId);
      const holds = await lockHolds(tx, { workspaceId, id: ids.filter(isUuid) });
      await refreshStaleness(
        tx,
        holds.filter((hold) => hold.state === 'WAITING'),
      );
      const tallies = await tallyHolds(tx, settings, this.content, holds);
      const outcome: BatchApproval = { approved: [], awaitingOthers: [], skipped: [] };
      for (const approval of approvals) {
        const { id } = approval;
        const tally = tallies.find(({ hold }) => hold.id === id.toLowerCase());
        const problem = tally
          ? (approvalProblem(tally.hold, approval) ?? approverProblem(tally, person.id))
          : notFound('held action');
        if (problem) {
          outcome.skipped.push({
            id,
            reason: problem.code as SkippedApproval['reason'],
            message: problem.message,
          });
        } else if (tally && !isDraft(settings, tally.hold)) {
          const isComplete = await this.#approve(tx, person, tally, settings);
          (isComplete ? outcome.approved : outcome.awaitingOthers).push(tally.hold);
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

  async reject(person: Person, id: string, objection: Objection): Promise<HeldAction> {
    return this.#decideOne(person, id, rejecting(person, await this.#told(objection)));
  }

  async rejectBatch(person: Person, ids: readonly string[], objection: Objection): Promise<BatchDecision> {
    return decideEach(this.platform.database, person, ids, rejecting(person, await this.#told(objection)));
  }

  async withdraw(person: Person, id: string, objection: Objection): Promise<HeldAction> {
    return this.#decideOne(person, id, withdrawing(person, await this.#told(objection)));
  }

  async withdrawBatch(person: Person, ids: readonly string[], objection: Objection): Promise<BatchDecision> {
    return decideEach(this.platform.database, person, ids, withdrawing(person, await this.#told(objection)));
  }

  /** Lets the agent ask for a rejected or withdrawn action again. It approves nothing. */
  async liftRejection(person: Person, id: string): Promise<HeldAction> {
    const { workspaceId } = person;
    const [asked] = isUuid(id) ? await findHolds(this.platform.database, [id]) : [];
    if (asked?.workspaceId !== workspaceId) throw notFound('held action');
    return this.platform.database.transaction(async (tx) => {
      // Any no to the same call would go on barring it, so they are lifted together.
      const { fingerprint } = asked;
      const barring = await lockHolds(tx, {
        workspaceId,
        fingerprint,
        storedState: ['REJECTED', 'WITHDRAWN'],
      });
      await assertStillHolds(tx, person, 'APPROVER');
      const hold = barring.find((one) => one.id === asked.id);
      if (!hold) throw badInput('This was neither rejected nor withdrawn, so there is nothing to lift.');
      for (const one of barring) {
        if (!one.mayAskAgain)
          recordDecision(tx, person, one, 'REJECTION_LIFTED', 'Lifted the no to', { note: null });
        Object.assign(one, { mayAskAgain: true, outcomeHeard: true });
        announce(tx, one);
      }
      return hold;
    });
  }

  async settle(person: Person, id: string, happened: boolean, note?: string | null): Promise<HeldAction> {
    const decisionNote = await this.platform.masking.note(note, 'note');
    return this.platform.database.transaction(async (tx) => {
      const hold = await lockHold(tx, person, id);
      await assertStillHolds(tx, person, 'APPROVER');
      if (hold.state !== 'UNKNOWN') {
        throw hold.closedAt
          ? tooLate(hold)
          : badInput(
              `Only an action whose outcome is unknown can be settled. ${STATE_SENTENCES[hold.state]}`,
            );
      }
      const error = happened ? null : `${person.name} found that it did not happen.`;
      move(tx, hold, happened ? 'EXECUTED' : 'FAILED', { error, decisionNote });
      if (!happened) await refund(tx, hold.id);
      recordDecision(tx, person, hold, 'ACTION_SETTLED', 'Settled the outcome of');
      return hold;
    });
  }

  #decideOne(person: Person, id: string, decide: Decide): Promise<HeldAction> {
    return this.platform.database.transaction(async (tx) => {
      const hold = await lockHold(tx, person, id);
      await assertStillHolds(tx, person, 'APPROVER');
      return decide(tx, hold);
    });
  }

  async #told({ reason, mayAskAgain }: Objection): Promise<Told> {
    return {
      decisionNote: await this.platform.masking.note(reason, 'reason'),
      mayAskAgain: mayAskAgain ?? false,
    };
  }

  /** Adds one approval, and says whether the hold is now approved. */
  async #approve(
    tx: Transaction,
    person: Person,
    tally: Tally,
    settings: Snapshot,
    before?: { digest: string },
  ) {
    const { hold, policies, decisions } = tally;
    decisions.push(await insertDecision(tx, hold, 'APPROVE', person));
    const isEditor = before !== undefined && before.digest !== hold.digest;
    if (standingOfTally(tally).state !== 'APPROVED') {
      applyDeadline(hold, policies);
      announce(tx, hold);
      const verb = isEditor ? 'Edited, and gave one of the approvals of,' : 'Gave one of the approvals of';
      recordDecision(tx, person, hold, 'APPROVAL_ADDED', verb, { before });
      return false;
    }
    // A deadline is for the answer, and this one has come in time.
    applyDeadline(hold, []);
    const runsAt = new Date(hold.readAt.getTime() + settings.undoDelaySeconds * 1000);
    move(tx, hold, 'APPROVED', { ...decidedNow(person, hold), runsAt });
    recordDecision(tx, person, hold, 'ACTION_APPROVED', isEditor ? 'Edited and approved' : 'Approved', {
      before,
    });
    tx.afterCommit(() => void queueDelivery(this.platform.queues, hold));
    return true;
  }

  /** Stores an edit, which ends every approval so far. Returns the tally of the new version. */
  async #edit(tx: Transaction, person: Person, settings: Snapshot, asked: Tally, call: { payload: unknown }) {
    const { hold } = asked;
    const problem = editorProblem(asked, person.id);
    if (problem) throw problem;
    await this.content.edit(tx, hold, call);
    await lapseApprovals(tx, [hold], 'EDITED');
    const edited = await tallyHold(tx, settings, this.content, hold);
    const forbidden = editsForbidden(edited.policies);
    if (forbidden) throw forbidden;
    return edited;
  }
}
