import { useHandrail } from '@handrail/testing';
import { VERDICT } from '@handrail/testing/callers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { agentWorld } from '../test/agent-world.ts';

const installation = useHandrail({ workers: 0 });
const RESULT = `{ index verdict { ${VERDICT} } error { code message retryAfterSeconds } }`;
const LIST = `mutation ($inputs: [JSON]!) { evaluateActions(inputs: $inputs) ${RESULT} }`;
const LOOK = { tool: 'look_up', payload: {} };
const many = (count, input: object = LOOK) => Array.from({ length: count }, () => input);
const brief = ({ verdict, error }) => error?.code ?? verdict.outcome;
const told = (asks) =>
  Promise.all(
    asks.map((ask) =>
      ask.then(
        ({ outcome }) => outcome,
        ({ code }) => code,
      ),
    ),
  );

/** The number of asks in each message that any SDK sends from now on. */
function watchMessages() {
  const send = vi.spyOn(WebSocket.prototype, 'send');
  onTestFinished(() => send.mockRestore());
  return () =>
    send.mock.calls
      .map(([text]) => JSON.parse(text).payload)
      .filter((payload) => payload?.query?.includes('evaluateAction'))
      .map(({ variables }) => variables.inputs?.length ?? 'alone');
}

/** Keeps the gate from charging any cap of the workspace, until the returned function is called. */
async function lockCaps({ id }) {
  const { database } = installation.replicas[0].services.platform;
  let release, ended;
  await new Promise((locked) => {
    ended = database.transaction(async (tx) => {
      await tx.query('select from spend_cap where workspace_id = $1 for update', [id]);
      await new Promise((resolve) => locked((release = resolve)));
    });
  });
  const unlock = () => (release(), ended);
  onTestFinished(unlock);
  return unlock;
}

/** An ask that the gate does not begin on until the test is over. */
function stalledAsk() {
  const { gate } = installation.replicas[0].services;
  const ask = gate.ask.bind(gate);
  let release;
  const over = new Promise((resolve) => (release = resolve));
  const stalling = vi.spyOn(gate, 'ask').mockImplementation(async (caller, input, options) => {
    if (input.payload === 'stalled') await over;
    return ask(caller, input, options);
  });
  onTestFinished(() => (release(), stalling.mockRestore()));
  return { ...LOOK, payload: 'stalled' };
}

async function cappedWorld(options?) {
  const world = await agentWorld(installation, options);
  await world.owner.classify('search', 'SPEND_METERED');
  await world.owner.gql('mutation { setSpendCap(limit: 5, period: MONTH, category: SPEND_METERED) { id } }');
  return world;
}

const receiptsOf = ({ id }) =>
  installation.sql('select tool, cost from action_receipt where workspace_id = $1 order by 1, 2', [id]);

describe('evaluateActions', () => {
  test("each item counts against the key's request limit, in every alias", async () => {
    const { agent, workspace } = await agentWorld(installation);
    const { keys, platform } = installation.replicas[0].services;
    for (let left = platform.config.keyRequestsPerMinute; left > 3; left--) keys.requests.spend(agent.keyId);
    const { status, data } = await agent.request(
      `mutation ($inputs: [JSON]!) { a: evaluateActions(inputs: $inputs) ${RESULT} b: evaluateActions(inputs: $inputs) { ...on GateResult ${RESULT} } }`,
      { inputs: many(2) },
    );
    expect(status).toBe(200);
    expect([...data.a, ...data.b].map(brief)).toEqual(['ALLOW', 'ALLOW', 'ALLOW', 'RATE_LIMITED']);
    expect(data.b[1].error.retryAfterSeconds).toBeGreaterThan(0);
    expect(await receiptsOf(workspace)).toHaveLength(3);
  });

  test('a bad item fails alone, and a number is never rounded', async () => {
    const { agent } = await agentWorld(installation);
    const bad = [null, 7, { payload: {} }, { ...LOOK, cost: 'much' }, { ...LOOK, extra: 1 }];
    const inputs = [LOOK, ...bad, { ...LOOK, payload: 'LONG' }, { ...LOOK, agentId: 'other' }, LOOK];
    const response = await fetch(`${agent.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...agent.headers },
      body: JSON.stringify({ query: LIST, variables: { inputs } }).replace(
        '"LONG"',
        '0.12345678901234567890123',
      ),
    });
    const results = (await response.json()).data.evaluateActions;
    expect(results.map(brief)).toEqual(['ALLOW', ...Array(6).fill('BAD_USER_INPUT'), 'FORBIDDEN', 'ALLOW']);
    expect(results[4].error.message).toContain('input.cost');
    expect(results.map(({ index }) => index)).toEqual([...inputs.keys()]);
  });

  test('no ask waits for a person in a list, where it would keep an ALLOW until after a pause', async () => {
    const { agent, holds } = await agentWorld(installation);
    const waiting = { tool: 'deploy', payload: {}, waitSeconds: 50 };
    const results = await agent.gql(LIST, { inputs: [{ ...LOOK, waitSeconds: 0 }, waiting] });
    expect(results.map(brief)).toEqual(['ALLOW', 'BAD_USER_INPUT']);
    expect(results[1].error.message).toContain('send it with evaluateAction');
    expect(await holds()).toEqual([]);
  });

  test('an operation is bounded in asks and in bytes, however it is written', async () => {
    const { agent, workspace } = await agentWorld(installation);
    const refused = { code: 'LIMIT_EXCEEDED' };
    expect(await agent.request(LIST, { inputs: many(101) })).toMatchObject(refused);
    const repeating = `mutation ($one: JSON) { evaluateActions(inputs: [${'$one '.repeat(20)}]) { index } }`;
    const one = { ...LOOK, payload: 'x'.repeat(10_000) };
    expect(await agent.request(repeating, { one })).toMatchObject(refused);
    expect(await agent.gql(LIST, { inputs: [] })).toEqual([]);
    expect(await receiptsOf(workspace)).toEqual([]);

    const twice = `mutation ($inputs: [JSON]!) { a: evaluateActions(inputs: $inputs) { index } b: evaluateActions(inputs: $inputs) { index } }`;
    expect(await agent.request(twice, { inputs: many(100) })).toMatchObject(refused);
    expect(await receiptsOf(workspace)).toHaveLength(100);
  });

  test("a list's items count among a socket's operations", async () => {
    const { agent, workspace } = await cappedWorld();
    const socket = agent.connect();
    onTestFinished(socket.close);
    const unlock = await lockCaps(workspace);
    const inputs = many(100, { tool: 'search', payload: {}, cost: 1 });
    const lists = [inputs.slice(50), ...many(5, inputs)].map((list) =>
      socket.request(LIST, { inputs: list }),
    );
    // The second of these begins only after every item above has.
    await socket.request('{ __typename }');
    await socket.request('{ __typename }');
    await unlock();
    const answers = await Promise.all(lists);
    const outcomes = answers.flatMap(({ data }) => data?.evaluateActions.map(brief) ?? []);
    const count = (...wanted) => outcomes.filter((outcome) => wanted.includes(outcome)).length;
    expect(count('ALLOW')).toBe(5);
    expect(count('ALLOW', 'REFUSE')).toBeLessThanOrEqual(500);
    expect(count('LIMIT_EXCEEDED')).toBeGreaterThanOrEqual(50);
    expect((await socket.request(LIST, { inputs: many(2) })).data.evaluateActions.map(brief)).toEqual([
      'ALLOW',
      'ALLOW',
    ]);
  });

  test("a list's early results go only to the key that sent it", async () => {
    const { agent, workspace } = await agentWorld(installation);
    const callers = [await workspace.agent('other'), await (await installation.workspace()).agent(), agent];
    const sockets = callers.map((caller) => caller.connect());
    for (const socket of sockets) onTestFinished(socket.close);
    const inputs = [stalledAsk(), LOOK];
    const named = 'mutation ($inputs: [JSON]!) { evaluateActions(inputs: $inputs, name: "mine") { index } }';
    void sockets[2].request(named, { inputs });
    await expect.poll(() => receiptsOf(workspace)).toHaveLength(1);
    expect((await agent.request(named, { inputs })).code).toBe('BAD_USER_INPUT');

    const follow = (socket) => socket.subscribe(`subscription { earlyGateResults(name: "mine") ${RESULT} }`);
    const foreign = sockets.slice(0, 2).map(follow);
    const roundTrip = () => Promise.all(sockets.map((socket) => socket.request('{ __typename }')));
    await roundTrip();
    expect(await follow(sockets[2]).next()).toMatchObject([{ index: 1, verdict: { outcome: 'ALLOW' } }]);
    await roundTrip();
    expect(foreign.flatMap(({ answers }) => answers)).toEqual([]);
  });
});

test('a subscriber that comes before its list hears of it', async () => {
  const socket = (await agentWorld(installation)).agent.connect();
  onTestFinished(socket.close);
  const early = socket.subscribe('subscription { earlyGateResults(name: "next") { index } }');
  await socket.request('{ __typename }');
  const inputs = [stalledAsk(), LOOK];
  void socket.request(
    'mutation ($inputs: [JSON]!) { evaluateActions(inputs: $inputs, name: "next") { index } }',
    { inputs },
  );
  expect(await early.next()).toEqual([{ index: 1 }]);
});

describe('the SDK', () => {
  const search = (cost) => ({ tool: 'search', payload: {}, cost });
  const keyed = (payload) => ({ tool: 'look_up', payload, idempotencyKey: 'once' });
  const deploy = { tool: 'deploy', payload: { version: 7 } };
  const ASKS = [
    [LOOK, 'ALLOW'],
    [LOOK, 'ALLOW'],
    [search(3), 'ALLOW'],
    [search(3), 'REFUSE'],
    [search(2), 'ALLOW'],
    [keyed(1), 'ALLOW'],
    [keyed(1), 'DUPLICATE'],
    [keyed(2), 'BAD_USER_INPUT'],
    [deploy, 'HOLD'],
    [deploy, 'HOLD'],
    [{ ...LOOK, session: { id: 'a session' } }, 'ALLOW'],
    [{ tool: 'unheard_of', payload: {} }, 'REFUSE'],
    [{ ...LOOK, cost: 1.5 }, 'BAD_USER_INPUT'],
    [{ ...LOOK, payload: { big: 1n } }, 'BAD_USER_INPUT'],
  ];

  test('asks have the same results joined as alone, also once approved and when paused', async () => {
    const messages = watchMessages();
    async function play(sendAll) {
      const { handrail, owner, workspace, holds } = await cappedWorld();
      const ask = (input) => handrail.evaluate(input).catch(({ code }) => ({ outcome: code }));
      const inputs = ASKS.map(([input]) => input);
      const first = await sendAll(inputs, ask);
      const held = await holds();
      await owner.approve(held[0]);
      const approved = await sendAll([deploy, deploy], ask);
      await owner.pause();
      const paused = await sendAll([LOOK, search(0), { ...deploy, payload: 8 }], ask);
      const outcomes = [...first, ...approved, ...paused].map(({ outcome }) => outcome);
      const whole = JSON.stringify([first, paused], (key, value) =>
        ['id', 'actionId', 'reviewUrl'].includes(key) ? typeof value : value,
      );
      return { outcomes, whole, holds: held.length, receipts: await receiptsOf(workspace) };
    }
    const joined = await play((inputs, ask) => Promise.all(inputs.map(ask)));
    expect(messages()).toEqual([ASKS.length - 1, 2, 3]);
    const alone = await play(async (inputs, ask) => {
      const answers = [];
      for (const input of inputs) answers.push(await ask(input));
      return answers;
    });
    expect(new Set(messages().slice(3))).toEqual(new Set(['alone']));

    const later = ['CLAIMED', 'HOLD', 'REFUSE', 'REFUSE', 'REFUSE'];
    expect(alone).toMatchObject({ outcomes: [...ASKS.map(([, outcome]) => outcome), ...later], holds: 1 });
    // Either of two concurrent asks may win the one claim.
    const inAnyOrder = (played) => ({ ...played, outcomes: played.outcomes.toSorted() });
    expect(inAnyOrder(joined)).toEqual(inAnyOrder(alone));
  });

  test('a large ask, a waiting one and one of another trace go alone, and a crowd goes in several lists', async () => {
    const messages = watchMessages();
    let trace;
    const { handrail } = await agentWorld(installation, { traceparent: () => trace });
    const asks = [{ ...LOOK, payload: 'x'.repeat(200_000) }, { ...LOOK, waitSeconds: 1 }, ...many(20)].map(
      (input) => handrail.evaluate(input),
    );
    trace = `00-${'1'.repeat(32)}-${'2'.repeat(16)}-01`;
    asks.push(handrail.evaluate(LOOK));
    expect(await told(asks)).toEqual(Array(23).fill('ALLOW'));
    expect(messages()).toEqual(['alone', 'alone', 16, 4, 'alone']);
  });

  test('an ask that waits for a contended cap holds up no other in its list', async () => {
    const { handrail, workspace } = await cappedWorld({ timeoutMs: 60_000 });
    const messages = watchMessages();
    const unlock = await lockCaps(workspace);
    const [slow, ...quick] = [search(1), LOOK, deploy, { ...LOOK, cost: -1 }].map((input) =>
      handrail.evaluate(input),
    );
    const heard = vi.fn();
    void slow.then(heard);
    expect(await told(quick)).toEqual(['ALLOW', 'HOLD', 'BAD_USER_INPUT']);
    expect(heard).not.toHaveBeenCalled();
    await unlock();
    expect(await told([slow])).toEqual(['ALLOW']);
    expect(messages()).toEqual([4]);
  });

  test('a connection that is lost mid-list fails only what is unanswered, and nothing is sent again', async () => {
    const { handrail, workspace } = await cappedWorld({ timeoutMs: 60_000 });
    const messages = watchMessages();
    const unlock = await lockCaps(workspace);
    const asks = [search(1), LOOK].map((input) => handrail.evaluate(input));
    await asks[1];
    const { calls, contexts } = WebSocket.prototype.send.mock;
    contexts[calls.findIndex(([text]) => text.includes('evaluateActions'))].terminate();
    expect(await told(asks)).toEqual(['UNREACHABLE', 'ALLOW']);
    await unlock();
    expect(await told([handrail.evaluate(LOOK)])).toEqual(['ALLOW']);
    expect(messages()).toEqual([2, 'alone']);
  });
});
