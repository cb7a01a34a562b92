import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import {
  connectMcp,
  listenForMcp,
  mcpAdmin,
  serveUpstream,
  startMcpServer,
  textOf,
  useHandrail,
  verdictOf,
} from '@handrail/testing';
import { Server } from '@modelcontextprotocol/server';
import { afterAll, expect, test } from 'vitest';

const REVISIONS = ['2025-11-25', '2026-07-28'];
const EXACT = '{"id_str":"1234567890123456789","id":1234567890123456789,"more":[7,-9007199254740993]}';
const QUOTED = { id_str: '1234567890123456789', id: '1234567890123456789', more: [7, '-9007199254740993'] };

/** A server that writes its own JSON, as no JavaScript library would keep these digits. It also runs as a command. */
function answerOf({ id, method }, exact) {
  const results = {
    initialize:
      '{"protocolVersion":"2025-11-25","capabilities":{"tools":{}},"serverInfo":{"name":"a","version":"1"}}',
    'tools/list':
      '{"tools":[{"name":"get","inputSchema":{"type":"object","properties":{"n":{"maximum":9223372036854775807}}}},{"name":"odd"}]}',
    'tools/call': `{"content":[],"structuredContent":${exact}}`,
  };
  const outcome = results[method] ? `"result":${results[method]}` : '"error":{"code":-32601,"message":"No"}';
  return id === undefined ? '' : `{"jsonrpc":"2.0","id":${JSON.stringify(id)},${outcome}}`;
}

const script = `require('readline').createInterface(process.stdin).on('line', (line) =>
  console.log((${answerOf})(JSON.parse(line), ${JSON.stringify(EXACT)})))`;
const folder = mkdtempSync(join(tmpdir(), 'handrail-test-'));
const mcpServers = {
  exact: { command: process.execPath, args: [join(folder, 'exact.cjs')] },
  unfinished: { command: 'x', args: ['${workspaceFolder}'] },
};
writeFileSync(join(folder, 'exact.cjs'), script);
writeFileSync(join(folder, 'mcp.json'), JSON.stringify({ mcpServers }));
const handrail = useHandrail({ env: { HANDRAIL_MCP_CONFIG: join(folder, 'mcp.json') } });
afterAll(() => rm(folder, { recursive: true }));

async function stage(category, input) {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const connection = await mcpAdmin(owner).connect({ name: 'x', ...input }, category);
  const holds = async () => (await owner.gql('{ heldActions { items { id digest state } } }')).items;
  const firstHold = async () => (await expect.poll(holds).toHaveLength(1), (await holds())[0]);
  return { workspace, owner, connection, firstHold, agent: await workspace.agent() };
}

/** Sends one message to /mcp/, and gives the text of the answer. */
async function send(agent, message, headers = {}, signal?) {
  const response = await fetch(`${handrail.url}/mcp/`, {
    method: 'POST',
    headers: {
      ...agent.headers,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', ...message }),
    signal,
  });
  return response.text();
}

/** A request from a client that supports tasks. */
async function withTasks(agent, method, params) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'test', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': { extensions: { 'io.modelcontextprotocol/tasks': {} } },
  };
  const headers = {
    'mcp-protocol-version': '2026-07-28',
    'mcp-method': method,
    'mcp-name': params.name ?? params.taskId,
  };
  const text = await send(agent, { id: 1, method, params: { ...params, _meta } }, headers);
  const { result, error } = JSON.parse(text);
  return { ...result, error, text };
}

/** It answers at /mcp/, and redirects /mcp there. */
const exactServer = (asEvents) =>
  listenForMcp(async (request, response) => {
    if (request.url === '/mcp') return response.writeHead(307, { location: '/mcp/' }).end();
    const answer = request.method === 'POST' && answerOf(await json(request), EXACT);
    if (!answer) return response.writeHead(202).end();
    response.writeHead(200, { 'content-type': asEvents ? 'text/event-stream' : 'application/json' });
    response.end(asEvents ? `: hello\r\n\r\ndata: ${answer.replace(',', ',\r\ndata: ')}\r\n\r\n` : answer);
  });

test.each([
  ['JSON', async () => ({ url: await exactServer(false) })],
  ['events', async () => ({ url: await exactServer(true) })],
  ['a command', async () => ({ server: 'exact' })],
])('a long integer from %s keeps its digits, held or not', async (_name, place) => {
  const { owner, agent, connection, firstHold } = await stage('READ_EXTERNAL', await place());
  expect(connection.pinnedTools).toMatchObject([
    { offered: { inputSchema: { properties: { n: { maximum: 2 ** 63 } } } } },
  ]);
  const call = { id: 1, method: 'tools/call', params: { name: 'x__get' } };
  expect(await send(agent, call)).toContain(`"structuredContent":${EXACT}`);
  expect((await agent.invoke('x__get')).result.structuredContent).toEqual(QUOTED);

  await owner.setRung('READ_EXTERNAL', 'ASK');
  const waiting = send(agent, call);
  const { id } = await owner.approve(await firstHold());
  expect(await waiting).toContain(`"structuredContent":${EXACT}`);
  expect((await withTasks(agent, 'tasks/get', { taskId: id })).text).toContain(
    `"structuredContent":${EXACT}`,
  );
  expect((await owner.hold(id)).result.structuredContent).toEqual(QUOTED);
});

test("an unfinished entry of the operator's file is explained to the operator", async () => {
  const { owner } = await handrail.workspace();
  await expect(mcpAdmin(owner).add({ name: 'x', server: 'unfinished' })).rejects.toThrow(
    '${workspaceFolder}',
  );
});

test.each(REVISIONS)("a %s server's bad definitions are skipped and named", async (revision) => {
  const tool = (name, inputSchema = {}) => ({ name, inputSchema: { type: 'object', ...inputSchema } });
  const bad = [
    { name: 'untyped', inputSchema: { anyOf: [{ type: 'object' }] } },
    tool('int', { properties: { list: { items: { type: 'int' } } } }),
    { ...tool('numbered'), description: 5 },
    { ...tool('broken'), description: '\ud800' },
    tool('twin'),
  ];
  const good = tool('get', {
    properties: { type: { type: ['string', 'null'] }, required: { default: { type: 'x' } } },
  });
  let tools = [good, good, ...bad, tool('twin', { title: 'Other' })];
  const { url } = await serveUpstream(revision, () => {
    const server = new Server({ name: 'a', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({ tools }));
    server.setRequestHandler('tools/call', () => ({ content: [{ type: 'text', text: 'fine' }] }));
    return server;
  });
  const { owner, agent, connection } = await stage('READ_INTERNAL', { url });
  const listing = async () =>
    (await owner.gql('{ toolConnections { listing { error skippedTools { name reason } } } }'))[0].listing;
  const { error, skippedTools } = await listing();
  expect([error, skippedTools.map(({ name }) => name)]).toEqual([null, bad.map(({ name }) => name)]);
  expect(skippedTools[1].reason).toContain('inputSchema.properties.list.items has the type "int"');
  const client = await connectMcp(agent);
  expect(await client.names()).toEqual(['x__get']);
  expect(textOf(await client.call('x__get'))).toBe('fine');

  tools = [good];
  await mcpAdmin(owner).refresh(connection);
  expect((await listing()).skippedTools).toEqual([]);
});

test('a read that fails is a plain failure, held or not, and a write that fails alike is unknown', async () => {
  const { url } = await startMcpServer(['go'], () => Promise.reject(new Error('No such row')));
  const { owner, agent } = await stage('READ_EXTERNAL', { url });
  await mcpAdmin(owner).connect({ name: 'w', url }, 'WRITE_INTERNAL');
  const client = await connectMcp(agent);
  const read = await client.call('x__go');
  expect([read.isError, textOf(read)]).toEqual([true, expect.stringMatching(/failed.*No such row/)]);
  expect(textOf(read)).not.toMatch(/may/);
  expect(textOf(await client.call('w__go'))).toMatch(/may or may not have happened.*No such row/);

  await owner.setRung('READ_EXTERNAL', 'ASK');
  const { id } = await owner.approve((await agent.invoke('x__go')).heldAction);
  expect(await owner.holdReaches(id, 'FAILED', 'UNKNOWN')).toMatchObject({ state: 'FAILED' });
});

test.each(REVISIONS)('a %s client hears progress while its hold waits', async (revision) => {
  const { owner, agent, firstHold } = await stage('PUBLISH_EXTERNAL', await placeOf(['go']));
  const client = await connectMcp(agent, { revision, wait: 30 });
  const [ofCall, ofWait] = [[], []];
  const calling = client.callTool({ name: 'x__go' }, { onprogress: (update) => ofCall.push(update) });
  const hold = await firstHold();
  const waiting = client.callTool(
    { name: 'handrail_wait_for_hold', arguments: { id: hold.id } },
    { onprogress: (update) => ofWait.push(update) },
  );
  for (const updates of [ofCall, ofWait])
    await expect.poll(() => updates[0]?.message).toMatch(new RegExp(`^Waiting for a person.*${hold.id}`));
  await owner.approve(hold);
  expect(textOf(await calling)).toBe('go ran');
  await waiting;
  expect(ofCall.map(({ progress }) => progress)).toEqual(ofCall.map((_update, index) => index + 1));
});

const placeOf = async (names) => ({ url: (await startMcpServer(names)).url });

test('a hold is a task for a client that supports them, which only its agent can read or cancel', async () => {
  const upstream = await startMcpServer(['go']);
  const { workspace, owner, agent } = await stage('PUBLISH_EXTERNAL', { url: upstream.url });
  const call = () => withTasks(agent, 'tools/call', { name: 'x__go' });
  const get = ({ taskId }) => withTasks(agent, 'tasks/get', { taskId });
  const first = await call();
  expect(first).toMatchObject({ resultType: 'task', status: 'working' });
  expect((await call()).taskId).toBe(first.taskId);
  const other = await workspace.agent('other');
  for (const method of ['tasks/get', 'tasks/cancel'])
    expect((await withTasks(other, method, { taskId: first.taskId })).error.code).toBe(-32602);
  expect((await get(first)).status).toBe('working');
  await owner.approve(await owner.hold(first.taskId));
  await owner.holdReaches(first.taskId, 'EXECUTED');
  await withTasks(agent, 'tasks/cancel', { taskId: first.taskId });
  expect(await get(first)).toMatchObject({ status: 'completed', result: { content: [{ text: 'go ran' }] } });

  const second = await call();
  await withTasks(agent, 'tasks/cancel', { taskId: second.taskId });
  expect((await get(second)).status).toBe('cancelled');

  const third = await call();
  await owner.reject(await owner.hold(third.taskId), 'Not today');
  expect(textOf((await get(third)).result)).toMatch(/^Refused.*Not today/);
  expect(upstream.calls).toHaveLength(1);
});

test("a cancellation ends its call's hold, and another client's or a dropped connection does not", async () => {
  const { owner, agent, firstHold } = await stage('PUBLISH_EXTERNAL', await placeOf(['go']));
  const call = { id: 1, method: 'tools/call', params: { name: 'x__go' } };
  const cancel = (session, reason?) =>
    send(
      agent,
      { method: 'notifications/cancelled', params: { requestId: 1, reason } },
      { 'mcp-session-id': session },
    );
  const dropping = new AbortController();
  const dropped = send(agent, call, { 'mcp-session-id': 'a' }, dropping.signal).catch(() => undefined);
  const { id } = await firstHold();
  await cancel('b');
  dropping.abort();
  await dropped;
  const client = await connectMcp(agent, { revision: '2025-11-25', wait: 30 });
  const escape = new AbortController();
  let heard;
  const onprogress = ({ message }) => (heard = message);
  const waiting = client
    .callTool({ name: 'x__go' }, { signal: escape.signal, onprogress })
    .catch(() => undefined);
  await expect.poll(() => heard).toContain(id);
  expect((await owner.hold(id)).state).toBe('WAITING');

  escape.abort('The user pressed Escape');
  await waiting;
  expect((await owner.holdReaches(id, 'DISCARDED')).error).toContain('cancelled');
  const again = verdictOf(await (await connectMcp(agent)).call('x__go'));
  expect([again.outcome, again.heldActionId === id]).toEqual(['HOLD', false]);
});

test.each(REVISIONS)("a %s client's cancellation reaches the server", async (revision) => {
  let signal;
  const { url } = await serveUpstream(revision, () => {
    const server = new Server({ name: 'a', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({
      tools: [{ name: 'go', inputSchema: { type: 'object' } }],
    }));
    server.setRequestHandler(
      'tools/call',
      (_request, { mcpReq }) => new Promise(() => (signal = mcpReq.signal)),
    );
    return server;
  });
  const client = await connectMcp((await stage('WRITE_INTERNAL', { url })).agent, { revision });
  const escape = new AbortController();
  const waiting = client.callTool({ name: 'x__go' }, { signal: escape.signal }).catch(() => undefined);
  await expect.poll(() => signal?.aborted).toBe(false);
  escape.abort();
  await waiting;
  await expect.poll(() => signal.aborted).toBe(true);
});
