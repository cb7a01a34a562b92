import type { SafetyActor } from '../../../callers/actor.type.ts';
import { approversOf } from '../../../callers/membership.store.ts';
import type { Transaction } from '../../../platform/database/transaction.ts';
import { policiesCovering, type CompiledPolicy } from '../../../policy/approval-policies.ts';
import { standingOf, type Standing } from '../../../policy/approvals.ts';
import type { Snapshot } from '../../../settings/snapshot.ts';
import type { HeldAction } from '../held-action.entity.ts';
import type { HeldContent } from '../held-content.ts';
import type { HoldDecision } from './hold-decision.entity.ts';
import { readDecisions } from './hold-decision.store.ts';

/** A hold, with all that its approval depends on. */
export interface Tally {
  hold: HeldAction;
  policies: CompiledPolicy[];
  decisions: HoldDecision[];
  approvers: SafetyActor[];
}

export const minutesHeld = ({ heldAt }: HeldAction, at: Date): number =>
  (at.getTime() - heldAt.getTime()) / 60_000;

export const standingOfTally = ({ hold, policies, decisions, approvers }: Tally): Standing<CompiledPolicy> =>
  standingOf({
    digest: hold.digest,
    edited: hold.edited,
    waitedMinutes: minutesHeld(hold, hold.readAt),
    policies,
    approverIds: approvers.map(({ id }) => id),
    decisions: decisions.map(({ kind, digest, decidedBy, decidedAt, lapsed }) => ({
      kind,
      digest,
      personId: decidedBy.id,
      afterMinutes: minutesHeld(hold, decidedAt),
      lapsed: lapsed !== null,
    })),
  });

/** The policies that cover a hold today. Its payload is decrypted only if one of them looks at an amount. */
export async function policiesOf(
  settings: Snapshot,
  { agentId, tool, categories: filed }: HeldAction,
  readCall: () => Promise<{ payload: unknown } | null>,
): Promise<CompiledPolicy[]> {
  const categories = [...filed, ...(settings.classify(tool)?.categories ?? [])];
  const needsPayload = settings.approvalPolicies?.some(
    (policy) => policy.aboveAmount !== null && policy.coversCall({ agentId, tool, categories }),
  );
  const payload = needsPayload ? (await readCall())?.payload : undefined;
  return policiesCovering(settings, { agentId, tool, payload }, categories);
}

/** Tallies locked holds of one workspace. Members and policies cannot change while the settings lock is held. */
export async function tallyHolds(
  tx: Transaction,
  settings: Snapshot,
  content: HeldContent,
  holds: readonly HeldAction[],
): Promise<Tally[]> {
  if (holds.length === 0) return [];
  const approvers = await approversOf(tx, settings.workspaceId);
  const decisions = await readDecisions(
    tx,
    holds.map(({ id }) => id),
  );
  const tallies: Tally[] = [];
  for (const [index, hold] of holds.entries()) {
    const policies = await policiesOf(settings, hold, () => content.verified(tx, hold));
    tallies.push({ hold, policies, approvers, decisions: decisions[index]! });
  }
  return tallies;
}

export const tallyHold = async (
  tx: Transaction,
  settings: Snapshot,
  content: HeldContent,
  hold: HeldAction,
) => (await tallyHolds(tx, settings, content, [hold]))[0]!;
