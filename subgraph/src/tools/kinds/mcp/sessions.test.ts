import { randomUUID } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import {
  connectMcp,
  listenForMcp,
  mcpAdmin,
  startMcpServer,
  startWebhookReceiver,
  textOf,
  useHandrail,
} from '@handrail/testing';
import { MissingRequiredClientCapabilityError } from '@modelcontextprotocol/server';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { Outbound } from '../../../platform/outbound/index.ts';
import { SessionPool } from './session-pool.ts';

const RESULTS = {
  initialize: {
    protocolVersion: '2025-06-18',
    capabilities: { tools: {} },
    serverInfo: { name: 'stub', version: '1' },
  },
  'tools/list': { tools: [{ name: 'who', inputSchema: { type: 'object' } }] },
};
const NO_METHOD = { error: { code: -32601, message: 'Method not found' } };

/** A command whose one tool answers with its process id. */
const PROGRAM = `
  const results = ${JSON.stringify(RESULTS)};
  results['tools/call'] = { content: [{ type: 'text', text: String(process.pid) }] };
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method } = JSON.parse(line);
    const answer = results[method] ? { result: results[method] } : ${JSON.stringify(NO_METHOD)};
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
  });`;

const folder = mkdtempSync(join(tmpdir(), 'handrail-test-'));
const command = { command: process.execPath, args: [join(folder, 'server.cjs')] };
const writeServers = (workspaces = []) =>
  writeFileSync(
    join(folder, 'mcp.json'),
    JSON.stringify({ mcpServers: { own: { ...command, workspaces }, team: { ...command, shared: true } } }),
  );
writeFileSync(command.args[0], PROGRAM);
writeServers();
const handrail = useHandrail({ workers: 0, env: { HANDRAIL_MCP_CONFIG: join(folder, 'mcp.json') } });
afterAll(() => rm(folder, { recursive: true }));

/** An HTTP server whose one tool answers with its session's id. `intercept` may answer in its place. */
async function startServer(intercept?) {
  const [live, ran] = [new Set(), []];
  const { url, close } = await startWebhookReceiver(async ({ route, headers, body }) => {
    let session = headers['mcp-session-id'];
    if (route.startsWith('DELETE')) return void live.delete(session);
    const instead = await intercept?.(body, live);
    if (instead) return instead;
    if (body.method === 'initialize') live.add((session = randomUUID()));
    if (!live.has(session)) return { status: session ? 404 : 400 };
    if (body.id === undefined) return { status: 202 };
    if (body.method === 'tools/call') ran.push(session);
    const result = RESULTS[body.method] ?? { content: [{ type: 'text', text: session }] };
    return { headers: { 'mcp-session-id': session }, body: { jsonrpc: '2.0', id: body.id, result } };
  });
  onTestFinished(close);
  return { url, live, ran };
}

async function connect(input, category = 'READ_INTERNAL') {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const connection = await mcpAdmin(owner).connect({ name: 'x', ...input }, category);
  const [ann, bob] = [await workspace.agent('ann'), await workspace.agent('bob')];
  const approved = async (payload = {}) => owner.approve((await ann.invoke('x__who', payload)).heldAction);
  const work = async ({ id }) => {
    await handrail.replicas[0].services.executor.execute({ workspaceId: workspace.id, id });
    return owner.gql(`{ heldAction(id: "${id}") { id state attempts error runsAt } }`);
  };
  return { workspace, owner, connection, ann, bob, approved, work };
}

const who = async (agent) => textOf((await agent.invoke('x__who', {})).result);
const makeDue = ({ id }) => handrail.sql('update held_action set runs_at = now() where id = $1', [id]);

test('each agent keeps its own HTTP session, except while the connection is shared', async () => {
  const { url, live } = await startServer();
  const { owner, connection, ann, bob } = await connect({ url });
  const own = [await who(ann), await who(bob)];
  await mcpAdmin(owner).refresh(connection);
  expect([await who(ann), await who(bob)]).toEqual(own);
  expect([...live]).toEqual(own);

  await mcpAdmin(owner).update(connection, { name: 'x', url, shared: true });
  const common = await who(ann);
  expect(await who(bob)).toBe(common);
  await vi.waitFor(() => expect([...live]).toEqual([common]), 5000);

  await mcpAdmin(owner).update(connection, { name: 'x', url, shared: false });
  expect(new Set([...own, common, await who(ann), await who(bob)]).size).toBe(5);
  await owner.gql(`mutation { removeToolConnection(id: "${connection.id}") }`);
  await vi.waitFor(() => expect(live.size).toBe(0), 5000);
});

test.each([
  [{ server: 'own' }, 2],
  [{ server: 'own', shared: true }, 1],
  [{ server: 'team' }, 1],
  [{ server: 'team', shared: false }, 2],
])('two agents on the command %j use %i processes', async (input, count) => {
  const { ann, bob } = await connect(input);
  expect(new Set([await who(ann), await who(bob), await who(ann)]).size).toBe(count);
});

test('a full pool ends its idlest session, never one in use, and idle sessions end', async () => {
  const { url, live } = await startServer();
  const outbound = new Outbound('loopback');
  const pool = new SessionPool(outbound, { idleMs: 60_000, command: 2, http: 2 });
  const hasty = new SessionPool(outbound, { idleMs: 1, command: 2, http: 2 });
  onTestFinished(() => outbound.close());
  const upstream = { connectionId: 'x', server: { url, headers: {} }, shared: false };
  const call = async (client) => textOf(await client.callTool({ name: 'who' }));
  const use = (agent, work = call, on = pool) => on.use(upstream, agent, work, () => true);

  const [ann] = [await use('ann'), await use('bob'), await use('ann')];
  const cy = await use('cy');
  await vi.waitFor(() => expect([...live]).toEqual([ann, cy]), 5000);
  await expect(use('ann', () => use('cy', () => use('bob')))).rejects.toThrow('waits its turn');
  await pool.close();

  await use('ann', call, hasty);
  await vi.waitFor(() => expect(live.size).toBe(0), 5000);
});

test('taking a workspace off the list cuts off its connection, though the operator owns it too', async () => {
  const workspace = await handrail.workspace();
  const other = await workspace.invite('OWNER');
  writeServers([workspace.id]);
  const listing = await handrail.startReplica();
  onTestFinished(listing.close);
  writeServers();
  const onListing = (caller) => Object.assign(Object.create(caller), { url: listing.url });
  const admin = mcpAdmin(onListing(other));
  const connection = await admin.connect({ name: 'x', server: 'own' }, 'READ_INTERNAL');
  const agent = await workspace.agent();
  expect(await who(onListing(agent))).toMatch(/^\d+$/);

  // The first replica read the file when it did not list the workspace.
  const error = expect.stringContaining('does not allow this workspace');
  expect(await agent.invoke('x__who', {})).toMatchObject({ result: null, error });
  expect((await mcpAdmin(other).refresh(connection)).listing.error).toEqual(error);

  // Whether the edit is saved or turned down, only the operator can lift the cut.
  await Promise.allSettled([mcpAdmin(other).update(connection, { name: 'x', server: 'own', shared: true })]);
  expect(await agent.invoke('x__who', {})).toMatchObject({ result: null, error });
});

test('a connection that the operator made stops when they do not own its workspace', async () => {
  const { workspace, ann } = await connect({ server: 'own' });
  await handrail.sql("update membership set role = 'MEMBER' where workspace_id = $1", [workspace.id]);
  expect((await ann.invoke('x__who', {})).error).toContain('does not allow this workspace');
});

test('an approved action fails, and says why, once its connection is cut off', async () => {
  const { workspace, ann, work } = await connect({ server: 'own' }, 'MACHINE_RUN');
  // The operator's own approval would stop counting with their role.
  const other = await workspace.invite('OWNER');
  const hold = await other.approve((await ann.invoke('x__who', {})).heldAction);
  await handrail.sql(
    "update membership set role = 'MEMBER' where workspace_id = $1 and user_id in (select user_id from operator)",
    [workspace.id],
  );
  expect(await work(hold)).toMatchObject({
    state: 'FAILED',
    attempts: 0,
    error: expect.stringContaining('does not allow this workspace'),
  });
});

test.each([
  [429, 'tools/call'],
  [408, 'tools/call'],
  [429, 'tools/list'],
])('a %i to %s is retried after the wait that it asks for, in the same session', async (status, method) => {
  const answers = [];
  const { url, live, ran } = await startServer((body) => body.method === method && answers.shift());
  const { approved, work } = await connect({ url }, 'MACHINE_RUN');
  const sessions = [...live];
  answers.push({ status, headers: { 'retry-after': '600' } });
  const held = await work(await approved());
  expect(held).toMatchObject({ state: 'APPROVED', error: expect.stringContaining(`${status}`) });
  expect(Date.parse(held.runsAt) - Date.now()).toBeGreaterThan(500_000);
  await makeDue(held);
  expect(await work(held)).toMatchObject({ state: 'EXECUTED', attempts: 2 });
  expect(ran).toEqual(sessions);
});

test('a 429 while a session opens tells an agent on Auto when to ask again', async () => {
  const answers = [];
  const { url } = await startServer(() => answers.shift());
  const { ann, bob } = await connect({ url });
  await who(ann);
  answers.push({ status: 429, headers: { 'retry-after': '30' } });
  expect(await bob.invoke('x__who', {})).toMatchObject({
    message: expect.stringContaining('safe to ask again'),
    error: expect.stringMatching(/^The server answered with status 429.*in 30 s/),
  });
});

test.each([
  [{ status: 404 }, 'EXECUTED', 2],
  [{ status: 400, body: 'Bad Request: No valid session ID provided' }, 'EXECUTED', 2],
  [{ status: 400, body: 'Bad arguments' }, 'FAILED', 1],
  [{ status: 500 }, 'UNKNOWN', 1],
  ['drop', 'UNKNOWN', 1],
])('a call answered with %j is %s, and sent %i times', async (answer, state, times) => {
  let sent = 0;
  const { url } = await startServer(({ method }) => method === 'tools/call' && ++sent === 1 && answer);
  const { approved, work } = await connect({ url }, 'MACHINE_RUN');
  expect(await work(await approved())).toMatchObject({ state, attempts: 1 });
  expect(sent).toBe(times);
});

test('a JSON-RPC error is a failure only if its code says that the call was refused', async () => {
  const { url, live } = await startServer(
    ({ id, method, params }) =>
      method === 'tools/call' && {
        body: { jsonrpc: '2.0', id, error: { code: params.arguments.code, message: 'No.' } },
      },
  );
  const { ann } = await connect({ url }, 'WRITE_INTERNAL');
  const sessions = [...live];
  const told = async (code) => (await ann.invoke('x__who', { code })).message;
  for (const code of [-32700, -32600, -32601, -32602, -32020, -32021, -32022, -32042])
    expect(await told(code), `${code}`).toContain('tried and failed');
  for (const code of [-32000, -32001, -32603, -32019, 0, 408])
    expect(await told(code), `${code}`).toContain('may or may not');
  expect([...live]).toEqual(sessions);
});

const GO_ON = { resultType: 'input_required', requestState: 'begun' };

test.each([400, 401, 403, -32602])(
  'a %i to the continuation of a call is an unknown outcome',
  async (code) => {
    const upstream = await startMcpServer(['who'], () => GO_ON);
    const url = await listenForMcp(async (request, response) => {
      const body = await json(request);
      if (body.params?.requestState)
        return response
          .writeHead(code > 0 ? code : 200, { 'content-type': 'application/json' })
          .end(
            code > 0 ? '' : JSON.stringify({ jsonrpc: '2.0', id: body.id, error: { code, message: 'No.' } }),
          );
      const { 'content-length': _length, ...headers } = request.headers;
      const answer = await fetch(upstream.url, { method: 'POST', headers, body: JSON.stringify(body) });
      response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
      response.end(await answer.text());
    });
    const { approved, work } = await connect({ url }, 'MACHINE_RUN');
    expect(await work(await approved())).toMatchObject({ state: 'UNKNOWN', attempts: 1 });
    expect(upstream.calls).toHaveLength(1);
  },
);

test('a client is told that it lacks a capability only if its call has not begun', async () => {
  const answers = [];
  const { url } = await startMcpServer(['who'], () => {
    if (answers.length > 0) return answers.shift();
    throw new MissingRequiredClientCapabilityError({ requiredCapabilities: { elicitation: {} } });
  });
  const client = await connectMcp((await connect({ url, elicitation: true }, 'WRITE_INTERNAL')).ann);
  await expect(client.call('x__who')).rejects.toMatchObject({ code: -32021 });
  answers.push(GO_ON);
  expect(textOf(await client.call('x__who'))).toContain('may or may not');
});

test('waiting for a busy server is not an attempt', async () => {
  let [arrived, letGo] = [0, undefined];
  const released = new Promise((resolve) => (letGo = resolve));
  const { url, ran } = await startServer(({ method }) => method === 'tools/call' && ++arrived && released);
  const { approved, work } = await connect({ url }, 'MACHINE_RUN');
  const working = [];
  for (let n = 0; n < 8; n++) working.push(work(await approved({ n })));
  await vi.waitFor(() => expect(arrived).toBe(8), 20_000);

  const ninth = await approved({ n: 8 });
  expect(await work(ninth)).toMatchObject({
    state: 'APPROVED',
    attempts: 0,
    error: expect.stringContaining('its turn'),
  });
  letGo();
  await Promise.all(working);
  await makeDue(ninth);
  expect(await work(ninth)).toMatchObject({ state: 'EXECUTED', attempts: 1 });
  expect(ran).toHaveLength(9);
});
