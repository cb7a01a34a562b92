import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { stageHolds, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { sweep } from '../../maintenance/sweep.ts';
import { longSteps } from '../../platform/long-steps.ts';
import { MASK_MARKER } from '../../platform/secrets/secret-scanner.ts';
import { threadFor } from '../../platform/threads/payload-threads.ts';

const handrail = useHandrail({ workers: 0 });
const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;
const MIB = 1024 * 1024;

test('the digest is SHA-256 of the canonical envelope', async () => {
  const { hold } = await stageHolds(handrail);
  const canonical =
    '{"agentId":"agent","destination":null,"payload":{"args":["-l"],"command":"ls"},"tool":"shell","v":1}';
  const { digest } = await hold('shell', { command: 'ls', args: ['-l'] });
  expect(digest).toBe(createHash('sha256').update(canonical).digest('hex'));
});

test('invisible characters, U+0000, key order and __proto__ are delivered as they were sent', async () => {
  const { receiver, approved, work } = await stageHolds(handrail);
  const hidden = JSON.stringify(`\u202E\u200B\u{E0041}\u{E0100}\u001B\0e\u0301\r\n${'\u00A0'.repeat(500)}`);
  const sent = `{"z":${hidden},${hidden}:1,"__proto__":{"admin":true},"constructor":{"prototype":1},"toJSON":1,"a":[0.1,null]}`;
  const held = await approved('deploy', JSON.parse(sent));
  expect(JSON.stringify(held.payload)).toBe(sent);
  await work(held);
  expect(receiver.requests).toMatchObject([{ rawBody: expect.stringContaining(`"payload":${sent}}`) }]);
});

test.each([
  ['its ciphertext', "sealed_envelope = left(sealed_envelope, -8) || 'AAAAAAAA'", 'cannot decrypt'],
  ['its edit undone', 'sealed_envelope = sealed_original', 'digest'],
  ['its tool', "tool = 'destroy'", 'digest'],
])(
  'a hold altered after approval (%s) fails, undelivered, and is counted',
  async (_name, alteration, said) => {
    const { owner, hold, work, delivered } = await stageHolds(handrail);
    const mismatches = async () =>
      Number(
        /^handrail_\w*digest_mismatch\w* (\d+)/m.exec(
          await (await fetch(`${handrail.url}/metrics`)).text(),
        )[1],
      );
    const before = await mismatches();
    const held = await owner.approve(await hold('deploy', 'asked'), { editedPayload: 'approved' });
    await handrail.sql(`update held_action set ${alteration} where id = $1`, [held.id]);
    expect(await work(held)).toMatchObject({ state: 'FAILED', error: expect.stringContaining(said) });
    expect(delivered()).toEqual([]);
    await expect.poll(mismatches).toBe(before + 1);
  },
);

test('content that cannot be decrypted is told from content that was erased', async () => {
  const { agent, owner, hold, work } = await stageHolds(handrail, () => ({ body: 'done' }));
  const set = ({ id }, change) => handrail.sql(`update held_action set ${change} where id = $1`, [id]);
  const lostKey = (column) => `${column} = 'v1:000000000000:' || substr(${column}, 17)`;
  const FIELDS = 'payload decryptionProblem permissionOffer { obstacle { message } }';
  const read = ({ id }) => owner.gql(`{ heldAction(id: "${id}") { ${FIELDS} } }`);
  const said = expect.stringMatching(/cannot decrypt.*encryption key/);

  const waiting = await hold('deploy', 'one');
  expect(await read(waiting)).toMatchObject({ payload: 'one', decryptionProblem: null });
  await set(waiting, lostKey('sealed_envelope'));
  expect(await read(waiting)).toEqual({
    payload: null,
    decryptionProblem: said,
    permissionOffer: { obstacle: { message: said } },
  });
  await expect(owner.approve(waiting, { editedPayload: 'other' })).rejects.toThrow('cannot decrypt');
  await set(waiting, 'sealed_envelope = null, content_bytes = 0');
  expect(await read(waiting)).toMatchObject({ payload: null, decryptionProblem: null });

  const ran = await owner.approve(await hold('deploy', 'two'));
  await work(ran);
  await set(ran, lostKey('sealed_result'));
  expect(await read(ran)).toMatchObject({ payload: 'two', decryptionProblem: said });
  expect(await agent.ask('deploy', 'two')).toMatchObject({
    outcome: 'PERFORMED',
    result: null,
    message: said,
  });

  await owner.classify('pay', 'SPEND_COMMITMENT');
  await agent.ask('pay', { amount: 5 });
  const escalations = async () =>
    (await owner.gql('{ escalations { items { id payload decryptionProblem } } }')).items;
  const [request] = await escalations();
  expect(request).toMatchObject({ payload: { amount: 5 }, decryptionProblem: null });
  await handrail.sql(`update escalation set ${lostKey('sealed_payload')} where id = $1`, [request.id]);
  expect(await escalations()).toMatchObject([{ payload: null, decryptionProblem: said }]);
});

test('a credential or the mask marker is neither held nor edited in, and a result is masked', async () => {
  const { agent, owner, hold, work } = await stageHolds(handrail, () => ({ body: `use ${TOKEN}` }));
  const held = await hold('deploy');
  for (const [text, said] of [
    [TOKEN, 'env.token'],
    [`key = ${MASK_MARKER}`, 'masked'],
  ]) {
    const payload = { env: { token: text } };
    const verdict = await agent.ask('deploy', payload);
    expect(verdict).toMatchObject({ outcome: 'REFUSE', reason: 'POLICY_REFUSED', heldAction: null });
    expect(verdict.message).toContain(said);
    expect(verdict.message).not.toContain(TOKEN);
    await expect(owner.approve(held, { editedPayload: payload })).rejects.toThrow(said);
  }
  expect((await work(await owner.approve(held))).result).toBe(`use ${MASK_MARKER}`);
});

test('a number that would be rounded is refused with its path, on every way in', async () => {
  const { agent, owner, hold } = await stageHolds(handrail);
  const [LONG, said] = ['1.123456789012345678', 'ayload.amounts[0] is a number with too many digits'];
  const payload = { amounts: ['LONG'] };
  const write = (message) => JSON.stringify(message).replace('"LONG"', LONG);
  const send = async ({ headers }, message, path = 'graphql', accept = 'application/json') => {
    const options = { method: 'POST', headers: { ...headers, accept, 'content-type': 'application/json' } };
    return (await fetch(`${handrail.url}/${path}`, { ...options, body: write(message) })).text();
  };
  const ask = {
    query: 'mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome } }',
    variables: { input: { tool: 'deploy', payload } },
  };
  expect(await send(agent, ask)).toContain(said);
  expect(await send(agent, ask, 'graphql', 'application/graphql-response+json')).toContain(said);

  const literal = `mutation { evaluateAction(input: { tool: "deploy", payload: { amounts: [${LONG}] } }) { outcome } }`;
  await expect(agent.gql(literal)).rejects.toThrow(said);

  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'deploy', arguments: payload },
  };
  expect(await send(agent, call, 'mcp', 'application/json, text/event-stream')).toContain(said);

  const socket = new WebSocket(`${handrail.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  onTestFinished(() => socket.close());
  await once(socket, 'open');
  socket.send(write({ type: 'connection_init', payload: agent.headers }));
  await once(socket, 'message');
  socket.send(write({ type: 'subscribe', id: '1', payload: ask }));
  expect(String((await once(socket, 'message'))[0])).toContain(said);

  const { id, digest } = await hold('deploy');
  const query = `mutation ($payload: JSON) { approveHeldAction(id: "${id}", digest: "${digest}", editedPayload: $payload) { id } }`;
  expect(await send(owner, { query, variables: { payload } })).toContain(said);
  expect((await owner.gql('{ heldActions { items { id edited } } }')).items).toEqual([{ id, edited: false }]);
});

test('what JSON cannot carry is refused with its path', async () => {
  const { agent } = await stageHolds(handrail);
  for (const [payload, said] of [
    [{ ids: [1, 2 ** 53] }, 'payload.ids[1]'],
    [{ name: '\uD800' }, 'payload.name'],
    [JSON.parse(`${'['.repeat(65)}${']'.repeat(65)}`), '64 levels'],
    ['x'.repeat(8 * MIB), '8 MiB'],
  ]) {
    await expect(agent.ask('shell', payload)).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(said),
    });
  }
});

test('no table holds a payload, an edit, a result or the instructions as readable text', async () => {
  const { agent, owner, hold, work, raiseToAuto } = await stageHolds(handrail, () => ({
    body: 'private result',
  }));
  const held = await hold('deploy', 'private ask', {
    instructions: 'private prompt, with standing permission',
    dependsOn: [{ kind: 'RECORD', key: 'private record' }],
  });
  await work(await owner.approve(held, { editedPayload: 'private edit' }));
  await raiseToAuto();
  await agent.invoke('deploy', 'private call', { idempotencyKey: 'a visible key' });
  await expect.poll(() => agent.refusals()).toHaveLength(1);
  const [{ dump }] = await handrail.sql("select database_to_xml(true, false, '')::text as dump");
  expect(dump).toContain('a visible key');
  expect(dump.match(/private \w+/g)).toBeNull();
});

test('an agent has at most 1,000 holds waiting', async () => {
  const { agent, owner, workspace, hold } = await stageHolds(handrail);
  const first = await hold('shell', 'first');
  await handrail.sql(
    `insert into held_action select (jsonb_populate_record(h, jsonb_build_object('id', gen_random_uuid(), 'fingerprint', n))).*
     from held_action h, generate_series(1, 997) n where id = $1`,
    [first.id],
  );
  const verdicts = await Promise.all([1, 2, 3, 4].map((number) => agent.ask('shell', number)));
  expect(
    verdicts
      .map(({ reason }) => reason)
      .toSorted()
      .join(' '),
  ).toBe('CAP_REACHED CAP_REACHED RUNG_HELD RUNG_HELD');
  expect((await hold('shell', 'first')).id).toBe(first.id);
  expect((await (await workspace.agent('other')).ask('shell')).outcome).toBe('HOLD');
  await owner.reject(first);
  expect((await agent.ask('shell', 5)).outcome).toBe('HOLD');
});

test('a page ends at 32 MiB, and the limit is for one answer, not a whole subscription', async () => {
  const { agent } = await stageHolds(handrail);
  const socket = agent.connect();
  onTestFinished(socket.close);
  const changes = socket.subscribe('subscription { heldActionChanged { payload } }');
  await socket.request('{ safeMode { active } }');
  for (const letter of 'abcde') {
    const input = { tool: 'shell', payload: `${letter} `.repeat(3.5 * MIB) };
    const ask = 'mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome } }';
    expect(await agent.gql(ask, { input })).toEqual({ outcome: 'HOLD' });
    expect((await changes.next()).payload[0]).toBe(letter);
  }
  const page = async (after) => {
    const query = 'query ($after: String) { heldActions(after: $after) { items { payload } nextCursor } }';
    const { items, nextCursor } = await agent.gql(query, { after });
    return { letters: items.map(({ payload }) => payload[0]).join(''), nextCursor };
  };
  const first = await page();
  expect(first.letters).toBe('edcb');
  expect(await page(first.nextCursor)).toEqual({ letters: 'a', nextCursor: null });
  await expect(agent.gql('{ heldActions { items { payload again: payload } } }')).rejects.toThrow(/32 MiB/);

  // Answers that pass the limit only together take turns.
  const { items } = await agent.gql('{ heldActions(first: 1) { items { id } } }');
  const query = `{ heldAction(id: "${items[0].id}") { payload } }`;
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => socket.request(query)));
  expect(answers.map(({ data }) => data.heldAction.payload[0]).join('')).toBe('eeeee');
});

/** Sweeps 11 minutes later, with a quota so small that a few kilobytes pass it. */
async function sweepWithQuota({ id }, agentQuotaBytes) {
  const earlier = (table, time) =>
    handrail.sql(`update ${table} set ${time} = ${time} - interval '11 minutes' where workspace_id = $1`, [
      id,
    ]);
  await earlier('held_action', 'closed_at');
  await earlier('ask_key', 'created_at');
  const { platform } = handrail.replicas[0].services;
  await sweep({ ...platform, config: { ...platform.config, agentQuotaBytes } });
}

test('the quota never erases what ran on Auto, or what a person once approved', async () => {
  const { agent, owner, workspace, hold, approved } = await stageHolds(handrail);
  const long = (word) => `${word} `.repeat(500);
  const inSession = { session: { id: 'session' } };
  const untouched = await hold('shell', long('untouched'), inSession);
  const dependsOn = [{ kind: 'RECORD', key: 'row' }];
  const lapsed = await approved('shell', long('lapsed'), { ...inSession, dependsOn });
  const service = await workspace.issueKey('SERVICE');
  await service.gql('mutation { reportGateFacts(facts: [{ kind: RECORD, key: "row", value: "deleted" }]) }');
  await agent.gql('mutation { endAgentSession(id: "session") }');
  // This is the row of an action on Auto that a queue's worker has performed.
  const ran = await hold('shell', long('ran'));
  await handrail.sql(`update held_action set rung = 'AUTO', state = 'APPROVED' where id = $1`, [ran.id]);
  await owner.setRung('MACHINE_RUN', 'AUTO', { confirmName: 'Run commands' });
  await agent.complete(ran.id, (await agent.claim(ran.id)).claimToken, { result: 'done' });

  await sweepWithQuota(workspace, 1);
  const READ = 'query ($id: ID!) { heldAction(id: $id) { state decidedAt payload result } }';
  expect(await Promise.all([untouched, lapsed, ran].map(({ id }) => owner.gql(READ, { id })))).toEqual([
    { state: 'DISCARDED', decidedAt: null, payload: null, result: null },
    { state: 'DISCARDED', decidedAt: null, payload: long('lapsed'), result: null },
    { state: 'EXECUTED', decidedAt: null, payload: long('ran'), result: 'done' },
  ]);
});

test('results that are kept for repeats have a quota, and a key whose result is gone still runs nothing twice', async () => {
  const result = 'word '.repeat(600);
  const { agent, workspace, receiver, raiseToAuto } = await stageHolds(handrail, () => ({
    body: { result },
  }));
  await raiseToAuto();
  const invoke = (idempotencyKey) => agent.invoke('deploy', {}, { idempotencyKey });
  await invoke('old');
  const first = await invoke('new');
  await sweepWithQuota(workspace, 5000);
  expect(await invoke('old')).toMatchObject({ outcome: 'DUPLICATE' });
  expect(await invoke('new')).toMatchObject({ outcome: 'PERFORMED', result: first.result });
  expect(receiver.requests).toHaveLength(2);
});

/** Keeps the next call of a method waiting until it is released. */
function holdStep(object, method) {
  const original = object[method].bind(object);
  let arrive, release;
  const reached = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));
  const spy = vi.spyOn(object, method).mockImplementationOnce(async (...args) => {
    arrive();
    await released;
    return original(...args);
  });
  onTestFinished(() => spy.mockRestore());
  return { reached, release };
}

test("a reader's large payloads are fetched one at a time, so that those which wait take no memory", async () => {
  const { workspace, hold } = await stageHolds(handrail);
  const payload = 'some words '.repeat(15_000);
  const { id } = await hold('shell', payload);
  const { heldContent, heldActions } = handrail.replicas[0].services;
  const reader = { workspaceId: workspace.id, agentId: 'agent' };
  const held = await heldActions.find(reader, id);
  const steps = holdStep(longSteps, 'next');
  const reads = [1, 2].map(() => heldContent.read(held, 'envelope', reader));
  await steps.reached;
  await handrail.sql('update held_action set sealed_envelope = null where id = $1', [id]);
  steps.release();
  expect(await Promise.all(reads)).toEqual([payload, null]);
});

test('a pause does not wait while a large claim is checked, and stops it', async () => {
  const { agent, owner, workspace, approved } = await stageHolds(handrail);
  const payload = { command: 'some words '.repeat(15_000) };
  const { id } = await approved('shell', payload, { context: { cwd: '/app' } });
  const check = holdStep(threadFor(165_000), 'run');
  const claiming = agent.claim(id);
  await check.reached;
  await owner.pause();
  check.release();
  expect(await claiming).toMatchObject({ claimToken: null, message: expect.stringContaining('paused') });

  await owner.resume();
  await handrail.sql('update held_action set awaiting_release = false where id = $1', [id]);
  const { heldContent, heldActions } = handrail.replicas[0].services;
  const held = await heldActions.find({ workspaceId: workspace.id, agentId: null }, id);
  expect(await heldContent.checkAhead(held)).toMatchObject({ call: { payload } });
  const claims = await Promise.all([agent.claim(id), agent.claim(id)]);
  expect(claims.filter(({ claimToken }) => claimToken !== null)).toHaveLength(1);
});

test('a large action whose row is altered while it is checked does not run', async () => {
  const { receiver, approved, work } = await stageHolds(handrail);
  const held = await approved('deploy', 'some words '.repeat(15_000));
  const check = holdStep(threadFor(165_000), 'run');
  const working = work(held);
  await check.reached;
  await handrail.sql(`update held_action set destination = 'elsewhere' where id = $1`, [held.id]);
  check.release();
  expect(await working).toMatchObject({ state: 'FAILED', error: expect.stringContaining('digest') });
  expect(receiver.requests).toEqual([]);
});

test('a socket is not cut for a pong that lies unread behind its large messages', async () => {
  const { agent } = await stageHolds(handrail);
  const [intervals, timeouts, cleared] = ['setInterval', 'setTimeout', 'clearTimeout'].map((name) =>
    vi.spyOn(globalThis, name),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  const url = `${handrail.url.replace('http', 'ws')}/graphql`;
  const socket = new WebSocket(url, 'graphql-transport-ws', { autoPong: false });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: agent.headers }));
  await once(socket, 'message');
  const [ping] = intervals.mock.calls.findLast(([, ms]) => ms === 12_000);
  ping();
  const cut = timeouts.mock.results[timeouts.mock.calls.findLastIndex(([, ms]) => ms === 12_000)].value;
  const payload = { query: '{ __typename }', variables: { padding: 'x'.repeat(140_000) } };
  socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload }));
  await once(socket, 'message');
  expect(cleared.mock.calls.some(([timer]) => timer === cut)).toBe(true);
});
