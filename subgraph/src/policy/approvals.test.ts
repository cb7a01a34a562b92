import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compilePolicy } from './approval-policies.ts';
import { standingOf } from './approvals.ts';

const PEOPLE = ['a', 'b', 'c', 'd'];
const people = fc.subarray(PEOPLE);
const policy = fc.record({
  approvals: fc.integer({ min: 1, max: 3 }),
  approverIds: people,
  allowEdits: fc.boolean(),
  escalateAfterMinutes: fc.constant(30),
  escalateToIds: people,
});
const decision = fc.record({
  personId: fc.constantFrom(...PEOPLE),
  kind: fc.constant('APPROVE'),
  digest: fc.constantFrom('now', 'now', 'now', 'earlier'),
  afterMinutes: fc.nat(60),
  lapsed: fc.constantFrom(false, false, false, true),
});
const ballots = fc.record({
  digest: fc.constant('now'),
  edited: fc.boolean(),
  waitedMinutes: fc.nat(60),
  policies: fc.array(policy, { maxLength: 3 }),
  decisions: fc.array(decision, { maxLength: 10 }),
  approverIds: people,
});
const always = (property) => fc.assert(fc.property(ballots, property), { seed: 16, numRuns: 400 });
const isApproved = (ballot) => standingOf(ballot).state === 'APPROVED';

test('it is approved only with enough different, present people behind this version', () => {
  const counts = new Set();
  always((ballot) => {
    if (!isApproved(ballot)) return;
    const valid = ballot.decisions.filter(
      ({ digest, lapsed, personId }) => digest === 'now' && !lapsed && ballot.approverIds.includes(personId),
    );
    const needed = Math.max(1, ...ballot.policies.map(({ approvals }) => approvals));
    expect(new Set(valid.map(({ personId }) => personId)).size).toBeGreaterThanOrEqual(needed);
    counts.add(needed);
  });
  expect([...counts]).toEqual(expect.arrayContaining([1, 2]));
});

test('no policy is weakened by another', () =>
  always((ballot) => {
    const eachAlone = ballot.policies.every((one) => isApproved({ ...ballot, policies: [one] }));
    expect(isApproved(ballot)).toBe(eachAlone && isApproved({ ...ballot, policies: [] }));
  }));

test('neither time nor saying it twice changes the state, and one rejection ends it', () =>
  always((ballot) => {
    const { decisions } = ballot;
    const later = { ...ballot, waitedMinutes: 20_000, decisions: [...decisions, ...decisions] };
    expect(standingOf(later).state).toBe(standingOf(ballot).state);
    expect(standingOf({ ...ballot, decisions: [...decisions, { kind: 'REJECT' }] }).state).toBe('REJECTED');
  }));

test.each([
  [{ amount: 100 }, false],
  [{ amount: ' 99.50 ' }, false],
  [{ amount: 100.01 }, true],
  [{ amount: -5000 }, true],
  [{ amount: 5, Amount: 5000 }, true],
  [{ amount: '1,000' }, true],
  [{ amount: '$5' }, true],
  [{ amount: null }, true],
  [{ total: 5 }, true],
  [undefined, true],
])('a policy above 100 covers %j: %s', (payload, covers) => {
  const compiled = compilePolicy({ tools: [], aboveAmount: 100, amountField: 'amount' });
  expect(compiled.coversPayload(payload)).toBe(covers);
});
