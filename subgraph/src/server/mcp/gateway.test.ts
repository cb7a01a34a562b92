import {
  connectMcp,
  mcpAdmin,
  post,
  startMcpServer,
  startSmtpReceiver,
  startWebhookReceiver,
  textOf,
  useHandrail,
  verdictOf,
} from '@handrail/testing';
import { expect, onTestFinished, test, vi } from 'vitest';

const handrail = useHandrail();

async function stage(category = 'PUBLISH_EXTERNAL', answer?) {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const upstream = await startMcpServer(['deploy'], answer);
  const admin = mcpAdmin(owner);
  await admin.connect({ name: 'ci', url: upstream.url }, category);
  const holds = async () => (await owner.gql('{ heldActions { items { id digest state } } }')).items;
  return { workspace, owner, upstream, admin, holds, agent: await workspace.agent() };
}

test("a tool keeps its name when that holds one of the connection's secrets", async () => {
  const { owner } = await handrail.workspace();
  const upstream = await startMcpServer(['walnut55_query']);
  const { pinnedTools } = await mcpAdmin(owner).add({ name: 'db', url: `${upstream.url}?token=walnut55` });
  expect(pinnedTools).toMatchObject([
    { name: 'db__walnut55_query', offered: { description: expect.not.stringContaining('walnut55') } },
  ]);
});

test('only an agent key gets in, and no page of another site', async () => {
  const { workspace, owner, agent } = await stage();
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
  const status = async (headers) =>
    (await post(`${handrail.url}/mcp`, ping, { accept: 'application/json, text/event-stream', ...headers }))
      .status;
  expect(await status(agent.headers)).toBe(200);
  expect(await status({ ...agent.headers, origin: handrail.url })).toBe(200);
  expect(await status({ ...agent.headers, origin: 'https://example.com' })).toBe(403);
  expect(await status({ ...agent.headers, 'x-handrail-wait': 'soon' })).toBe(400);
  expect(await status((await workspace.issueKey('SERVICE')).headers)).toBe(403);
  expect(await status(owner.headers)).toBe(401);
  await owner.gql('mutation ($id: ID!) { revokeGateKey(id: $id) }', { id: agent.keyId });
  expect(await status(agent.headers)).toBe(401);
});

test.each(['2025-11-25', '2026-07-28'])(
  'a %s client that times out and retries gets one execution and its result',
  async (revision) => {
    const { owner, agent, upstream, holds } = await stage();
    const client = await connectMcp(agent, { revision, wait: 5 });
    const call = { name: 'ci__deploy', arguments: { version: 7 } };
    await expect(client.callTool(call, { timeout: 1000 })).rejects.toThrow(/timed out/);
    await expect.poll(holds).toHaveLength(1);
    await owner.approve((await holds())[0]);
    await owner.holdReaches((await holds())[0].id, 'EXECUTED');
    const retried = await client.callTool(call);
    expect(textOf(retried)).toMatch(/^deploy ran\nThis is a replay/);
    expect(verdictOf(retried)).toMatchObject({ outcome: 'PERFORMED', replayed: true });
    expect(await holds()).toMatchObject([{ state: 'EXECUTED' }]);
    expect(upstream.calls).toHaveLength(1);
  },
);

test('going back to an earlier version is asked again, and runs', async () => {
  const { owner, agent, upstream, holds } = await stage();
  const client = await connectMcp(agent, { wait: 30 });
  for (const [index, version] of [1, 2, 1].entries()) {
    const waiting = client.call('ci__deploy', { version });
    await expect.poll(holds).toHaveLength(index + 1);
    await owner.approve((await holds())[0]);
    expect(textOf(await waiting)).toBe('deploy ran');
  }
  expect(upstream.calls.map((call) => call.arguments.version)).toEqual([1, 2, 1]);
});

test('a waiting call gets the result of an edit, and is told of it', async () => {
  const { owner, agent, upstream, holds } = await stage();
  const waiting = (await connectMcp(agent, { wait: 30 })).call('ci__deploy', { version: 7 });
  await expect.poll(holds).toHaveLength(1);
  const [hold] = await holds();
  await owner.approve(hold, { editedPayload: { version: 8 } });
  expect(textOf(await waiting)).toMatch(/^deploy ran\n.*edited.*\{"version":8\}/);
  expect(upstream.calls).toMatchObject([
    { arguments: { version: 8 }, _meta: { 'handrail/idempotencyKey': hold.id } },
  ]);
});

test('the result of an edited call is given even if the edit cannot be read', async () => {
  const { owner, agent, holds } = await stage();
  const client = await connectMcp(agent);
  await client.call('ci__deploy', { version: 7 });
  const { id } = await owner.approve((await holds())[0], { editedPayload: { version: 8 } });
  await owner.holdReaches(id, 'EXECUTED');
  const reading = vi.spyOn(handrail.replicas[0].services.heldContent, 'read');
  onTestFinished(() => reading.mockRestore());
  reading.mockRejectedValue(new Error('The connection was lost.'));
  expect(textOf(await client.call('ci__deploy', { version: 7 }))).toMatch(
    /^deploy ran\n.*edited.*could not be read/,
  );
});

test('an agent cannot approve over MCP, and a rejection reaches it with the reason', async () => {
  const { owner, agent, upstream, holds } = await stage();
  const client = await connectMcp(agent);
  const call = () =>
    client.callTool({
      name: 'ci__deploy',
      arguments: { approved: true },
      _meta: { 'handrail/approved': true },
    });
  expect(verdictOf(await call()).outcome).toBe('HOLD');
  const [hold] = await holds();
  expect(verdictOf(await client.call('approveHeldAction', hold)).outcome).toBe('REFUSE');
  expect(await holds()).toEqual([hold]);
  expect(await owner.refusals()).toContainEqual(
    expect.objectContaining({ tool: 'approveHeldAction', outcome: 'REFUSE' }),
  );

  await owner.reject(hold, 'Not today');
  expect(textOf(await call())).toMatch(/^Refused.*Do not retry.*Not today/);
  expect(upstream.calls).toEqual([]);
});

test('the list holds what this agent could call, under names that model APIs take', async () => {
  const { workspace, owner, agent, admin } = await stage();
  const [smtp, webhook] = [await startSmtpReceiver(), await startWebhookReceiver()];
  onTestFinished(async () => {
    await Promise.all([smtp.close(), webhook.close()]);
  });
  await workspace.connectSmtp(smtp);
  await workspace.connectWebhook(webhook, { 'crm.update': 'WRITE_INTERNAL', refund: 'SPEND_COMMITMENT' });
  await owner.classify('own_process', 'READ_INTERNAL');
  const odd = await startMcpServer(['a.b', 'a/b', 'x'.repeat(100)]);
  await admin.connect({ name: 'Café Tools!', url: odd.url }, 'READ_INTERNAL');
  await owner.setRung('PUBLISH_EXTERNAL', 'OFF', { agentId: 'agent' });

  const client = await connectMcp(agent);
  const names = await client.names();
  const patterns = [
    /^cafe_tools__a_b_\w{6}$/,
    /^cafe_tools__a_b_\w{6}$/,
    /^cafe_tools__x{45}_\w{6}$/,
    /^crm_update_\w{6}$/,
    /^mail__send_email$/,
  ];
  expect(names).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
  for (const name of names.slice(0, 3)) await client.call(name);
  expect(odd.calls.map(({ name }) => name).toSorted()).toEqual(['a.b', 'a/b', 'x'.repeat(100)]);
  expect(textOf(await client.call(names[3], { id: 1 }))).toBe('{"ok":true}');
  expect(webhook.requests[0].body.data).toMatchObject({ tool: 'crm.update', payload: { id: 1 } });

  const email = { to: ['customer@example.com'], subject: 'Hello', body: 'Hi' };
  expect(verdictOf(await client.call('mail__send_email', email)).outcome).toBe('HOLD');
  expect(textOf(await client.call('mail__send_email', { ...email, to: [] }))).toContain('payload.to must');
  expect(await (await connectMcp(await workspace.agent('other'))).names()).toContain('ci__deploy');
  expect(await (await connectMcp(await (await handrail.workspace()).agent())).names()).toEqual([]);
});

test('a call can name its run and an idempotency key', async () => {
  const { agent, upstream } = await stage('WRITE_INTERNAL');
  const client = await connectMcp(agent, { headers: { 'x-handrail-run': 'nightly' } });
  const call = () => client.callTool({ name: 'ci__deploy', _meta: { 'handrail/idempotencyKey': 'once' } });
  expect(verdictOf(await call()).reason).toBe('SCOPE_PAUSED');
  await agent.startRun('nightly');
  expect([textOf(await call()), textOf(await call())]).toEqual(['deploy ran', 'deploy ran']);
  expect(upstream.calls).toHaveLength(1);
});

test('a slow server delays no other, even with more approved calls than there are workers', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const { owner, agent, admin, upstream: slow } = await stage('PUBLISH_EXTERNAL', () => released);
  await admin.connect({ name: 'quick', url: (await startMcpServer(['go'])).url }, 'PUBLISH_EXTERNAL');
  const approved = async (tool, payload) => owner.approve((await agent.invoke(tool, payload)).heldAction);
  for (let index = 0; index < 33; index++) await approved('ci__deploy', { index });
  await owner.holdReaches((await approved('quick__go', {})).id, 'EXECUTED');
  expect(await (await connectMcp(agent)).names()).toEqual(['ci__deploy', 'quick__go']);
  expect(slow.calls.length).toBeLessThanOrEqual(8);
  await owner.pause();
  release();
});

test('a dead server keeps its tools, and what was approved runs when it is back', async () => {
  const { owner, agent, admin, upstream } = await stage();
  await admin.connect({ name: 'live', url: (await startMcpServer(['read'])).url }, 'READ_INTERNAL');
  await admin.connect({ name: 'dead', url: upstream.url }, 'READ_INTERNAL');
  await upstream.stop();
  const client = await connectMcp(agent);
  expect(await client.names()).toEqual(['ci__deploy', 'dead__deploy', 'live__read']);
  expect(textOf(await client.call('dead__deploy'))).toMatch(/Nothing was delivered.*Could not connect/);
  expect(textOf(await client.call('live__read'))).toBe('read ran');

  const { id } = await owner.approve((await agent.invoke('ci__deploy')).heldAction);
  await expect.poll(async () => (await owner.hold(id)).error).toContain('Could not connect');
  await upstream.restart();
  await owner.holdReaches(id, 'EXECUTED');
  expect(upstream.calls).toHaveLength(1);
});

test('a tool error is FAILED, and a server that dies mid-call leaves it UNKNOWN', async () => {
  const failure = { isError: true, content: [{ type: 'text', text: 'No such version' }] };
  const { owner, agent, upstream } = await stage('PUBLISH_EXTERNAL', (call) =>
    call.arguments.die ? upstream.stop() : failure,
  );
  const client = await connectMcp(agent);
  for (const [args, state] of [
    [{}, 'FAILED'],
    [{ die: true }, 'UNKNOWN'],
  ]) {
    const { id } = await owner.approve(
      await owner.hold(verdictOf(await client.call('ci__deploy', args)).heldActionId),
    );
    expect((await owner.holdReaches(id, 'EXECUTED', 'FAILED', 'UNKNOWN')).state).toBe(state);
  }
  expect(await client.call('ci__deploy')).toMatchObject({
    ...failure,
    content: [...failure.content, { text: expect.stringMatching(/^This is a replay/) }],
  });
  expect(textOf(await client.call('ci__deploy', { die: true }))).toContain('may already have happened');
  expect(upstream.calls).toHaveLength(2);
});

test("a queue's tool is listed, and the call gets what the host's worker reports", async () => {
  const { workspace, owner, agent, holds } = await stage();
  const queue = await owner.gql('mutation { createQueueConnection(input: { name: "jobs" }) { id } }');
  await owner.classify('resize', 'WRITE_INTERNAL', { connectionId: queue.id });
  const client = await connectMcp(agent, { wait: 30 });
  expect(await client.names()).toContain('resize');
  const waiting = client.call('resize', { width: 10 });
  await expect.poll(holds).toHaveLength(1);
  const [[{ id }], worker] = [await holds(), await workspace.issueKey('SERVICE')];
  await worker.complete(id, (await worker.claim(id)).claimToken, { result: { width: 10 } });
  expect(textOf(await waiting)).toBe('{"width":10}');
});
