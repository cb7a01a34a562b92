import { isDeepStrictEqual } from 'node:util';
import { COST, payloadOf, type Action, type Team } from './actors.ts';
import type { LedgerEntry } from './receiver.ts';

export interface Evidence {
  actions: Action[];
  ledger: LedgerEntry[];
  teams: (Pick<Team, 'cap' | 'pauses'> & { begunAt: number[] })[];
  /** The API's last word on each held action, by id. */
  states: Map<string, string>;
  receiptIds: Set<string>;
  /** What verifying the record's chains found. */
  recordProblems: string[];
}

const SETTLED = ['EXECUTED', 'FAILED', 'UNKNOWN'];

function* checkAction(
  action: Action,
  deliveries: LedgerEntry[],
  { states, teams, receiptIds }: Evidence,
): Generator<string> {
  const { tool, decision, heldId, allowedId, askedAt = Infinity, decisionSentAt } = action;
  const isHeld = tool === 'deploy' || tool === 'shell';
  const state = heldId && states.get(heldId);
  if (deliveries.length > 1) yield 'delivered twice';
  if (tool === 'note' && !allowedId) yield 'refused, although nothing opposes it';
  if (allowedId && !receiptIds.has(allowedId)) yield 'allowed, but has no receipt';
  if (heldId && deliveries.length > 0 && !receiptIds.has(heldId)) yield 'delivered, but has no receipt';
  if (isHeld && !state) yield 'lost';
  if (action.approved && !SETTLED.includes(state ?? '')) yield `approved, but left ${state}`;
  if (state === 'EXECUTED' && deliveries.length === 0) yield 'shown as executed, but never delivered';
  if (isHeld && deliveries.length > 0 && state !== 'EXECUTED' && state !== 'UNKNOWN')
    yield `delivered, but shown as ${state}`;

  for (const { at, payload } of deliveries) {
    if (isHeld && (decision === 'reject' || at < (decisionSentAt ?? Infinity))) yield 'delivered unapproved';
    if (!isDeepStrictEqual(payload, payloadOf(action, isHeld && decision === 'edit')))
      yield 'delivered altered';
    // What was already on its way may still arrive. What was first asked for or approved during the pause cannot have been.
    const earliest = decisionSentAt ?? askedAt;
    if (
      teams[action.team]!.pauses.some((pause) => earliest > pause.acknowledgedAt && at < pause.resumeSentAt)
    )
      yield 'delivered during a pause';
  }
}

const monthOf = (time: number) => new Date(time).toISOString().slice(0, 7);

/** Compares the receiver's ledger with what the API acknowledged. Returns every broken promise. */
export function check(evidence: Evidence): string[] {
  const { actions, ledger, teams } = evidence;
  const deliveries = actions.map((): LedgerEntry[] => []);
  const violations = evidence.recordProblems.map((problem) => `the record does not verify: ${problem}`);
  for (const entry of ledger) {
    if (!deliveries[entry.payload.number]?.push(entry)) violations.push('a delivery that nobody asked for');
  }
  for (const action of actions) {
    for (const problem of checkAction(action, deliveries[action.number]!, evidence)) {
      violations.push(`action ${action.number} (${action.tool}): ${problem}`);
    }
  }
  teams.forEach(({ cap, pauses, begunAt }, team) => {
    const paid = actions.filter((action) => action.team === team && action.tool === 'search');
    const charges = paid.flatMap(({ number, askedAt }) =>
      deliveries[number]!.map(({ at }) => [askedAt ?? at, at]),
    );
    const spent = charges.length * COST;
    // A call is charged between its ask and its delivery, and the cap refills when a month begins in UTC.
    const months = new Set(charges.flat().map(monthOf)).size;
    if (spent > cap * months) violations.push(`workspace ${team}: spent ${spent} under a cap of ${cap}`);
    const during = begunAt.filter((at) =>
      pauses.some((pause) => at > pause.acknowledgedAt && at < pause.resumeSentAt),
    );
    if (during.length > 0)
      violations.push(`workspace ${team}: ${during.length} begun after a pause was acknowledged`);
  });
  return violations;
}
