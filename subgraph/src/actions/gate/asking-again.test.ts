import { stageHolds, useHandrail } from '@handrail/testing';
import { describe, expect, test } from 'vitest';

const handrail = useHandrail({ replicas: 2, workers: 0 });
const call = { version: 7 };
const onBoth = (caller, count, act) =>
  Promise.all(Array.from({ length: count }, (_, index) => act(caller.at(handrail.replicas[index % 2]))));
const outcomes = (verdicts) => verdicts.map(({ outcome }) => outcome).toSorted();

describe.each([
  ['without a key', {}],
  ['with a key', { idempotencyKey: 'first' }],
])('a repeat %s', (_name, key) => {
  test('follows one hold from waiting to its result', async () => {
    let during;
    const { agent, owner, work, delivered } = await stageHolds(handrail, async () => {
      during = await again();
      return { body: { url: '/7' } };
    });
    const again = () => agent.invoke('deploy', call, key);
    const firsts = await onBoth(agent, 10, (caller) => caller.invoke('deploy', call, key));
    const { id } = firsts[0].heldAction;
    const heldAs = (state) => ({ outcome: 'HOLD', claimToken: null, heldAction: { id, state } });
    for (const verdict of firsts) expect(verdict).toMatchObject(heldAs('WAITING'));

    await owner.approve(firsts[0].heldAction);
    expect(await again()).toMatchObject(heldAs('APPROVED'));
    await work({ id });
    expect(during).toMatchObject(heldAs('EXECUTING'));
    expect(await again()).toMatchObject({ outcome: 'PERFORMED', actionId: id, result: { url: '/7' } });
    expect(delivered()).toEqual([call]);
  });

  test("claims the agent's own action once, and hears its error again only by its key", async () => {
    const { agent, approved } = await stageHolds(handrail);
    const { id } = await approved('shell', call, key);
    const verdicts = await onBoth(agent, 6, (caller) => caller.ask('shell', call, key));
    expect(outcomes(verdicts)).toEqual(['CLAIMED', ...Array(5).fill('HOLD')]);
    await agent.complete(id, verdicts.find(({ claimToken }) => claimToken).claimToken, { error: 'exit 1' });
    expect(await agent.ask('shell', call, key)).toMatchObject(
      key.idempotencyKey
        ? { outcome: 'PERFORMED', replayed: true, error: 'exit 1' }
        : { outcome: 'HOLD', replayed: false, heldAction: { state: 'WAITING' } },
    );
  });

  test('of what was rejected, withdrawn or is unknown is refused, on Auto and under a new key too', async () => {
    const { agent, owner, hold, approved, work, raiseToAuto, delivered } = await stageHolds(
      handrail,
      () => 'drop',
    );
    const keyFor = (payload) => (key.idempotencyKey ? { idempotencyKey: payload } : {});
    await owner.reject(await hold('deploy', 'a', keyFor('a')), 'Not on a Friday');
    await owner.withdraw(await approved('deploy', 'b', keyFor('b')), 'Wrong version');
    await work(await approved('deploy', 'c', keyFor('c')));
    await raiseToAuto();
    for (const [payload, said] of Object.entries({
      a: 'Not on a Friday',
      b: 'Wrong version',
      c: 'may already',
    })) {
      for (const extra of [keyFor(payload), { idempotencyKey: 'new' }]) {
        expect(await agent.invoke('deploy', payload, extra)).toMatchObject({
          outcome: 'REFUSE',
          reason: 'POLICY_REFUSED',
          message: expect.stringContaining(said),
        });
      }
    }
    expect(delivered()).toEqual(['c']);
  });

  test('of what expired or was discarded gets a fresh verdict', async () => {
    const { agent, owner, hold, elapse } = await stageHolds(handrail);
    const expired = await hold('shell', call, key);
    await elapse(expired, '14 days');
    const second = await hold('shell', call, key);
    expect(second.state).toBe('WAITING');
    await owner.setRung('MACHINE_RUN', 'OFF');
    expect(await agent.ask('shell', call, key)).toMatchObject({ reason: 'RUNG_OFF', heldAction: null });
    await owner.setRung('MACHINE_RUN', 'DRAFT');
    const third = await hold('shell', call, key);
    expect(third.state).toBe('WAITING');
    expect(new Set([expired.id, second.id, third.id]).size).toBe(3);
    expect((await hold('shell', call, key)).id).toBe(third.id);
  });

  test('still meets its hold after the rung is raised', async () => {
    const { agent, hold, raiseToAuto, delivered } = await stageHolds(handrail);
    const { id } = await hold('deploy', { a: 1, b: 2 }, key);
    await raiseToAuto();
    for (const verdict of await onBoth(agent, 4, (caller) => caller.invoke('deploy', { b: 2, a: 1 }, key)))
      expect(verdict).toMatchObject({ outcome: 'HOLD', heldAction: { id, state: 'WAITING' } });
    expect(delivered()).toEqual([]);
  });

  test('under a pause is refused with its hold, which stays approved', async () => {
    const { agent, owner, approved } = await stageHolds(handrail);
    const { id } = await approved('shell', call, key);
    await owner.pause();
    expect(await agent.ask('shell', call, key)).toMatchObject({
      outcome: 'REFUSE',
      reason: 'WORKSPACE_PAUSED',
      heldAction: { id, state: 'APPROVED' },
    });
  });

  test("is never another agent's ask", async () => {
    const { workspace, approved } = await stageHolds(handrail);
    const { id } = await approved('shell', call, key);
    const verdict = await (await workspace.agent('other')).ask('shell', call, key);
    expect(verdict).toMatchObject({ outcome: 'HOLD', heldAction: { agentId: 'other', state: 'WAITING' } });
    expect(verdict.heldAction.id).not.toBe(id);
  });
});

test('an unheard outcome answers for 10 minutes without its key, and longer with it', async () => {
  const { agent, approved, work, elapse } = await stageHolds(handrail);
  const key = { idempotencyKey: 'once' };
  const done = await work(await approved('deploy', call, key));
  await elapse(await work(await approved('deploy', 'other')), '9 minutes');
  expect((await agent.ask('deploy', 'other')).outcome).toBe('PERFORMED');
  await elapse(done, '10 minutes');
  expect(await agent.ask('deploy', call)).toMatchObject({
    outcome: 'HOLD',
    heldAction: { state: 'WAITING' },
  });
  await elapse(done, '80 days');
  expect(await agent.ask('deploy', call, key)).toMatchObject({ outcome: 'PERFORMED', actionId: done.id });
});

describe('a deliberate repeat', () => {
  const repeatOf = async (owner, { id }) =>
    (await owner.gql(`{ heldAction(id: "${id}") { repeatOf { id } } }`)).repeatOf?.id;

  test.each([200, 422])('is a new ask once the answer %i has been replayed', async (status) => {
    const { agent, owner, approved, work, delivered } = await stageHolds(handrail, () => ({ status }));
    const first = await work(await approved('deploy', call));
    expect(await agent.invoke('deploy', call)).toMatchObject({
      outcome: 'PERFORMED',
      replayed: true,
      message: expect.stringMatching(/^This is a replay/),
    });
    const second = (await agent.invoke('deploy', call)).heldAction;
    expect([await repeatOf(owner, first), await repeatOf(owner, second)]).toEqual([undefined, first.id]);
    expect(delivered()).toEqual([call]);
    await work(await owner.approve(second));
    expect(delivered()).toEqual([call, call]);
  });

  test('of racing retries, one gets the replay and the others share one new hold', async () => {
    const { agent, approved, work, delivered } = await stageHolds(handrail);
    await work(await approved('deploy', call));
    const verdicts = await onBoth(agent, 8, (caller) => caller.invoke('deploy', call));
    expect(outcomes(verdicts)).toEqual([...Array(7).fill('HOLD'), 'PERFORMED']);
    expect(new Set(verdicts.map(({ heldAction }) => heldAction.id)).size).toBe(2);
    expect(delivered()).toEqual([call]);
  });

  test('a call that names its hold is never a new ask, and cannot name the hold of another call', async () => {
    const { agent, approved, work, raiseToAuto, delivered } = await stageHolds(handrail);
    const { id } = await work(await approved('deploy', call));
    expect(await agent.invoke('deploy', 'other', { waitingFor: id })).toMatchObject({ outcome: 'HOLD' });
    await raiseToAuto();
    const verdicts = await onBoth(agent, 3, (caller) =>
      caller.invoke('deploy', call, { waitingFor: id.toUpperCase() }),
    );
    expect(verdicts).toMatchObject(Array(3).fill({ outcome: 'PERFORMED', actionId: id }));
    expect(verdicts.map(({ replayed }) => replayed).toSorted()).toEqual([false, true, true]);
    expect(delivered()).toEqual([call]);
  });
});

test('two keys are two actions, and one key is never two', async () => {
  const { agent, hold } = await stageHolds(handrail);
  const first = await hold('shell', call, { idempotencyKey: 'a' });
  expect((await hold('shell', call, { idempotencyKey: 'b' })).id).not.toBe(first.id);
  for (const [tool, payload] of [
    ['shell', { version: 8 }],
    ['deploy', call],
  ]) {
    await expect(agent.ask(tool, payload, { idempotencyKey: 'a' })).rejects.toThrow(
      /BAD_USER_INPUT.*idempotencyKey/,
    );
  }
});

test('on Auto a key is allowed, performed and charged once, and no key is judged afresh', async () => {
  const { agent, owner, raiseToAuto, delivered } = await stageHolds(handrail);
  await raiseToAuto();
  await owner.gql('mutation { setSpendCap(limit: 100, period: MONTH) { id } }');
  const asks = await onBoth(agent, 6, (caller) =>
    caller.ask('shell', call, { idempotencyKey: 'a', cost: 10 }),
  );
  expect(outcomes(asks)).toEqual(['ALLOW', ...Array(5).fill('DUPLICATE')]);

  const invoke = (caller) => caller.invoke('deploy', call, { idempotencyKey: 'b', cost: 5 });
  await onBoth(agent, 6, invoke);
  expect(await invoke(agent)).toMatchObject({ outcome: 'PERFORMED', result: { ok: true } });
  expect(delivered()).toEqual([call]);
  expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 15 }]);

  expect(outcomes([await agent.ask('shell', call), await agent.ask('shell', call)])).toEqual([
    'ALLOW',
    'ALLOW',
  ]);
});

test('a rejected call that is resent 20 times makes no new hold', async () => {
  const { agent, owner, hold, delivered } = await stageHolds(handrail);
  const { id } = await owner.reject(await hold('deploy', call), 'Not this week');
  for (const { message } of await onBoth(agent, 20, (caller) => caller.invoke('deploy', call)))
    expect(message).toMatch(/Do not retry.*Not this week/);
  expect((await owner.refusals()).map(({ summary }) => summary)).toContain(
    'deploy repeats an action that was rejected.',
  );
  expect((await owner.gql('{ heldActions { items { id } } }')).items).toEqual([{ id }]);
  expect((await owner.gql('{ escalations { items { id } } }')).items).toEqual([]);
  expect(delivered()).toEqual([]);
});
