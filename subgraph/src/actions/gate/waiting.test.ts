import { stageHolds, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { advisoryLock, holdLock } from '../../../test/waits.ts';
import { HoldAnswers } from './hold-answers.ts';

const handrail = useHandrail({ replicas: 2 });
const WAIT = { waitSeconds: 50 };

/** The hold that a caller who is still waiting has made. */
async function waitingHold(owner) {
  const list = async () => (await owner.gql('{ heldActions { items { id digest } } }')).items;
  await expect.poll(list).toHaveLength(1);
  return (await list())[0];
}

/** Makes this call on each replica, and returns once all of them wait. One that came after the approval would not. */
async function waitOnEachReplica(call) {
  const waits = vi.spyOn(HoldAnswers.prototype, 'awaited');
  onTestFinished(() => waits.mockRestore());
  const answers = handrail.replicas.map(call);
  await expect.poll(() => waits.mock.calls.length).toBe(answers.length);
  return answers;
}

test('two clients wait on one call, and one approval answers both with one execution', async () => {
  const { agent, owner, delivered } = await stageHolds(handrail);
  const answers = await waitOnEachReplica((replica) => agent.at(replica).invoke('deploy', 'v7', WAIT));
  const { id } = await owner.approve(await waitingHold(owner));
  for (const answer of await Promise.all(answers))
    expect(answer).toMatchObject({ outcome: 'PERFORMED', actionId: id, result: { ok: true } });
  expect(await agent.invoke('deploy', 'v7')).toMatchObject({ outcome: 'HOLD' });
  expect(delivered()).toEqual(['v7']);
});

test("of two who wait for the agent's own action, one claims it and the other gets its result", async () => {
  const { agent, owner } = await stageHolds(handrail);
  const answers = await waitOnEachReplica((replica) => agent.at(replica).ask('shell', 'ls', WAIT));
  const { id } = await owner.approve(await waitingHold(owner));
  await agent.complete(id, (await Promise.race(answers)).claimToken, { result: 'a.txt' });
  const heard = (await Promise.all(answers)).map(({ outcome, result }) => `${outcome} ${result}`);
  expect(heard.toSorted()).toEqual(['CLAIMED null', 'PERFORMED a.txt']);
});

test('a wait ends with a rejection', async () => {
  const { agent, owner } = await stageHolds(handrail);
  const answer = agent.ask('shell', 'ls', WAIT);
  await owner.reject(await waitingHold(owner), 'Use the index');
  expect(await answer).toMatchObject({
    outcome: 'REFUSE',
    message: expect.stringContaining('Use the index'),
  });
});

test('a wait outlasts the undo delay, and a pause', async () => {
  const { agent, owner } = await stageHolds(handrail);
  await owner.gql('mutation { updateSafetySettings(undoDelaySeconds: 1) { name } }');
  const delayed = agent.ask('shell', 'ls', WAIT);
  await owner.approve(await waitingHold(owner));
  expect((await delayed).outcome).toBe('CLAIMED');

  const paused = await stageHolds(handrail);
  const answer = paused.agent.ask('shell', 'ls', WAIT);
  const hold = await waitingHold(paused.owner);
  await paused.owner.pause();
  await paused.owner.approve(hold);
  await paused.owner.resume();
  expect((await answer).outcome).toBe('CLAIMED');
});

test('a wait that runs out is a hold, and one past 50 s is refused', async () => {
  const { agent } = await stageHolds(handrail);
  expect((await agent.ask('shell', 'ls', { waitSeconds: 1 })).outcome).toBe('HOLD');
  for (const waitSeconds of [51, -1])
    await expect(agent.ask('shell', 'ls', { waitSeconds })).rejects.toThrow(/BAD_USER_INPUT.*waitSeconds/);
});

test('a caller who has hung up is not handed the claim', async () => {
  const { agent, owner } = await stageHolds(handrail);
  const hangUp = new AbortController();
  const request = fetch(`${agent.url}/graphql`, {
    method: 'POST',
    headers: { ...agent.headers, 'content-type': 'application/json' },
    body: JSON.stringify({
      query:
        'mutation { evaluateAction(input: { tool: "shell", payload: "ls", waitSeconds: 50 }) { outcome } }',
    }),
    signal: hangUp.signal,
  });
  const hold = await waitingHold(owner);
  hangUp.abort();
  await expect(request).rejects.toThrow(/abort/);
  await owner.approve(hold);
  expect((await agent.hold(hold.id)).state).toBe('APPROVED');
  expect((await agent.ask('shell', 'ls')).outcome).toBe('CLAIMED');
});

test('nor is one who has cancelled the operation and kept the socket', async () => {
  const { agent, owner } = await stageHolds(handrail);
  const socket = agent.connect();
  onTestFinished(socket.close);
  const { cancel } = socket.subscribe(
    'mutation { evaluateAction(input: { tool: "shell", payload: "ls", waitSeconds: 50 }) { outcome } }',
  );
  const hold = await waitingHold(owner);
  cancel();
  await socket.request('{ safeMode { active } }');
  await owner.approve(hold);
  expect((await agent.hold(hold.id)).state).toBe('APPROVED');
  expect((await agent.ask('shell', 'ls')).outcome).toBe('CLAIMED');
});

test('a waiter who leaves before the outcome has not heard it, and its retry gets the replay', async () => {
  const { agent, owner, delivered } = await stageHolds(handrail);
  const socket = agent.connect();
  onTestFinished(socket.close);
  const { cancel } = socket.subscribe(
    'mutation { invokeTool(input: { tool: "deploy", payload: "v7", waitSeconds: 50 }) { outcome } }',
  );
  const hold = await waitingHold(owner);
  cancel();
  await socket.request('{ safeMode { active } }');
  await owner.approve(hold);
  await owner.holdReaches(hold.id, 'EXECUTED');
  const retried = await agent.at(handrail.replicas[1]).invoke('deploy', 'v7');
  expect(retried).toMatchObject({ outcome: 'PERFORMED', replayed: true, actionId: hold.id });
  expect(delivered()).toEqual(['v7']);
});

test('revoking a key ends its wait, so that it is handed no claim', async () => {
  const { agent, owner } = await stageHolds(handrail);
  const answer = agent.at(handrail.replicas[1]).ask('shell', 'ls', WAIT);
  await waitingHold(owner);
  await owner.gql(`mutation { revokeGateKey(id: "${agent.keyId}") }`);
  expect((await answer).outcome).toBe('HOLD');
}, 40_000);

test('a key that is revoked before its wait begins is handed no claim either', async () => {
  const { workspace, agent, owner } = await stageHolds(handrail);
  const lock = await holdLock(handrail, advisoryLock(`asks:${workspace.id}:agent`));
  const answer = agent.ask('shell', 'ls', WAIT);
  await lock.waitedForBy(1);
  await owner.gql(`mutation { revokeGateKey(id: "${agent.keyId}") }`);
  await lock.release();
  await owner.approve(await waitingHold(owner));
  expect(await answer).toMatchObject({ outcome: 'HOLD', claimToken: null });
  expect((await (await workspace.agent()).ask('shell', 'ls')).outcome).toBe('CLAIMED');
});

test.each([
  ['its id', (agent, { id }) => agent.claim(id)],
  ['asking again', (agent) => agent.ask('shell', 'ls')],
])('a key that is revoked while it queues cannot claim an action by %s', async (_, claim) => {
  const { agent, owner, approved } = await stageHolds(handrail);
  const hold = await approved('shell', 'ls');
  const lock = await holdLock(handrail, `select from held_action where id = '${hold.id}' for update`);
  const claiming = claim(agent, hold).catch((error) => error);
  await lock.waitedForBy(1);
  await owner.gql(`mutation { revokeGateKey(id: "${agent.keyId}") }`);
  await lock.release();
  expect(await claiming).toMatchObject({ code: 'UNAUTHENTICATED' });
  expect((await owner.hold(hold.id)).state).toBe('APPROVED');
});

test("asks that share a transaction get their own answers, whatever their neighbours' faults", async () => {
  const { agent, owner } = await stageHolds(handrail);
  await owner.classify('search', 'READ_EXTERNAL');
  const socket = agent.connect();
  const ask = async (tool, payload, idempotencyKey) => {
    const query =
      'mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome heldAction { id } } }';
    const { data, code } = await socket.request(query, { input: { tool, payload, idempotencyKey } });
    return code ?? data.evaluateAction;
  };
  const [, allowed, duplicate, misused, held, repeated, other] = await Promise.all([
    ask('shell', 'first, so that the rest queue behind it'),
    ask('search', 'a', 'one'),
    ask('search', 'a', 'one'),
    ask('search', 'b', 'one'),
    ask('shell', 'ls', 'two'),
    ask('shell', 'ls'),
    ask('shell', 'ls', 'three'),
  ]).finally(socket.close);
  expect([allowed.outcome, duplicate.outcome, misused]).toEqual(['ALLOW', 'DUPLICATE', 'BAD_USER_INPUT']);
  expect(other.heldAction.id).not.toBe(held.heldAction.id);
  expect([held, other]).toContainEqual(repeated);
});

test('a connection that cannot be decrypted refuses only its own ask, and charges nothing', async () => {
  const { agent, owner, connectionId, raiseToAuto, delivered } = await stageHolds(handrail);
  await raiseToAuto();
  await owner.gql('mutation { setSpendCap(limit: 100, period: DAY) { id } }');
  await handrail.sql(
    "update connection_credential set sealed_value = left(sealed_value, -8) || 'AAAAAAAA' where connection_id = $1",
    [connectionId],
  );
  const socket = agent.connect();
  onTestFinished(socket.close);
  const ask = async (field, tool, cost, idempotencyKey) => {
    const query = `mutation ($input: GateInput!) { verdict: ${field}(input: $input) { outcome message } }`;
    return (await socket.request(query, { input: { tool, payload: {}, cost, idempotencyKey } })).data.verdict;
  };
  const [, broken, neighbour] = await Promise.all([
    ask('evaluateAction', 'shell', 0, 'first, so that the rest queue behind it'),
    ask('invokeTool', 'deploy', 100, 'broken'),
    ask('evaluateAction', 'shell', 100, 'neighbour'),
  ]);
  expect(broken).toEqual({ outcome: 'REFUSE', message: expect.stringContaining('cannot decrypt') });
  expect(neighbour.outcome).toBe('ALLOW');
  expect(delivered()).toEqual([]);
});
