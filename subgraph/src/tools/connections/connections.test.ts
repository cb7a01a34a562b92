import {
  mcpAdmin,
  SIGNING_SECRET,
  startMcpServer,
  startSmtpReceiver,
  startWebhookReceiver,
  useHandrail,
} from '@handrail/testing';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const CONNECTION =
  'id name destination tools { name } credentials { name mask savedAt lastUsedAt lastUsedByRunId }';
const EMAIL = { to: 'customer@example.org', subject: 'Hello', body: 'Hello' };

async function setUp(startReceiver) {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  return {
    ...workspace,
    receiver,
    agent: await workspace.agent(),
    connections: () => owner.gql(`{ toolConnections { ${CONNECTION} } }`),
    update: (kind, id, input, confirmLoss?) =>
      owner.gql(
        `mutation ($id: ID!, $input: ${kind}ConnectionInput!, $confirmLoss: ConnectionLossInput) {
          update${kind}Connection(id: $id, input: $input, confirmLoss: $confirmLoss) { ${CONNECTION} idempotent } }`,
        { id, input, confirmLoss },
      ),
    settings: (id, as = owner) =>
      as.gql(`{ toolConnectionSettings(id: "${id}") {
        url shared host port security from username values { name value masked markedSecret } } }`),
    mark: (id, place, name, secret, value?) =>
      owner.gql(
        `mutation ($value: String) { markConnectionValue(
          connectionId: "${id}", place: ${place}, name: "${name}", secret: ${secret}, value: $value) { id } }`,
        { value },
      ),
  };
}

test('a credential shows a fixed mask and its last use, and a new value starts afresh', async () => {
  const { owner, agent, receiver, connectWebhook, connections } = await setUp(startWebhookReceiver);
  const id = await connectWebhook(receiver, { note: 'WRITE_INTERNAL' });
  const credential = async () => (await connections())[0].credentials[0];
  expect(await credential()).toMatchObject({ name: 'signingSecret', mask: '••••••••', lastUsedAt: null });
  await agent.startRun('run');
  await agent.invoke('note', {}, { runId: 'run' });
  expect(await credential()).toMatchObject({ lastUsedAt: expect.any(String), lastUsedByRunId: 'run' });

  const next = `whsec_${Buffer.from('another secret, of another length').toString('base64')}`;
  await owner.gql(
    `mutation { setConnectionCredential(connectionId: "${id}", name: "signingSecret", value: "${next}") { id } }`,
  );
  expect(await credential()).toMatchObject({ mask: '••••••••', lastUsedAt: null, lastUsedByRunId: null });
  await agent.invoke('note');
  const { rawBody, headers } = receiver.requests[1];
  expect(new Webhook(next).verify(rawBody, headers).data.tool).toBe('note');

  await owner.gql(
    `mutation { removeConnectionCredential(connectionId: "${id}", name: "signingSecret") { id } }`,
  );
  expect((await agent.invoke('note')).error).toContain('no signing secret');
  expect(receiver.requests).toHaveLength(2);
});

test('no secret is in a result, a destination, the activity or the tables', async () => {
  const inPath = 'q8w2n5v7c1x4z9m3b6k0j2h5';
  const echoed = `${SIGNING_SECRET} for ${inPath} and in-the-query`;
  const echo = () => startWebhookReceiver(() => ({ body: { echoed } }));
  const { owner, agent, receiver, connectWebhook, connections } = await setUp(echo);
  const token = `ghp_${'a1B2c3'.repeat(6)}`;
  await connectWebhook(
    { url: `${receiver.url}hooks/${token}/${inPath}?key=in-the-query` },
    { note: 'WRITE_INTERNAL' },
  );
  const verdict = await agent.invoke('note');
  expect(verdict).toMatchObject({ outcome: 'PERFORMED', result: { echoed: expect.any(String) } });
  const visible = JSON.stringify([
    verdict,
    await connections(),
    await owner.gql('{ safetyActivity { items { summary before after } } }'),
    await handrail.sql('select * from tool_connection c join connection_credential on c.id = connection_id'),
  ]);
  expect(visible).toContain(`${receiver.url}hooks/`);
  for (const secret of [SIGNING_SECRET.slice(6), token, inPath, 'in-the-query'])
    expect(visible).not.toContain(secret);
});

test('a mail connection keeps what an edit leaves out, and asks before it loses anything', async () => {
  const { owner, agent, receiver, connectSmtp, update, settings } = await setUp(startSmtpReceiver);
  const id = await connectSmtp(receiver, { username: 'agents', password: 'a mail password' });
  const { heldAction } = await agent.invoke('mail__send_email', EMAIL);
  const before = await settings(id);
  expect(before).toMatchObject({ port: receiver.port, security: 'NONE', username: 'agents' });

  const kept = { name: 'Outbox', tools: [{ name: 'mail__send_email' }], credentials: [{ name: 'password' }] };
  expect(await update('Smtp', id, { name: 'Outbox' })).toMatchObject(kept);
  for (const [change, count] of [
    [{ host: 'localhost' }, '1 credential and discard 1 open held action.'],
    [{ host: 'localhost', password: 'typed again' }, '0 credentials and discard 1 open'],
    [{ from: 'other@example.com' }, '0 credentials and discard 1 open'],
    [{ username: '' }, '1 credential and discard 0 open'],
  ])
    await expect(update('Smtp', id, change)).rejects.toMatchObject({
      code: 'CONFIRMATION_REQUIRED',
      message: expect.stringContaining(count),
    });
  expect(await settings(id)).toEqual(before);
  expect((await owner.hold(heldAction.id)).state).toBe('WAITING');

  await agent.invoke('mail__send_email', { ...EMAIL, subject: 'Asked since the count' });
  const move = (heldActions) => update('Smtp', id, { host: 'localhost' }, { credentials: 1, heldActions });
  await expect(move(1)).rejects.toThrow('2 open held actions');
  expect((await move(2)).credentials).toEqual([]);
  expect(await owner.hold(heldAction.id)).toMatchObject({
    state: 'DISCARDED',
    error: expect.stringContaining('pointed somewhere else'),
  });
});

test('port 465 means TLS, a login needs encryption to leave the machine, and a key as user stays hidden', async () => {
  const { receiver, connectSmtp, update, settings } = await setUp(startSmtpReceiver);
  const id = await connectSmtp(receiver, { port: 465, security: undefined });
  expect((await settings(id)).security).toBe('TLS');
  await update('Smtp', id, { port: 587 });
  expect((await settings(id)).security).toBe('STARTTLS');
  const login = { host: 'mail.example.com', security: 'NONE', username: 'agents', password: 'a password' };
  await expect(update('Smtp', id, login)).rejects.toThrow('never sent unencrypted');

  const token = '6f1c2a9e-41b7-4d0a-9c55-0e8d7b3a21f4';
  await update('Smtp', id, { username: token, password: token });
  expect((await settings(id)).username).toBe('…');
  expect((await update('Smtp', id, { username: '…' })).credentials).toHaveLength(1);
  await expect(update('Smtp', id, { host: 'localhost' })).rejects.toThrow('Type it in full');
});

test("a webhook's hidden address survives an edit, and is never carried elsewhere", async () => {
  const { invite, agent, receiver, connectWebhook, update, settings } = await setUp(startWebhookReceiver);
  const path = 'hooks/q8w2n5v7c1x4z9m3b6k0j2h5';
  const url = `${receiver.url}${path}?team=ops&code=tulip&bareword`;
  const id = await connectWebhook({ url }, { note: 'WRITE_INTERNAL' }, { idempotent: true });
  const { url: shown } = await settings(id);
  expect(shown).toBe(`${receiver.url}hooks/…?team=ops&code=…&…`);
  await expect(settings(id, await invite('APPROVER'))).rejects.toMatchObject({ code: 'FORBIDDEN' });

  for (const input of [{ name: 'Renamed' }, { url: shown }, { url: shown.replace('ops', 'dev') }]) {
    expect(await update('Webhook', id, input)).toMatchObject({ idempotent: true, credentials: [{}] });
    await agent.invoke('note', input);
  }
  expect(receiver.requests.map(({ route }) => route)).toEqual(
    ['ops', 'ops', 'dev'].map((team) => `POST /${path}?team=${team}&code=tulip&bareword`),
  );
  for (const moved of [shown.replace('127.0.0.1', 'localhost'), `${receiver.url}other?code=…`])
    await expect(update('Webhook', id, { url: moved })).rejects.toThrow('Type the address in full');
  await expect(update('Webhook', id, { url: `${receiver.url}hooks/…` })).rejects.toThrow('2 credentials');
});

test('an MCP connection keeps its key and headers, whose names ignore case', async () => {
  const { owner, agent, update, settings } = await setUp(startWebhookReceiver);
  const { url, calls } = await startMcpServer(['ping']);
  const headers = [
    { name: 'X-API-Key', value: 'the-first-key' },
    { name: 'X-Api-Version', value: '2024-06' },
    { name: 'X-Door', value: 'tulip' },
  ];
  const { id } = await mcpAdmin(owner).connect(
    { name: 'x', url: `${url}?key=abc`, headers },
    'READ_INTERNAL',
  );
  expect(await settings(id)).toMatchObject({
    shared: false,
    values: [{ value: null }, { value: '2024-06' }, { value: null }, { name: 'key', value: null }],
  });
  await update('Mcp', id, { shared: true });
  await update('Mcp', id, { name: 'X', headers: [{ name: 'x-api-key', value: 'the-second-key' }] });
  expect(await settings(id)).toMatchObject({ shared: true, url: `${url}?key=…` });
  await agent.invoke('x__ping');
  expect(calls[0].headers).toMatchObject({ 'x-api-key': 'the-second-key', 'x-door': 'tulip' });
  const twice = ['A', 'a'].map((name) => ({ name, value: 'b' }));
  await expect(update('Mcp', id, { headers: twice })).rejects.toThrow('given twice');
  const { credentials } = await owner.gql(
    `mutation { removeConnectionCredential(connectionId: "${id}", name: "X-DOOR") { credentials { name } } }`,
  );
  expect(credentials).toHaveLength(2);
});

test('an owner marks a value either way, and cannot read a credential back by marking it', async () => {
  const { owner, agent, update, settings, mark } = await setUp(startWebhookReceiver);
  const { url } = await startMcpServer(['echo'], ({ headers }) => ({
    content: [{ type: 'text', text: `${headers['x-team']} and ${headers['x-page-token']}` }],
  }));
  const headers = [
    { name: 'X-Page-Token', value: 'first-page-0001' },
    { name: 'X-Team', value: 'tulip' },
  ];
  const { id } = await mcpAdmin(owner).connect({ name: 'x', url, headers }, 'READ_INTERNAL');
  const echo = async (n) => (await agent.invoke('x__echo', { n })).result.content[0].text;
  const MASK = '[credential masked by Handrail]';
  expect(await echo(1)).toBe(`tulip and ${MASK}`);

  for (const guess of [undefined, 'a guess'])
    await expect(mark(id, 'HEADER', 'X-Page-Token', false, guess)).rejects.toThrow('type its value');
  await mark(id, 'HEADER', 'x-page-token', false, 'first-page-0001');
  await mark(id, 'HEADER', 'X-Team', true);
  await update('Mcp', id, { name: 'X' });
  expect(await echo(2)).toBe(`${MASK} and first-page-0001`);
  expect((await settings(id)).values).toMatchObject([
    { value: 'first-page-0001', masked: false, markedSecret: false },
    { value: null, masked: true, markedSecret: true },
  ]);

  await update('Mcp', id, { headers: [{ name: 'X-Page-Token', value: 'a-real-key-0002' }] });
  expect((await settings(id)).values[0]).toMatchObject({ value: null, masked: true, markedSecret: null });
});

test('pointing a tool elsewhere or removing its connection discards its open holds', async () => {
  const { owner, agent, receiver, connectWebhook, connections } = await setUp(startWebhookReceiver);
  const hold = async () => (await agent.invoke('deploy')).heldAction.id;
  await connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL' });
  const first = await hold();
  const id = await connectWebhook(receiver, {});
  const confirmLoss = { credentials: 0, heldActions: 1 };
  await owner.classify('deploy', 'PUBLISH_EXTERNAL', { connectionId: id, confirmLoss });
  expect((await owner.hold(first)).state).toBe('DISCARDED');
  const second = await hold();
  expect((await owner.hold(second)).state).toBe('WAITING');
  await owner.gql(`mutation { removeToolConnection(id: "${id}") }`);
  expect((await owner.hold(second)).state).toBe('DISCARDED');
  expect((await agent.invoke('deploy')).reason).toBe('UNCLASSIFIED_ACTION');
  expect(await connections()).toHaveLength(1);
});

test("a bad connection is not stored, and another workspace's cannot be used", async () => {
  const { owner, receiver, connectSmtp, connectWebhook, connections } = await setUp(startSmtpReceiver);
  const connectionId = await connectSmtp(receiver);
  const bad = { code: 'BAD_USER_INPUT' };
  for (const extra of [
    { name: 'MAIL' },
    { name: 'b', host: 'smtp://localhost' },
    { name: 'b', port: 0 },
    { name: 'b', password: 'no user' },
  ])
    await expect(connectSmtp(receiver, extra)).rejects.toMatchObject(bad);
  await expect(connectWebhook({ url: 'not a url' }, {})).rejects.toMatchObject(bad);
  await expect(connectWebhook({ url: handrail.url }, {}, { signingSecret: 'short' })).rejects.toMatchObject(
    bad,
  );
  await expect(owner.classify('send_*', 'MESSAGE_EXTERNAL', { connectionId })).rejects.toMatchObject(bad);
  expect(await connections()).toHaveLength(1);

  const { owner: stranger } = await handrail.workspace();
  await expect(stranger.classify('send', 'MESSAGE_EXTERNAL', { connectionId })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});
