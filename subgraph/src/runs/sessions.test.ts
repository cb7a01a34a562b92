import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { pause, readPause, resume, runReaches, workspaceWithTools } from '../../test/pauses.ts';
import { sweep } from '../maintenance/sweep.ts';
import { countTransactionsOf } from '../../test/waits.ts';

const handrail = useHandrail();
const TESTS = { command: 'npm test' };
const runsOf = async (caller) =>
  (await caller.gql('{ gatedRuns { items { id title isSession state agentId endedAt } } }')).items;

async function stage() {
  const workspace = await workspaceWithTools(handrail);
  const { owner, agent } = workspace;
  await owner.classify('shell', 'MACHINE_RUN');
  const session = (id, asker = agent) => ({
    read: () => asker.ask('search', {}, { session: { id, project: 'shop' } }),
    run: ({ callId, ...extra } = {}) =>
      asker.ask('shell', TESTS, { session: { id, project: 'shop', callId }, ...extra }),
    end: () => asker.gql('mutation ($id: String!) { endAgentSession(id: $id) }', { id }),
  });
  const waiting = async () =>
    (await owner.gql('{ heldActions(states: [WAITING]) { items { id digest } } }')).items.toReversed();
  const waitingReaches = async (count) => {
    await expect.poll(waiting, { timeout: 10_000 }).toHaveLength(count);
    return waiting();
  };
  return { ...workspace, session, one: session('one'), waiting, waitingReaches };
}

async function fallSilent(workspaceId) {
  const { services } = handrail.replicas[0];
  await services.overview.read({ workspaceId, agentId: null });
  await handrail.sql(
    `update gated_run set last_seen_at = now() - interval '1 hour' where workspace_id = $1`,
    [workspaceId],
  );
  await sweep(services.platform);
}

test("a session's first asks make one run, which is titled and holds its calls", async () => {
  const { owner, agent, issueKey, session, one } = await stage();
  const answers = await Promise.all([one.read(), one.read(), one.read()]);
  expect(answers.map(({ outcome }) => outcome)).toEqual(['ALLOW', 'ALLOW', 'ALLOW']);
  const { heldAction } = await one.run();
  const [run, ...others] = await runsOf(owner);
  expect([run, others]).toMatchObject([{ title: 'shop', isSession: true, state: 'RUNNING' }, []]);
  expect(
    await owner.gql(`{ gatedRun(id: "${run.id}") { receipt { actions heldActions { id project } } } }`),
  ).toEqual({ receipt: { actions: 3, heldActions: [{ id: heldAction.id, project: 'shop' }] } });

  const other = await issueKey('AGENT', 'other');
  await session('one', other).read();
  expect(await runsOf(owner)).toMatchObject([{ agentId: 'other' }, { agentId: 'agent' }]);
  await expect(other.startRun(run.id)).rejects.toThrow(/kept for an agent's session/);
  await expect(one.run({ runId: 'mine' })).rejects.toThrow(/not both/);
  await expect(session(' ').read()).rejects.toThrow(/session.id cannot be empty/);
  const odd = { id: 'odd', project: `\0${'p'.repeat(500)}`, callId: 'c'.repeat(5000) };
  expect(await agent.ask('shell', TESTS, { session: odd })).toMatchObject({ outcome: 'HOLD' });
});

test("a session's later reads open no transaction", async () => {
  const { one } = await stage();
  const transactions = countTransactionsOf(handrail, handrail.replicas[0].services.gate, 'ask');
  await one.read();
  const ofFirstRead = transactions();
  expect(ofFirstRead).toBeGreaterThan(0);
  expect(await one.read()).toMatchObject({ outcome: 'ALLOW' });
  expect(transactions() - ofFirstRead).toBe(0);
});

test('explaining a call treats a new session as running, and makes no run', async () => {
  const { owner, agent } = await stage();
  const input = { tool: 'search', payload: {}, session: { id: 'new' } };
  const query = 'query ($input: GateInput!) { explainAction(input: $input) { outcome } }';
  expect(await agent.gql(query, { input })).toEqual({ outcome: 'ALLOW' });
  expect(await runsOf(owner)).toEqual([]);
});

test('a silent session is idle, an ended one is finished, and both carry on at their next ask', async () => {
  const { id, owner, one } = await stage();
  const { heldAction } = await one.run();
  await fallSilent(id);
  expect(await runsOf(owner)).toMatchObject([{ state: 'IDLE', endedAt: null }]);
  await owner.pause();
  expect(await readPause(owner)).toMatchObject({ stillRunning: 0 });
  expect(await one.read()).toMatchObject({ reason: 'WORKSPACE_PAUSED' });
  await owner.resume();
  expect(await one.run()).toMatchObject({ outcome: 'HOLD', heldAction: { id: heldAction.id } });
  expect(await runsOf(owner)).toMatchObject([{ state: 'RUNNING' }]);

  await one.end();
  expect(await runsOf(owner)).toMatchObject([{ state: 'FINISHED' }]);
  expect(await one.read()).toMatchObject({ outcome: 'ALLOW' });
  expect(await runsOf(owner)).toMatchObject([{ state: 'RUNNING', endedAt: null }]);
});

test('a session is paused by itself, and carries on straight after the resume', async () => {
  const { owner, session, one } = await stage();
  await one.read();
  const [{ id }] = await runsOf(owner);
  await pause(owner, 'RUN', id);
  expect(await one.read()).toMatchObject({ message: expect.stringContaining('This session is paused.') });
  expect(await runsOf(owner)).toMatchObject([{ state: 'PARKED' }]);
  expect(await session('two').read()).toMatchObject({ outcome: 'ALLOW' });
  await resume(owner, 'RUN', id);
  expect(await one.read()).toMatchObject({ outcome: 'ALLOW' });

  await owner.pause();
  expect(await session('three').read()).toMatchObject({ reason: 'WORKSPACE_PAUSED' });
  expect(await readPause(owner)).toMatchObject({ refusedStarts: 1 });
  await owner.resume();
  expect(await session('three').read()).toMatchObject({ outcome: 'ALLOW' });
});

test('a cancelled session stays cancelled, and is told what to do', async () => {
  const { owner, one } = await stage();
  await one.read();
  await owner.pause();
  expect(await owner.gql('mutation { cancelInFlight(confirm: true) }')).toBe(1);
  await owner.resume();
  await one.end();
  expect(await one.read()).toMatchObject({
    outcome: 'REFUSE',
    message: expect.stringContaining('start a new session'),
  });
  expect(await runsOf(owner)).toMatchObject([{ state: 'CANCELLED' }]);
});

test('an approval belongs to its session', async () => {
  const { owner, agent, issueKey, session, one } = await stage();
  const { id, runId } = await owner.approve((await one.run()).heldAction);
  for (const answer of [
    await session('two').run({ waitingFor: id }),
    await agent.ask('shell', TESTS, { waitingFor: id, runId }),
  ]) {
    expect(answer).toMatchObject({ outcome: 'HOLD', heldAction: { state: 'WAITING' } });
  }
  for (const key of [agent, await issueKey('SERVICE')])
    expect(await key.claim(id)).toMatchObject({
      claimToken: null,
      message: expect.stringContaining('belongs to the session'),
    });
  expect(await one.run()).toMatchObject({ outcome: 'CLAIMED', heldAction: { id } });
});

test.each([
  ['different ids', ['a', 'b']],
  ['no ids', []],
])('two identical calls with %s wait on a hold each', async (_, [a, b]) => {
  const { owner, one, waiting, waitingReaches } = await stage();
  const calls = [a, b].map((callId) => one.run({ callId, waitSeconds: 30 }));
  const [first, second] = await waitingReaches(2);
  await owner.approve(second);
  expect(await Promise.race(calls)).toMatchObject({ outcome: 'CLAIMED', heldAction: { id: second.id } });
  expect(await waiting()).toEqual([first]);
  await owner.approve(first);
  const claimed = (await Promise.all(calls)).map(({ outcome, heldAction }) => [heldAction.id, outcome]);
  expect(Object.fromEntries(claimed)).toEqual({ [first.id]: 'CLAIMED', [second.id]: 'CLAIMED' });
});

test.each([
  ['different ids', ['a', 'b']],
  ['the same id', ['a', 'a']],
  ['no ids', []],
])('two calls with %s that were told of one hold use its approval once', async (_, [a, b]) => {
  const { owner, one, waitingReaches } = await stage();
  const { heldAction } = await one.run({ callId: a });
  await one.run({ callId: b });
  const calls = [a, b].map((callId) => one.run({ callId, waitSeconds: 30, waitingFor: heldAction.id }));
  await owner.approve(heldAction);
  expect(await Promise.race(calls)).toMatchObject({ outcome: 'CLAIMED', heldAction: { id: heldAction.id } });
  const [own] = await waitingReaches(1);
  await owner.reject(own);
  expect((await Promise.all(calls)).map(({ outcome }) => outcome).toSorted()).toEqual(['CLAIMED', 'REFUSE']);
});

test('a retry after the hook gave up finds the same hold, and a rejection stands', async () => {
  const { owner, agent, one } = await stage();
  const { heldAction } = await one.run({ callId: 'a', waitSeconds: 1 });
  const { id } = heldAction;
  expect(await one.run({ callId: 'b' })).toMatchObject({ outcome: 'HOLD', heldAction: { id } });
  await owner.pause();
  expect(await one.run({ callId: 'c', waitSeconds: 50 })).toMatchObject({ outcome: 'REFUSE' });
  await owner.resume();
  await owner.approve(heldAction);
  const claim = await one.run({ callId: 'd' });
  expect(claim).toMatchObject({ outcome: 'CLAIMED', heldAction: { id } });
  await agent.complete(id, claim.claimToken);

  await owner.reject((await one.run({ callId: 'e' })).heldAction);
  expect(await one.run({ callId: 'f' })).toMatchObject({
    outcome: 'REFUSE',
    message: expect.stringContaining('rejected'),
  });
});

test('an interrupted call locks nothing, alarms nobody and is not recorded as executed', async () => {
  const { id: workspaceId, owner, agent, one } = await stage();
  await owner.approve((await one.run()).heldAction);
  const { heldAction, claimToken } = await one.run();
  const again = await one.run();
  expect(again).toMatchObject({ outcome: 'HOLD', heldAction: { state: 'WAITING' } });

  await handrail.sql(`update held_action set complete_by = now() - interval '1 s' where id = $1`, [
    heldAction.id,
  ]);
  await handrail.replicas[0].services.executor.concludeOverdue();
  expect(await owner.gql(`{ heldAction(id: "${heldAction.id}") { state closedAt } }`)).toEqual({
    state: 'UNREPORTED',
    closedAt: expect.any(String),
  });
  await owner.approve(again.heldAction);
  const second = await one.run();
  expect(second).toMatchObject({ outcome: 'CLAIMED' });
  await agent.complete(second.heldAction.id, second.claimToken, { error: 'Exit code 1' });
  const alarms = await handrail.sql(
    `select kind from notification_event where workspace_id = $1 and kind in ('UNKNOWN', 'FAILED')
     union all select kind from notification where workspace_id = $1 and kind in ('UNKNOWN', 'FAILED')`,
    [workspaceId],
  );
  expect(alarms).toEqual([]);

  // A command may outlast its claim, and its report then corrects the record.
  expect(await agent.complete(heldAction.id, claimToken)).toMatchObject({ state: 'EXECUTED' });
});

test("ending a session closes its holds, and no other session's", async () => {
  const { owner, agent, session, one, waitingReaches } = await stage();
  const hold = async (command) =>
    (await agent.ask('shell', { command }, { session: { id: 'one' } })).heldAction;
  const begun = await owner.approve(await hold('make'));
  await hold('make');
  const approved = await owner.approve(await hold('make all'));
  const call = one.run({ waitSeconds: 30 });
  await waitingReaches(1);
  const kept = (await session('two').run()).heldAction;

  expect([await one.end(), await one.end(), await session('never').end()]).toEqual([true, true, false]);
  const closed = { state: 'DISCARDED', error: 'Its session ended before it ran.' };
  expect(await call).toMatchObject({ outcome: 'REFUSE', heldAction: closed });
  expect(await owner.hold(approved.id)).toMatchObject(closed);
  expect(await owner.hold(begun.id)).toMatchObject({ state: 'UNREPORTED' });
  expect(await owner.hold(kept.id)).toMatchObject({ state: 'WAITING' });
  await runReaches(owner, begun.runId, 'FINISHED');
});

test('only an ask that names a session counts as hearing from the hook', async () => {
  const { owner, agent, one } = await stage();
  const seen = async () => (await agent.gql('{ currentGateKey { hookSeenAt } }')).hookSeenAt;
  await agent.ask('search');
  expect(await seen()).toBeNull();
  const before = Date.now();
  await one.read();
  const hookSeenAt = await seen();
  expect(Date.parse(hookSeenAt)).toBeGreaterThanOrEqual(before);
  expect(await owner.gql('{ gatedAgents { hookSeenAt } }')).toEqual([{ hookSeenAt }]);
});
