import { beforeAll, expect, test } from 'vitest';
import { build } from '../scripts/setup/build.mjs';
import { payloadOf } from './actors.ts';
import { check } from './check.ts';
import { BUILT, withoutAtomicClaim } from './programs.ts';
import { runFaults } from './run.ts';

beforeAll(build);

test('one fault of each kind breaks no promise, and the checker would have seen each broken', async () => {
  const { violations, figures, evidence } = await runFaults({
    program: BUILT,
    queue: 'redis',
    seed: 1,
    actions: 300,
    faults: 10,
  });
  expect(violations).toEqual([]);
  expect(figures.executed).toBeGreaterThan(100);
  expect(figures.sealed).toBeGreaterThan(300);
  expect(figures.gaps).toBeGreaterThan(0);

  const { actions, ledger, states, teams } = evidence;
  const executed = actions.find(({ heldId }) => states.get(heldId) === 'EXECUTED');
  const rejected = actions.find(({ heldId }) => states.get(heldId) === 'REJECTED');
  const doctored = (changes) => check({ ...evidence, ...changes }).join();
  const delivering = (payload) => ({ ledger: [...ledger, { at: Date.now(), payload }] });
  expect(doctored(delivering(payloadOf(rejected)))).toContain('delivered unapproved');
  expect(doctored(delivering({ number: executed.number, text: 'other' }))).toContain('delivered altered');
  const noted = actions.find(({ tool }) => tool === 'note');
  const receiptIds = new Set([...evidence.receiptIds].filter((id) => id !== noted.allowedId));
  expect(doctored({ receiptIds })).toBe(`action ${noted.number} (note): allowed, but has no receipt`);
  expect(doctored({ recordProblems: ['Entry 1 was removed.'] })).toContain('does not verify');
  expect(doctored({ ledger: [] })).toContain('never delivered');
  expect(doctored({ states: new Map([...states, [executed.heldId, 'APPROVED']]) })).toContain(
    'left APPROVED',
  );
  expect(doctored({ teams: teams.map((team) => ({ ...team, cap: 1 })) })).toContain('under a cap of 1');
  const alwaysPaused = doctored({
    teams: teams.map((team) => ({ ...team, pauses: [{ acknowledgedAt: 0, resumeSentAt: Infinity }] })),
  });
  expect(alwaysPaused).toContain('delivered during a pause');
  expect(alwaysPaused).toContain('begun after a pause was acknowledged');
}, 400_000);

test('without the atomic claim, the checker finds actions delivered twice', async () => {
  const { violations } = await runFaults({
    program: await withoutAtomicClaim(),
    queue: 'postgres',
    seed: 1,
    actions: 40,
    faults: 0,
    copies: 1,
  });
  expect(violations.join()).toContain('delivered twice');
}, 400_000);
