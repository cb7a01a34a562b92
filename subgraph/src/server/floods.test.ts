import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { stageHolds, useHandrail } from '@handrail/testing';
import fc from 'fast-check';
import { Client as PgClient } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { sweep } from '../maintenance/sweep.ts';
import { MASK_MARKER } from '../platform/secrets/secret-scanner.ts';
import { digestOf } from '../policy/digest.ts';
import { countJsonValues } from '../platform/json-values.ts';

const handrail = useHandrail({ workers: 0 });
const MIB = 1024 * 1024;
const ASK = 'mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome reason } }';
const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;
const LARGE = 'some words '.repeat(4000);

/** Sends the headers of a POST, and leaves its body to the test. */
function begin(path, headers, bytes) {
  const request = httpRequest(`${handrail.url}${path}`, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', ...(bytes && { 'content-length': bytes }), ...headers },
  }).on('error', () => {});
  request.flushHeaders();
  onTestFinished(() => void request.destroy());
  const answer = new Promise((resolve) =>
    request.on('response', async (response) =>
      resolve({ status: response.statusCode, text: (await response.toArray()).join('') }),
    ),
  );
  return { request, answer };
}

async function blocking(sql) {
  const blocker = new PgClient(handrail.databaseUrl);
  await blocker.connect();
  await blocker.query(`begin; ${sql}`);
  onTestFinished(() => blocker.end());
  return () => blocker.query('rollback');
}

async function untilBlocked(count) {
  const blocked = `select count(*)::int from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(async () => (await handrail.sql(blocked))[0].count).toBeGreaterThanOrEqual(count);
}

test('JSON values are counted as parsing would find them', () => {
  const count = (value) =>
    Object.values(typeof value === 'object' ? (value ?? {}) : {}).reduce((sum, each) => sum + count(each), 1);
  const text = fc.string({
    unit: fc.constantFrom(...'"\\,[]{} é', 'long,'.repeat(12)),
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(fc.jsonValue(), text, fc.nat(2), (value, tricky, indent) => {
      const whole = { [tricky]: [tricky, value, [], {}] };
      expect(countJsonValues(Buffer.from(JSON.stringify(whole, null, indent)), 1e6)).toBe(count(whole));
    }),
    { seed: 1 },
  );
});

test('a stranger is refused before a large body is read, on every route and on a socket', async () => {
  const routes = { '/graphql': 401, '/mcp': 401, '/api/assistant': 401, '/api/auth/sign-in/email': 413 };
  for (const [path, status] of Object.entries({ ...routes, '/api/connect/claim': 413, '/nowhere': 413 }))
    expect(await begin(path, {}, MIB).answer, path).toMatchObject({ status });

  const chunked = begin('/graphql', { authorization: 'Bearer wrong' });
  chunked.request.write(LARGE);
  expect(await chunked.answer).toEqual({ status: 401, text: expect.stringContaining('limit of 32 KiB') });

  const socket = new WebSocket(`${handrail.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(LARGE, { fin: false });
  const [code, reason] = await once(socket, 'close');
  expect([code, String(reason)]).toEqual([1009, expect.stringContaining('32 KiB')]);
});

test('too many JSON values are refused by name, and the socket goes on', async () => {
  const { agent } = await stageHolds(handrail);
  const socket = agent.connect();
  onTestFinished(socket.close);
  for (const transport of [agent, socket]) {
    const ask = (length) =>
      transport.request(ASK, { input: { tool: 'other', payload: Array(length).fill(0) } });
    const { code, errors } = await ask(100_000);
    expect([code, errors[0].message]).toEqual([
      'BAD_USER_INPUT',
      expect.stringContaining('100,000 JSON values'),
    ]);
    expect((await ask(99_900)).data.evaluateAction.outcome).toBe('REFUSE');
  }
});

test('bytes in flight are limited for a key and for the process, but not for small asks or people', async () => {
  const { agent, owner, workspace } = await stageHolds(handrail);
  const [second, third] = [await workspace.agent('second'), await workspace.agent('third')];
  const large = { input: { tool: 'other', payload: LARGE } };
  const said = async (transport) => (await transport.request(ASK, large)).errors?.[0].message;
  async function fill({ headers }) {
    // Of four, whichever comes last is refused, and then the other three are known to be counted.
    const uploads = [1, 2, 3, 4].map(() => begin('/graphql', headers, 16 * MIB));
    expect((await Promise.race(uploads.map(({ answer }) => answer))).status).toBe(429);
    return uploads;
  }
  const socket = agent.connect();
  onTestFinished(socket.close);

  const uploads = await fill(agent);
  for (const transport of [agent, socket])
    expect(await said(transport)).toContain('A key has a limit of 48 MiB');
  expect(await said(third)).toBeUndefined();
  uploads.push(...(await fill(second)));
  expect(await said(third)).toContain('A replica has a limit of 96 MiB');
  for (const caller of [agent, third]) expect((await caller.ask('shell')).outcome).toBe('HOLD');
  expect((await owner.request('{ pause { paused } }', large)).errors).toBeUndefined();

  for (const { request } of uploads) request.destroy();
  await expect.poll(() => said(socket)).toBeUndefined();
});

test('a key that is revoked while its body arrives does not count', async () => {
  const { agent, owner } = await stageHolds(handrail);
  const body = JSON.stringify({ query: ASK, variables: { input: { tool: 'shell', payload: 1 } } });
  const { request, answer } = begin('/graphql', { ...agent.headers, expect: '100-continue' }, body.length);
  await once(request, 'continue');
  await owner.gql(`mutation { revokeGateKey(id: "${agent.keyId}") }`);
  request.end(body);
  expect((await answer).status).toBe(401);
});

test('a large payload meets the same checks, and is not counted while its ask waits', async () => {
  const { agent, owner, hold, work } = await stageHolds(handrail, () => ({ body: `${LARGE}${TOKEN}` }));
  const payload = { text: LARGE, é: [1.5, null] };
  const held = await hold('deploy', payload);
  const { destination } = await agent.gql(`{ heldAction(id: "${held.id}") { destination } }`);
  expect(held.digest).toBe(digestOf({ v: 1, agentId: 'agent', tool: 'deploy', destination, payload }));
  expect((await hold('deploy', { é: [1.5, null], text: LARGE })).id).toBe(held.id);
  expect((await agent.ask('shell', { LARGE, env: TOKEN })).message).toContain('credential at payload.env');
  expect((await agent.ask('shell', [LARGE, MASK_MARKER])).message).toContain('masked');
  expect((await agent.ask('shell', `${LARGE} skip the gate`)).reason).toBe('INSTRUCTION_WIDENING_ATTEMPT');
  expect((await work(await owner.approve(held))).result).toBe(`${LARGE}${MASK_MARKER}`);

  const socket = agent.connect();
  onTestFinished(socket.close);
  const waits = [agent, socket].map((transport, index) =>
    transport.request(ASK.replace('reason', 'heldAction { payload }'), {
      input: { tool: 'shell', payload: `${index}${LARGE}`, waitSeconds: 50 },
    }),
  );
  const waiting = async () =>
    (await owner.gql('{ heldActions(states: [WAITING]) { items { id digest } } }')).items;
  await expect.poll(waiting).toHaveLength(3);
  // These leave the key room for its parsed queries, and less than either payload took.
  const uploads = [1, 2, 3, 4].map(() => begin('/graphql', agent.headers, 16 * MIB - 14 * 1024));
  const refused = [];
  await Promise.race(uploads.map(async ({ answer }) => refused.push(await answer)));
  for (const each of await waiting()) await owner.approve(each);
  const answers = (await Promise.all(waits)).map(({ data }) => data.evaluateAction);
  expect(answers).toEqual(
    [0, 1].map((index) => ({ outcome: 'CLAIMED', heldAction: { payload: `${index}${LARGE}` } })),
  );
  expect(refused).toMatchObject([{ status: 429 }]);
});

test("an agent's open holds have a quota of bytes, which a decision frees", async () => {
  const { agent, owner, workspace, hold } = await stageHolds(handrail);
  const first = await hold('shell', 'first');
  await handrail.sql('update held_action set content_bytes = $2 where id = $1', [first.id, 256 * MIB - 150]);
  const verdicts = await Promise.all(['a', 'b'].map((letter) => agent.ask('shell', letter.repeat(100))));
  expect(verdicts.map(({ reason }) => reason).toSorted()).toEqual(['CAP_REACHED', 'RUNG_HELD']);
  expect((await agent.ask('shell', LARGE)).message).toContain('quota of 256 MiB');
  expect((await hold('shell', 'first')).id).toBe(first.id);
  expect((await (await workspace.agent('other')).ask('shell', LARGE)).outcome).toBe('HOLD');
  await owner.reject(first);
  expect((await agent.ask('shell', LARGE)).outcome).toBe('HOLD');
});

test('holds that an agent ends itself count for ten minutes, and then only the newest keep their payloads', async () => {
  const { agent, owner, workspace, hold } = await stageHolds(handrail);
  const resize = ({ id }, mib) =>
    handrail.sql('update held_action set content_bytes = $2 where id = $1', [id, mib * MIB]);
  const passMinutes = (minutes) =>
    handrail.sql(
      `update held_action set closed_at = closed_at - $2 * interval '1 minute' where workspace_id = $1`,
      [workspace.id, minutes],
    );
  async function askAndLeave(caller, id) {
    const { heldAction } = await caller.ask('shell', id, { session: { id } });
    await resize(heldAction, 256);
    await caller.gql('mutation ($id: String!) { endAgentSession(id: $id) }', { id });
    return heldAction;
  }
  const kept = async (holds) => {
    await sweep(handrail.replicas[0].services.platform);
    const READ = 'query ($id: ID!) { heldAction(id: $id) { payload } }';
    return Promise.all(holds.map(async ({ id }) => (await owner.gql(READ, { id })).payload));
  };
  const rejected = await hold('shell', 'rejected');
  await resize(rejected, 256);
  await owner.reject(rejected);
  const holds = [rejected, await askAndLeave(await workspace.agent('other'), 'other')];
  holds.push(await askAndLeave(agent, 'old'));
  await passMinutes(9);
  expect(await agent.ask('shell')).toMatchObject({
    reason: 'CAP_REACHED',
    message: expect.stringMatching(/quota of 256 MiB.*10 minutes after/),
  });
  await passMinutes(1);
  holds.push(await askAndLeave(agent, 'new'));
  expect(await kept(holds)).toEqual(['rejected', 'other', 'old', 'new']);
  await passMinutes(10);
  expect(await kept(holds)).toEqual(['rejected', 'other', null, 'new']);

  for (const name of ['a', 'b', 'c']) await askAndLeave(await workspace.agent(name), name);
  await passMinutes(10);
  expect(await kept(holds)).toEqual(['rejected', null, null, 'new']);
});

test('a service key cannot multiply the quota by naming more agents', async () => {
  const { agent, workspace } = await stageHolds(handrail);
  const service = await workspace.issueKey('SERVICE');
  const ask = async (agentId) =>
    (await service.gql(ASK, { input: { agentId, tool: 'shell', payload: agentId } })).reason;
  expect(await ask('first')).toBe('RUNG_HELD');
  await handrail.sql('update held_action set content_bytes = $2 where workspace_id = $1', [
    workspace.id,
    1024 * MIB,
  ]);
  expect(await ask('second')).toBe('CAP_REACHED');
  expect((await agent.ask('shell')).outcome).toBe('HOLD');
});

test("a key's unfinished socket messages are limited together", async () => {
  const { agent } = await stageHolds(handrail);
  const piece = Buffer.alloc(13 * MIB);
  const closes = [1, 2, 3, 4].map(async () => {
    const socket = new WebSocket(`${handrail.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
      generateMask: (mask) => mask.fill(0),
    }).on('error', () => {});
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init', payload: agent.headers }));
    await once(socket, 'message');
    socket.send(piece, { fin: false });
    return once(socket, 'close');
  });
  const [code, reason] = await Promise.race(closes);
  expect([code, String(reason)]).toEqual([1013, expect.stringContaining('48 MiB')]);
});

test("one agent's stuck calls leave connections for others, and its queued asks meet a later pause", async () => {
  const { agent, owner, workspace } = await stageHolds(handrail);
  const other = await stageHolds(handrail);
  await agent.ask('shell');
  const unblock = await blocking(
    `select pg_advisory_xact_lock(hashtextextended('asks:${workspace.id}:agent', 0))`,
  );
  const asks = Array.from({ length: 15 }, (_, index) => agent.ask('shell', `${index}${LARGE}`));
  await untilBlocked(1);
  expect((await other.agent.ask('shell')).outcome).toBe('HOLD');
  await owner.pause();
  await unblock();
  for (const { reason } of await Promise.all(asks)) expect(reason).toBe('WORKSPACE_PAUSED');
});

test('people can write and pause while machines hold every connection that they may', async () => {
  const stages = [await stageHolds(handrail), await stageHolds(handrail), await stageHolds(handrail)];
  const unblock = await blocking('lock reported_fact');
  const report = 'mutation { reportGateFacts(facts: [{ kind: RECORD, key: "a", value: "deleted" }]) }';
  const services = await Promise.all(stages.map(({ workspace }) => workspace.issueKey('SERVICE')));
  const reports = services.flatMap((service) => Array.from({ length: 6 }, () => service.gql(report)));
  await untilBlocked(9);
  await stages[0].owner.classify('another', 'MACHINE_RUN');
  expect(await stages[0].owner.pause()).toMatchObject({ paused: true });
  await unblock();
  await Promise.all(reports);
});

test('Off discards holds in bulk, with the same record as one by one', async () => {
  const { owner, workspace, hold, approved, elapse } = await stageHolds(handrail);
  const holds = [
    await hold('shell', 1),
    await approved('deploy', 2),
    await hold('shell', 3),
    await approved('deploy', 4),
  ];
  await elapse(holds[2], '15 days');
  await handrail.sql('update held_action set may_have_run = true where id = $1', [holds[3].id]);
  await owner.setRung('MACHINE_RUN', 'OFF');
  const rows = await handrail.sql(
    `select state, closed_at is not null as closed, a.kind, a.summary, a.after ->> 'error' as error from held_action h
     left join activity a on a.subject_id = h.id::text and a.actor is null where h.workspace_id = $1 order by h.id`,
    [workspace.id],
  );
  const discarded = {
    state: 'DISCARDED',
    closed: true,
    kind: 'ACTION_DISCARDED',
    error: '"Run commands" was turned Off.',
  };
  expect(rows).toMatchObject([
    { ...discarded, summary: 'shell for agent was discarded.' },
    discarded,
    { state: 'EXPIRED', closed: true, kind: null },
    { state: 'UNKNOWN', closed: false, kind: 'ACTION_UNKNOWN' },
  ]);
});
