import type { PolicyTerms } from './approval-policies.ts';

export const DECISION_KINDS = ['APPROVE', 'REJECT', 'WITHDRAW'] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

export interface Decision {
  personId: string;
  kind: DecisionKind;
  digest: string;
  /** How long the action had been held when this was decided. */
  afterMinutes: number;
  lapsed: boolean;
}

type Quorum = Pick<
  PolicyTerms,
  'approvals' | 'approverIds' | 'allowEdits' | 'escalateAfterMinutes' | 'escalateToIds'
>;

/** All that a hold's state follows from. */
interface Ballot<Policy> {
  digest: string;
  edited: boolean;
  waitedMinutes: number;
  policies: readonly Policy[];
  decisions: readonly Decision[];
  /** The people whose role lets them approve today. */
  approverIds: readonly string[];
}

export interface Requirement<Policy> {
  /** Null for the one approval that every hold needs. */
  policy: Policy | null;
  needed: number;
  countedIds: string[];
  /** Who could add to the count now. It is empty once the count is reached. */
  awaitedIds: string[];
  /** False if too few people are left to reach the count, however long it waits. */
  reachable: boolean;
}

export interface Standing<Policy> {
  state: 'WAITING' | 'APPROVED' | 'REJECTED' | 'WITHDRAWN';
  requirements: Requirement<Policy>[];
  /** Who has a say in it now, whether or not they have approved. */
  entitledIds: string[];
  awaitedIds: string[];
  /** The first policy that forbids edits. An action that was edited before it applied can never be approved. */
  forbidsEdits: Policy | null;
}

const ANY_ONE: Quorum = {
  approvals: 1,
  approverIds: [],
  allowEdits: true,
  escalateAfterMinutes: null,
  escalateToIds: [],
};

/** Whether a policy counts an approval that this person gives after so many minutes. */
const admits = (quorum: Quorum, personId: string, minutes: number): boolean =>
  quorum.approverIds.length === 0 ||
  quorum.approverIds.includes(personId) ||
  (quorum.escalateToIds.includes(personId) && minutes >= (quorum.escalateAfterMinutes ?? Infinity));

/** The people whom a policy could ever count. */
export const possibleApprovers = (quorum: Quorum, approverIds: readonly string[]): string[] =>
  approverIds.filter((id) => admits(quorum, id, Number.MAX_VALUE));

function requirementOf<Policy extends Quorum>(
  { digest, decisions, approverIds, waitedMinutes }: Ballot<Policy>,
  policy: Policy | null,
): Requirement<Policy> {
  const quorum = policy ?? ANY_ONE;
  const approvals = decisions.filter((one) => one.kind === 'APPROVE' && one.digest === digest && !one.lapsed);
  // An approval is judged by when it was given, so that time passing never completes a count.
  const countedIds = approverIds.filter((id) =>
    approvals.some(({ personId, afterMinutes }) => personId === id && admits(quorum, id, afterMinutes)),
  );
  const mayAdd = (id: string) => !countedIds.includes(id) && admits(quorum, id, waitedMinutes);
  return {
    policy,
    needed: quorum.approvals,
    countedIds,
    awaitedIds: countedIds.length < quorum.approvals ? approverIds.filter(mayAdd) : [],
    reachable: possibleApprovers(quorum, approverIds).length >= quorum.approvals,
  };
}

/** Every policy must be met by itself, so none is weakened by another that also matches. */
export function standingOf<Policy extends Quorum>(ballot: Ballot<Policy>): Standing<Policy> {
  const { policies, decisions, approverIds, edited, waitedMinutes } = ballot;
  const requirements = (policies.length > 0 ? policies : [null]).map((one) => requirementOf(ballot, one));
  const forbidsEdits = policies.find(({ allowEdits }) => !allowEdits) ?? null;
  const isBarred = edited && forbidsEdits !== null;
  const isMet = !isBarred && requirements.every(({ needed, countedIds }) => countedIds.length >= needed);
  const has = (kind: DecisionKind) => decisions.some((decision) => decision.kind === kind);
  return {
    state: has('REJECT') ? 'REJECTED' : has('WITHDRAW') ? 'WITHDRAWN' : isMet ? 'APPROVED' : 'WAITING',
    requirements,
    entitledIds: approverIds.filter((id) =>
      requirements.some(({ policy }) => admits(policy ?? ANY_ONE, id, waitedMinutes)),
    ),
    awaitedIds: isBarred
      ? []
      : approverIds.filter((id) => requirements.some(({ awaitedIds }) => awaitedIds.includes(id))),
    forbidsEdits,
  };
}

/**
 * Whose approval would move a waiting hold on. One that has enough only because a policy was loosened still waits
 * for a person to release it, and anyone with a say may.
 */
export const whoMayApprove = ({ state, entitledIds, awaitedIds }: Standing<unknown>): string[] =>
  state === 'APPROVED' ? entitledIds : awaitedIds;
