import { isDeepStrictEqual } from 'node:util';
import type { ApprovalsService } from '../../actions/holds/approvals/approvals.service.ts';
import { listOpenHoldIds } from '../../actions/holds/held-action-upkeep.store.ts';
import type { Reach } from '../../callers/caller.ts';
import { approversOf } from '../../callers/membership.store.ts';
import type { Person } from '../../callers/person.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import { longSteps } from '../../platform/long-steps.ts';
import { stepperOf } from '../../callers/stepper.ts';
import type { Platform } from '../../platform/platform.ts';
import type { PolicyTerms } from '../../policy/approval-policies.ts';
import { possibleApprovers } from '../../policy/approvals.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { findAgent } from '../../settings/agents.service.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { assertVersion } from '../../platform/versions.ts';
import { ApprovalPolicy, termsOf } from './approval-policy.entity.ts';
import { readPolicy, type ApprovalPolicyInput } from './approval-policy.input.ts';

export const MAX_POLICIES = 100;
const HOLDS_A_COMMIT = 50;

export interface PolicyChange {
  policy: ApprovalPolicy;
  changesTimes: boolean;
}

const peopleOf = (terms: PolicyTerms | null) => (terms ? [...terms.approverIds, ...terms.escalateToIds] : []);

const isTimed = (terms: PolicyTerms | null) =>
  typeof (terms?.remindAfterMinutes ?? terms?.escalateAfterMinutes ?? terms?.deadlineMinutes) === 'number';

function pick(policies: ApprovalPolicy[], id: string): ApprovalPolicy {
  const policy = policies.find((one) => one.id === id.toLowerCase());
  if (!policy) throw notFound('approval policy');
  return policy;
}

/** Someone who has left may stay named, since a policy that names nobody is open to every approver. */
async function assertApprovers(
  tx: Transaction,
  person: Person,
  after: PolicyTerms,
  before: PolicyTerms | null,
) {
  const known = [...(await approversOf(tx, person.workspaceId)).map(({ id }) => id), ...peopleOf(before)];
  if (peopleOf(after).every((id) => known.includes(id))) return;
  throw badInput(
    'A policy may name only approvers and owners of this workspace, by the ids that safetyMembers gives.',
  );
}

export class ApprovalPoliciesService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly approvals: ApprovalsService,
  ) {}

  list({ workspaceId }: Reach): Promise<ApprovalPolicy[]> {
    return this.platform.database.read((em) =>
      em.find(ApprovalPolicy, { workspaceId }, { orderBy: { id: 'asc' } }),
    );
  }

  async countPossibleApprovers(policy: ApprovalPolicy): Promise<number> {
    const ids = (await approversOf(this.platform.database, policy.workspaceId)).map(({ id }) => id);
    return possibleApprovers(policy, ids).length;
  }

  async set(
    person: Person,
    id: string | null | undefined,
    input: ApprovalPolicyInput,
    expectedVersion?: string | null,
  ): Promise<ApprovalPolicy> {
    const change = await this.#change(person, (tx) => this.store(tx, person, id, input, expectedVersion));
    return change.policy;
  }

  async remove(person: Person, id: string): Promise<boolean> {
    await this.#change(person, (tx) => this.drop(tx, person, id));
    return true;
  }

  async #change(person: Person, write: (tx: Transaction) => Promise<PolicyChange>): Promise<PolicyChange> {
    const change = await this.settings.change(person, async (tx) => {
      const written = await write(tx);
      await this.takeEffect(tx, person);
      return written;
    });
    await this.retime(person, [change]);
    return change;
  }

  /** Call it inside `settings.change`, and follow it with `takeEffect`. */
  async store(
    tx: Transaction,
    person: Person,
    id: string | null | undefined,
    input: ApprovalPolicyInput,
    expectedVersion?: string | null,
  ): Promise<PolicyChange> {
    const { workspaceId } = person;
    const after = readPolicy(input);
    const policies = await tx.em.find(ApprovalPolicy, { workspaceId });
    const existing = typeof id === 'string' ? pick(policies, id) : null;
    assertVersion(expectedVersion, existing?.version);
    // Saving the same thing twice makes one policy, so that one removal ends it.
    const same = (existing ? [existing] : policies).find((one) => isDeepStrictEqual(termsOf(one), after));
    if (same) return { policy: same, changesTimes: false };
    if (!existing && policies.length >= MAX_POLICIES)
      throw badInput(`A workspace has a limit of ${MAX_POLICIES} approval policies.`);
    const before = existing && termsOf(existing);
    if (after.agentId !== null) await findAgent(tx, person, after.agentId);
    await assertApprovers(tx, person, after, before);

    const policy = Object.assign(existing ?? tx.insert(ApprovalPolicy, { workspaceId }), after);
    const summary = `${existing ? 'Changed' : 'Added'} the approval policy "${policy.name}".`;
    recordActivity(tx, person, {
      kind: 'APPROVAL_POLICY_SET',
      subjectId: policy.id,
      summary,
      before,
      after,
    });
    return { policy, changesTimes: isTimed(before) || isTimed(after) };
  }

  /** Call it as `store` is called. */
  async drop(tx: Transaction, person: Person, id: string): Promise<PolicyChange> {
    const policy = pick(await tx.em.find(ApprovalPolicy, { workspaceId: person.workspaceId }), id);
    tx.em.remove(policy);
    recordActivity(tx, person, {
      kind: 'APPROVAL_POLICY_REMOVED',
      subjectId: policy.id,
      summary: `Removed the approval policy "${policy.name}".`,
      before: termsOf(policy),
    });
    return { policy, changesTimes: isTimed(policy) };
  }

  /** Sends back approved holds whose approvals are no longer enough. Once that has committed, call `retime`. */
  async takeEffect(tx: Transaction, { workspaceId }: Person): Promise<void> {
    await this.approvals.recountHolds(tx, { workspaceId, storedState: 'APPROVED' });
  }

  /**
   * A waiting hold meets the policies whenever it is read or decided, so only its times need storing again. That is
   * done a few holds at a time, so that a change of settings does not wait for a whole backlog.
   */
  async retime(person: Person, changes: PolicyChange[]): Promise<void> {
    const { workspaceId } = person;
    const retimed = new Set(changes.flatMap(({ policy, changesTimes }) => (changesTimes ? policy.id : [])));
    if (retimed.size === 0) return;
    const { database } = this.platform;
    const ids = await listOpenHoldIds(database, workspaceId);
    const retimeSome = (id: string[]) =>
      database.transaction(async (tx) => {
        await this.settings.currentExceptPauses(tx, workspaceId);
        for (const { hold, policies } of await this.approvals.recountHolds(tx, { workspaceId, id }))
          if (policies.some((policy) => retimed.has(policy.id))) hold.remindedMinutes = null;
      });
    for (let from = 0; from < ids.length; from += HOLDS_A_COMMIT)
      await longSteps.restAfter(stepperOf(person), () => retimeSome(ids.slice(from, from + HOLDS_A_COMMIT)));
  }
}
