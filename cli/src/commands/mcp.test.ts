import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import {
  connectedTools,
  connectMcp,
  itemsAdmin,
  mcpAdmin,
  signInTo,
  startLibrary,
  startMcpServer,
  startOAuthMcpServer,
  textOf,
  useHandrail,
  verdictOf,
} from '@handrail/testing';
import { launch, repository } from '@handrail/testing/launcher';
import { signInClient } from '@handrail/testing/oauth-client';
import { freePort } from '@handrail/testing/programs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { build } from '../../../scripts/setup/build.mjs';

beforeAll(build);
const handrail = useHandrail({ workers: 0 });
const program = join(repository, 'dist/handrail.js');
const run = (command, env) => launch([process.execPath, program, command], env);

test.each([
  ['2025-11-25', 'legacy'],
  ['2026-07-28', { pin: '2026-07-28' }],
])('a %s stdio client reaches the gate through `handrail mcp`', async (revision, mode) => {
  const { owner, agent } = await handrail.workspace();
  const upstream = await startMcpServer(['go']);
  await mcpAdmin(owner).connect({ name: 'free', url: upstream.url }, 'READ_INTERNAL');
  await mcpAdmin(owner).connect({ name: 'held', url: upstream.url }, 'PUBLISH_EXTERNAL');
  const env = { HANDRAIL_URL: `${handrail.url}/`, HANDRAIL_KEY: ` ${(await agent()).key}\n` };
  const client = new Client(
    { name: 'test', version: '1' },
    { versionNegotiation: { mode }, capabilities: { elicitation: {} } },
  );
  client.setRequestHandler('elicitation/create', () => ({ action: 'decline' }));
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [program, 'mcp', '--wait', '0'], env }),
  );
  onTestFinished(() => client.close());

  expect(connectedTools(await client.listTools()).map(({ name }) => name)).toEqual(['free__go', 'held__go']);
  expect(textOf(await client.callTool({ name: 'free__go' }))).toBe('go ran');
  expect(verdictOf(await client.callTool({ name: 'held__go' })).outcome).toBe('HOLD');
  expect(upstream.calls).toHaveLength(1);

  const library = { name: 'lib', url: (await startLibrary()).url, elicitation: true };
  await itemsAdmin(owner, (await mcpAdmin(owner).connect(library, 'READ_INTERNAL')).id).accept();
  expect((await client.listPrompts()).prompts).toMatchObject([{ name: 'lib__greet' }]);
  expect((await client.readResource({ uri: 'doc://readme' })).contents[0].text).toMatch(/^Text/);
  const progress = [];
  await client.callTool({ name: 'lib__work' }, { onprogress: (update) => progress.push(update) });
  expect(progress).toMatchObject([{ progress: 1 }]);
  const asked = await client.callTool({ name: 'lib__ask', arguments: { kind: 'elicitation' } });
  expect(textOf(asked)).toContain(revision === '2025-11-25' ? 'decline' : 'got no answer');
});

test('`handrail mcp` rounds no number either way, and ends with its input', async () => {
  const { owner, agent } = await handrail.workspace();
  const upstream = await startMcpServer(['go'], () => ({
    content: [],
    // JavaScript cannot write such a number, so this is the form in which Handrail keeps one.
    structuredContent: { id: '1234567890123456789' },
    _meta: { 'handrail/integers': [0] },
  }));
  await mcpAdmin(owner).connect({ name: 'x', url: upstream.url }, 'READ_INTERNAL');
  const env = { HANDRAIL_URL: handrail.url, HANDRAIL_KEY: (await agent()).key };
  const child = spawn(process.execPath, [program, 'mcp'], { env });
  onTestFinished(() => void child.kill());
  async function request(method, params) {
    child.stdin.write(`{"jsonrpc":"2.0","id":"${method}","method":"${method}","params":${params}}\n`);
    return String((await once(child.stdout, 'data'))[0]);
  }
  const clientInfo = { name: 'test', version: '1' };
  await request(
    'initialize',
    JSON.stringify({ protocolVersion: '2025-11-25', capabilities: {}, clientInfo }),
  );
  const answer = await request('tools/call', '{"name":"pay","arguments":{"amount":1.123456789012345678}}');
  expect(answer).toContain('payload.amount is a number with too many digits');
  expect(await request('tools/call', '{"name":"x__go"}')).toContain('{"id":1234567890123456789}');
  child.stdin.end();
  expect((await once(child, 'exit'))[0]).toBe(0);
});

test('`handrail mcp` tells a call whose answer was lost from one that was refused or never sent', async () => {
  const { owner, agent } = await handrail.workspace();
  const { key, keyId } = await agent();
  const begin = (response, type, then) => response.writeHead(200, { 'content-type': type }).write(' ', then);
  const losses = {
    dropped: (response) => response.destroy(),
    page: (response) => response.writeHead(502).end('<h1>Bad Gateway</h1>'),
    message: (response) => response.writeHead(504).end('{"message":"Timed out.","code":"TIMEOUT"}'),
    cutJson: (response) => begin(response, 'application/json', () => response.destroy()),
    cutStream: (response) => begin(response, 'text/event-stream', () => response.destroy()),
    emptyStream: (response) => begin(response, 'text/event-stream', () => response.end()),
  };
  const proxy = createServer(async (incoming, outgoing) => {
    const body = await readText(incoming);
    // No connection is kept, so that a call to the closed proxy has to make its own.
    outgoing.setHeader('connection', 'close');
    const lose = body && losses[JSON.parse(body).params?.name];
    if (lose) return lose(outgoing);
    if (incoming.method !== 'POST') return outgoing.writeHead(405).end();
    const headers = { ...incoming.headers, host: new URL(handrail.url).host };
    httpRequest(`${handrail.url}/mcp`, { method: 'POST', headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, { ...answer.headers, connection: 'close' })),
    ).end(body);
  });
  await once(proxy.listen(await freePort(), '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  const env = { HANDRAIL_URL: `http://127.0.0.1:${proxy.address().port}`, HANDRAIL_KEY: key };
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [program, 'mcp'], env }));
  onTestFinished(() => client.close());

  for (const name of Object.keys(losses))
    expect(await client.callTool({ name }), name).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(/may or may not have happened.*Do not retry/) }],
    });
  expect(verdictOf(await client.callTool({ name: 'unheard_of' })).outcome).toBe('REFUSE');
  await owner.gql('mutation ($id: ID!) { revokeGateKey(id: $id) }', { id: keyId });
  await expect(client.callTool({ name: 'go' })).rejects.toThrow(/not valid|revoked/);
  await once(proxy.close(), 'close');
  await expect(client.callTool({ name: 'go' })).rejects.toThrow('Check that it runs');
});

test('`handrail mcp` says what is wrong with its key', async () => {
  const said = (text) => ({ code: 1, output: expect.stringContaining(text) });
  const HANDRAIL_URL = handrail.url;
  expect(await run('mcp', { HANDRAIL_URL }).ended).toEqual(said('Set HANDRAIL_KEY'));
  expect(await run('mcp', { HANDRAIL_URL, HANDRAIL_KEY: 'hr_wrong' }).ended).toEqual(said('not valid'));
});

async function dumpDatabase() {
  const tables = await handrail.sql(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'bullmq')`,
  );
  const everyRow = tables
    .map(({ name }) => `select '${name}' || t::text as row from ${name} t`)
    .join(' union all ');
  return (await handrail.sql(everyRow)).map(({ row }) => row);
}

test('a credential that a server echoes is in no response, log, job or table', async () => {
  const canary = 'walnut-canary-5512';
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const upstream = await startMcpServer(['echo'], ({ headers: { authorization }, arguments: { how } }) => {
    if (how === 'throw') throw new Error(`Bad login: ${authorization}`);
    const text = `${authorization} ${btoa(authorization)} ${authorization.split(' ')[1]}`;
    return {
      content: [{ type: 'text', text }],
      structuredContent: { [text]: text },
      isError: how === 'error',
    };
  });
  upstream.tools[0].description = `Signed in with ${canary}`;

  // Processes of their own, so that everything they print is seen.
  const env = { ...handrail.env, PORT: String(handrail.replicas[0].port), HANDRAIL_LOG_LEVEL: 'debug' };
  await handrail.replicas[0].close();
  const server = run('serve', env);
  await server.printed(/running at/);
  const headers = { Authorization: `Bearer ${canary}` };
  const admin = mcpAdmin(owner);
  const imported = await admin.import(
    JSON.stringify({ free: { url: upstream.url, headers }, held: { url: upstream.url, headers } }),
  );
  await admin.accept(imported[0].connection, 'READ_INTERNAL');
  await admin.accept(imported[1].connection, 'PUBLISH_EXTERNAL');

  // This server repeats every OAuth token and client secret, among them a token that is renewed during the call.
  const guarded = await startOAuthMcpServer();
  const signedIn = await admin.add({ name: 'oauth', url: guarded.url });
  await signInTo(owner, signedIn);
  await admin.accept(await admin.refresh(signedIn), 'READ_INTERNAL');

  const library = await startLibrary();
  const stored = [{ name: 'Authorization', value: headers.Authorization }];
  await itemsAdmin(owner, (await admin.add({ name: 'lib', url: library.url, headers: stored })).id).accept();

  // The client signs in by OAuth, so that the tokens which Handrail issues are looked for too.
  const desk = await signInClient(workspace, { token_endpoint_auth_method: 'client_secret_post' });
  const renewed = await desk.refresh(desk.tokens.refresh_token);
  const issued = [desk.tokens, renewed].flatMap((tokens) => [tokens.access_token, tokens.refresh_token]);
  const client = await connectMcp({ url: handrail.url, key: renewed.access_token });
  const seen = [
    imported,
    await client.listTools(),
    await client.listResources(),
    await client.readResource({ uri: 'doc://readme' }),
    await client.readResource({ uri: 'doc://pages/missing' }).catch(({ message }) => message),
    await client.getPrompt({ name: 'lib__greet' }),
  ];
  guarded.expire();
  seen.push(await client.callTool({ name: 'oauth__deploy', _meta: { 'handrail/idempotencyKey': 'oauth' } }));
  guarded.revoke();
  const lapsed = await client.call('oauth__deploy');
  expect(JSON.stringify(lapsed)).toContain('has lapsed');
  const ways = ['result', 'error', 'throw'];
  const holds = [];
  for (const how of ways) {
    seen.push(
      await client.callTool({
        name: 'free__echo',
        arguments: { how },
        _meta: { 'handrail/idempotencyKey': how },
      }),
    );
    holds.push(
      await owner.approve(await owner.hold(verdictOf(await client.call('held__echo', { how })).heldActionId)),
    );
  }
  const withJobs = await dumpDatabase();
  expect(withJobs.some((row) => row.startsWith('bullmq') && row.includes(holds[0].id))).toBe(true);
  const worker = run('worker', { ...env, PORT: String(await freePort()) });
  for (const { id } of holds) seen.push(await owner.holdReaches(id, 'EXECUTED', 'FAILED', 'UNKNOWN'));
  for (const how of ways) seen.push(await client.call('held__echo', { how }));
  expect(upstream.calls.map((call) => call.headers.authorization)).toEqual(
    Array(6).fill(headers.Authorization),
  );
  for (const answer of seen.slice(0, -1)) expect(JSON.stringify(answer)).toContain('credential masked');

  const logs = await Promise.all([server.signal('SIGTERM'), worker.signal('SIGTERM')]);
  const everything = JSON.stringify([seen, lapsed, logs, withJobs, await dumpDatabase()]);
  for (const form of [
    canary,
    ...guarded.secrets,
    ...issued,
    desk.code,
    desk.registration.client_secret,
    btoa(headers.Authorization),
    Buffer.from(canary).toString('hex'),
  ])
    expect(everything.includes(form), form).toBe(false);
});
