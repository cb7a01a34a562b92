import { once } from 'node:events';
import { Client, post, signIn, useHandrail, VERDICT } from '@handrail/testing';
import { Client as PgClient } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';

const handrail = useHandrail({ replicas: 2, workers: 0 });
const PAUSE = 'mutation { pauseWorkspace { paused } }';
const PAUSE_CHANGED = 'subscription { pauseChanged { paused } }';

async function subscribed(caller) {
  const socket = caller.at(handrail.replicas[1]).connect();
  onTestFinished(socket.close);
  const changes = socket.subscribe(PAUSE_CHANGED);
  expect(await changes.next()).toEqual({ paused: false });
  return { ...socket, changes };
}

test("a cookie's mutation must be a JSON POST from an allowed origin", async () => {
  const { owner } = await handrail.workspace();
  const { headers } = owner;
  const url = `${handrail.url}/graphql`;
  const body = JSON.stringify({ query: PAUSE });

  expect(
    (await new Client(handrail.url, { ...headers, origin: 'https://elsewhere.example' }).request(PAUSE)).code,
  ).toBe('FORBIDDEN');
  for (const type of ['text/plain', 'application/x-www-form-urlencoded']) {
    expect(
      (await fetch(url, { method: 'POST', body, headers: { ...headers, 'content-type': type } })).status,
    ).toBe(400);
  }
  const asGet = await fetch(`${url}?query=${encodeURIComponent(PAUSE)}`, {
    headers: { ...headers, 'apollo-require-preflight': '1' },
  });
  expect(asGet.status).toBe(405);
  expect(await owner.gql('{ pause { paused } }')).toEqual({ paused: false });

  const fromLocalhost = new Client(handrail.url, {
    ...headers,
    origin: handrail.url.replace('127.0.0.1', 'localhost'),
  });
  expect(await fromLocalhost.gql(PAUSE)).toEqual({ paused: true });
});

test('on a socket a cookie may only subscribe, and only from an allowed origin', async () => {
  const { owner } = await handrail.workspace();
  const socket = await subscribed(owner);
  expect((await socket.request(PAUSE)).code).toBe('FORBIDDEN');
  expect((await socket.request('{ pause { paused } }')).code).toBe('FORBIDDEN');
  expect(await owner.connect('https://elsewhere.example').closed).toBe(4403);
  expect(await owner.connect('').closed).toBe(4403);

  await owner.pause();
  expect(await socket.changes.next()).toEqual({ paused: true });
});

test('revoking a key ends it on every replica and closes its sockets', async () => {
  const workspace = await handrail.workspace();
  const agent = await workspace.agent();
  const socket = await subscribed(agent);
  await workspace.owner.gql(`mutation { revokeGateKey(id: "${agent.keyId}") }`);

  expect(await socket.closed).toBe(4403);
  for (const replica of handrail.replicas) {
    expect(await agent.at(replica).request('{ pause { paused } }')).toMatchObject({
      status: 401,
      code: 'UNAUTHENTICATED',
    });
  }
});

test("signing out closes that session's sockets and no other's", async () => {
  const workspace = await handrail.workspace();
  const member = await workspace.invite('MEMBER');
  const otherBrowser = await subscribed(await signIn(handrail.url, member.account));
  const socket = await subscribed(member);

  expect((await post(`${handrail.url}/api/auth/sign-out`, {}, member.headers)).status).toBe(200);
  expect(await socket.closed).toBe(4403);
  await workspace.owner.pause();
  expect(await otherBrowser.changes.next()).toEqual({ paused: true });
});

test('removing a member closes their sockets and their view', async () => {
  const workspace = await handrail.workspace();
  const member = await workspace.invite('MEMBER');
  const socket = await subscribed(member);
  const { id } = await member.gql('{ safetyViewer { id } }');

  await workspace.owner.gql(`mutation { removeSafetyMember(id: "${id}") }`);
  expect(await socket.closed).toBe(4403);
  expect((await member.request('{ pause { paused } }')).code).toBe('NOT_FOUND');
});

test('a malformed request is told what is wrong without its values being repeated', async () => {
  const agent = await (await handrail.workspace()).agent();
  const socket = agent.connect();
  onTestFinished(socket.close);
  const ask = 'mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome } }';

  for (const transport of [agent, socket]) {
    expect((await transport.request('{ pause {')).code).toBe('GRAPHQL_PARSE_FAILED');
    expect((await transport.request('{ nothing }')).code).toBe('GRAPHQL_VALIDATION_FAILED');
    const { code, errors } = await transport.request(ask, { input: { payload: { token: 'private-value' } } });
    expect(code).toBe('BAD_USER_INPUT');
    expect(errors[0].message).toContain('"tool"');
    expect(JSON.stringify(errors)).not.toContain('private-value');
  }
});

test('a query may have 2,000 tokens and 2,000 comments, and no more of either', async () => {
  const agent = await (await handrail.workspace()).agent();
  const socket = agent.connect();
  onTestFinished(socket.close);
  const commented = (count) => `${'#\n'.repeat(count)}{ __typename }`;

  for (const transport of [agent, socket]) {
    expect((await transport.request(commented(2000))).data).toEqual({ __typename: 'Query' });
    for (const [query, limit] of [
      [commented(2001), '2000 comments'],
      [`{ ${'a '.repeat(1999)} }`, '2000 tokens'],
    ]) {
      const { code, errors } = await transport.request(query);
      expect([code, errors[0].message]).toEqual(['GRAPHQL_PARSE_FAILED', expect.stringContaining(limit)]);
    }
  }
});

test('a fault inside Handrail reaches the caller without SQL or a stack', async () => {
  const { owner } = await handrail.workspace();
  await handrail.sql('alter table gate_key rename to elsewhere');
  const { errors } = await owner
    .request('{ gateKeys { id } }')
    .finally(() => handrail.sql('alter table elsewhere rename to gate_key'));
  expect(errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
  expect(JSON.stringify(errors)).not.toMatch(/gate_key|select|\.ts/);
});

test('a call that queues too long for a connection is told to try again', async () => {
  const { owner, agent: issueAgent } = await handrail.workspace();
  const agent = await issueAgent();
  await owner.pause();
  const { patience } = handrail.replicas[0].services.platform.database.lanes;
  const { ms } = patience;
  onTestFinished(() => void Object.assign(patience, { ms }));
  // Starts under a pause take turns to count themselves on its row.
  const blocker = new PgClient(handrail.databaseUrl);
  await blocker.connect();
  await blocker.query('begin; select from pause for update');
  patience.ms = 300;
  const starts = Array.from({ length: 20 }, (_, index) =>
    agent.startRun(`run-${index}`).catch((error) => error),
  );
  const first = await Promise.race(starts).finally(() => blocker.end());
  await Promise.all(starts);
  expect(first).toMatchObject({ code: 'SAFE_MODE', message: expect.stringContaining('overloaded') });
});

test('an operation that is sent often is answered and refused the same way each time', async () => {
  const workspace = await handrail.workspace();
  await workspace.owner.classify('deploy', 'PUBLISH_EXTERNAL');
  const socket = (await workspace.agent()).connect();
  onTestFinished(socket.close);
  const ask = (input) =>
    socket.request(`mutation Frequent($input: GateInput!) { evaluateAction(input: $input) { ${VERDICT} } }`, {
      input,
    });
  const inputs = [
    { tool: 'deploy', payload: { list: [1, null, { a: 'b' }] }, dependsOn: [{ kind: 'RECORD', key: 'a' }] },
    { tool: 'deploy', payload: {}, cost: -1 },
    { tool: 'deploy', payload: {}, cost: 1.5 },
    { tool: 'deploy', payload: {}, cost: 'private-value' },
    { payload: { token: 'private-value' } },
    { tool: 'deploy', payload: { token: 'private-value' }, approved: true },
  ];
  const round = async () => {
    const answers = await Promise.all(inputs.map(ask));
    expect(JSON.stringify(answers.slice(4))).not.toContain('private-value');
    return answers.map(({ data, code }) => code ?? data);
  };
  const first = await round();
  expect(first.slice(1)).toEqual(Array(5).fill('BAD_USER_INPUT'));
  for (let count = 0; count < 6; count++) expect(await round()).toEqual(first);

  const fields = `failing: evaluateAction(input: { tool: "deploy", payload: 1, cost: -1 }) { outcome }
    evaluateAction(input: { tool: "deploy", payload: "after a failure" }) { outcome }`;
  for (const query of [`mutation { ${fields} }`, `mutation { ... on Mutation { ${fields} } }`])
    for (let count = 0; count < 25; count++) expect((await socket.request(query)).data).toBeNull();
  expect(await workspace.owner.gql('{ safetyOverview { waiting } }')).toEqual({ waiting: 1 });
});

test('a subscriber that stops reading is dropped, not buffered for', async () => {
  const workspace = await handrail.workspace();
  await workspace.owner.classify('deploy', 'PUBLISH_EXTERNAL');
  const agent = await workspace.agent();
  const { heldAction } = await agent.ask('deploy', 'x'.repeat(4 * 1024 * 1024));

  const socket = new WebSocket(`${handrail.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: agent.headers }));
  await once(socket, 'message');
  socket.pause();
  const closed = once(socket, 'close');
  let received = 0;
  socket.on('message', () => received++);
  const query = `subscription { heldActionChanged(id: "${heldAction.id}") { payload } }`;
  for (let id = 0; id < 20; id++)
    socket.send(JSON.stringify({ type: 'subscribe', id: String(id), payload: { query } }));
  // Unasked pongs keep the ping's time-out out of this, and a write is how a paused socket learns that it was cut.
  const pongs = setInterval(() => socket.pong(), 50);
  onTestFinished(() => clearInterval(pongs));

  expect((await closed)[0]).toBe(1006);
  expect(received).toBeLessThan(20);
});

test.for([
  ['messages', (socket, done) => socket.send('{"type":"ping"}', done)],
  ['frames', (socket, done) => socket.ping('', true, done)],
])('pings are answered, until their sender leaves too many pongs unread: %s', async ([, ping]) => {
  const agent = await (await handrail.workspace()).agent();
  const socket = new WebSocket(`${handrail.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: agent.headers }));
  await once(socket, 'message');
  ping(socket);
  await Promise.race([once(socket, 'pong'), once(socket, 'message')]);

  socket.on('error', () => {}).pause();
  const closed = once(socket, 'close').catch(() => [1006]);
  // These fill the kernel's buffers with less than the limit, so that what follows has to wait in the server.
  const filler = JSON.stringify({ type: 'ping', payload: { text: 'x'.repeat(30_000) } });
  for (let count = 0; count < 1000; count++) await new Promise((done) => socket.send(filler, done));
  // Unasked pongs keep the server's own ping's time-out out of this.
  const pongs = setInterval(() => socket.pong(), 50);
  onTestFinished(() => clearInterval(pongs));
  // The pongs' bytes alone would stay within the limit.
  for (let count = 0; count < 66_000; count++) ping(socket, () => {});
  expect((await closed)[0]).toBe(1006);
});

test("parsed queries count among a key's bytes in flight, and one that is shared counts once", async () => {
  const agent = await (await handrail.workspace()).agent();
  const socket = agent.connect();
  onTestFinished(socket.close);
  const comments = '#\n'.repeat(2000);
  const watch = (name) => socket.request(`subscription ${name} { safeModeChanged { active } }${comments}`);
  const refusals = async (nameOf) =>
    (await Promise.all(Array.from({ length: 80 }, (_, index) => watch(nameOf(index))))).flatMap(
      ({ code }) => code ?? [],
    );

  expect(await refusals(() => 'Same')).toEqual([]);
  expect(new Set(await refusals((index) => `Other${index}`))).toEqual(new Set(['RATE_LIMITED']));
  const overHttp = () => agent.request(`{ __typename }${comments}`);
  expect(await overHttp()).toMatchObject({ status: 429, code: 'RATE_LIMITED' });
  await socket.close();
  await expect.poll(async () => (await overHttp()).status).toBe(200);
});

test('a cancelled operation counts against its socket until it has ended', async () => {
  const agent = await (await handrail.workspace()).agent();
  const socket = agent.connect();
  onTestFinished(socket.close);
  await socket.request('{ pause { paused } }');
  const blocker = new PgClient(handrail.databaseUrl);
  await blocker.connect();
  await blocker.query('begin; lock held_action');
  const slow = Array.from({ length: 500 }, () =>
    socket.subscribe(`{ heldAction(id: "${agent.keyId}") { id } }`),
  );
  // Answered after all of those have been sent.
  await socket.request('{ safeMode { active } }');
  for (const { cancel } of slow) cancel();
  const { code } = await socket.request('{ safeMode { active } }').finally(() => blocker.end());
  expect(code).toBe('LIMIT_EXCEEDED');
  await expect.poll(async () => (await socket.request('{ safeMode { active } }')).code).toBeUndefined();
});

test('shutting down answers the calls in flight, on HTTP and on a socket', async () => {
  const replica = await handrail.startReplica();
  const workspace = await handrail.workspace();
  await workspace.owner.classify('deploy', 'PUBLISH_EXTERNAL');
  const agent = (await workspace.agent()).at(replica);
  const socket = agent.connect();
  const waiting =
    'mutation ($payload: JSON!) { evaluateAction(input: { tool: "deploy", payload: $payload, waitSeconds: 50 }) { outcome } }';
  const calls = [agent.request(waiting, { payload: 1 }), socket.request(waiting, { payload: 2 })];
  await expect.poll(() => workspace.owner.gql('{ safetyOverview { waiting } }')).toEqual({ waiting: 2 });

  await replica.close();
  for (const { data } of await Promise.all(calls)) expect(data.evaluateAction.outcome).toBe('HOLD');
  expect(await socket.closed).toBe(1001);
}, 30_000);

test('an ask over HTTP gets the same answer and status each time, with or without extensions', async () => {
  const workspace = await handrail.workspace();
  const { headers } = await workspace.agent();
  const reader = await workspace.issueKey('LADDER_READ');
  const query = `mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome reason } }`;
  async function answer(caller, body) {
    const response = await post(`${handrail.url}/graphql`, body, caller);
    return { status: response.status, body: await response.json() };
  }
  const cases = [
    [headers, { tool: 'files.read', payload: {} }, 200],
    [headers, { tool: ' ', payload: {} }, 200],
    [headers, { tool: 7 }, 400],
    [headers, undefined, 400],
    [reader.headers, { tool: 'files.read', payload: {} }, 200],
    [{ authorization: 'Bearer unknown' }, { tool: 'files.read', payload: {} }, 401],
  ];
  for (const [caller, input, status] of cases) {
    const plain = await answer(caller, { query, variables: { input } });
    expect(plain.status).toBe(status);
    expect(await answer(caller, { query, variables: { input }, extensions: {} })).toEqual(plain);
  }
});

test('a variable inside a written-out payload is judged, however often the query is sent', async () => {
  const workspace = await handrail.workspace();
  await workspace.owner.classify('notify', 'MESSAGE_INTERNAL');
  await workspace.owner.gql(`mutation { setSafetyRule(input: { name: "Inside only", kind: RECIPIENT_DOMAINS,
    effect: REFUSE, tools: "notify", field: "to", values: ["example.com"] }) { id } }`);
  const agent = await workspace.agent();
  const socket = agent.connect();
  onTestFinished(socket.close);
  const ask = `mutation ($cc: String) {
    evaluateAction(input: { tool: "notify", payload: { to: "team@example.com", cc: $cc } }) { outcome } }`;
  for (let run = 0; run < 30; run++) {
    for (const transport of [agent, socket]) {
      const outcome = async (cc) => (await transport.request(ask, { cc })).data.evaluateAction.outcome;
      expect([await outcome('other@example.com'), await outcome('other@example.org')]).toEqual([
        'ALLOW',
        'REFUSE',
      ]);
    }
  }
});
