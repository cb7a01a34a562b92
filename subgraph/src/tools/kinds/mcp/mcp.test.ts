import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { mcpAdmin, startMcpServer, startWebhookReceiver, useHandrail } from '@handrail/testing';
import { temporaryFolder } from '@handrail/testing/launcher';
import { expect, onTestFinished, test } from 'vitest';
import { readOperatorFile } from './operator-file.ts';
import { publicAddress, secretCredentials, secretsOf } from '../../connections/secrets.ts';
import { holdsPlaceholder } from './placeholders.ts';
import { parseServers } from './servers-file.ts';

const handrail = useHandrail({ workers: 0 });

test("an import adds what it can, explains the rest, and never reads Handrail's environment", async () => {
  const { owner, agent } = await handrail.workspace();
  const { url, calls } = await startMcpServer(['ping']);
  const mcpServers = {
    plain: { type: 'http', url, headers: { 'X-Api-Key': 'first-secret', Accept: 'application/json' } },
    bridged: {
      command: 'npx',
      args: ['-y', 'mcp-remote@latest', url, '--header', 'X-Api-Key:${KEY}'],
      env: { KEY: 'second' },
    },
    unfilled: { serverUrl: url, headers: { Authorization: 'Bearer ${PATH}' } },
    PLAIN: { url },
    off: { url, disabled: true },
    old: { type: 'sse', url },
    local: { command: 'uvx', args: ['mcp-server-fetch'] },
    self: { url: `${handrail.url}/mcp` },
    typo: { url, headers: ['a'] },
  };
  const admin = mcpAdmin(owner);
  const imported = await admin.import(JSON.stringify({ mcpServers }));
  const added = (names) => ({
    kind: 'MCP',
    listing: { error: null },
    credentials: names.map((name) => ({ name })),
  });
  const left = (why) => ({ connection: null, note: expect.stringContaining(why) });
  expect(imported).toMatchObject([
    { connection: added(['X-Api-Key']), note: null },
    { connection: added(['X-Api-Key']), note: null },
    { connection: added([]), note: expect.stringContaining('Authorization') },
    ...['already has a name', 'disabled', 'SSE', 'only the operator', 'itself', 'headers must'].map(left),
  ]);
  const caller = await agent();
  for (const { name, connection } of imported.slice(0, 2)) {
    await admin.accept(connection, 'READ_INTERNAL');
    await caller.invoke(`${name}__ping`);
  }
  expect(calls.map(({ headers }) => headers['x-api-key'])).toEqual(['first-secret', 'second']);
});

test('a new address gets no old credential and no old hold, and a name cannot change', async () => {
  const { owner, agent } = await handrail.workspace();
  const [first, second] = [await startMcpServer(['go']), await startMcpServer(['go'])];
  const admin = mcpAdmin(owner);
  const headers = [{ name: 'Authorization', value: 'Bearer old-secret' }];
  const connection = await admin.connect({ name: 'x', url: first.url, headers }, 'PUBLISH_EXTERNAL');
  const { heldAction } = await (await agent()).invoke('x__go');
  await expect(owner.classify('alias', 'READ_INTERNAL', { connectionId: connection.id })).rejects.toThrow(
    'lists its own tools',
  );
  await expect(admin.update(connection, { name: 'y', url: first.url })).rejects.toThrow('To rename it');
  expect(
    (await admin.update(connection, { name: 'x', url: second.url }, { credentials: 1, heldActions: 1 }))
      .credentials,
  ).toEqual([]);
  expect((await owner.hold(heldAction.id)).state).toBe('DISCARDED');
  for (const header of [
    { name: 'Host', value: 'a' },
    { name: 'X-Key', value: 'a\r\nX-Other: b' },
  ])
    await expect(admin.add({ name: 'z', url: first.url, headers: [header] })).rejects.toThrow(
      'BAD_USER_INPUT',
    );
});

test('a redirect to another origin is explained and not followed, and a refused login is explained', async () => {
  const { owner } = await handrail.workspace();
  const target = await startWebhookReceiver();
  const redirect = await startWebhookReceiver(() => ({ status: 307, headers: { location: target.url } }));
  const locked = await startWebhookReceiver(() => ({ status: 401 }));
  for (const { close } of [target, redirect, locked]) onTestFinished(close);
  const errorOf = async (name, { url }) => (await mcpAdmin(owner).add({ name, url })).listing.error;
  expect(await errorOf('a', redirect)).toMatch(new RegExp(`redirect.*${target.url}`));
  expect(await errorOf('b', locked)).toContain('check its credentials');
  expect(target.requests).toEqual([]);
});

test.each([
  '\uFEFF{\r\n"mcpServers": {"a": {"url": " https://example.com/mcp "}}}\r\n',
  '{ // VS Code\n "inputs": [], "servers": {"a": {"type": "http", "url": "https://example.com/mcp",},},}',
  '{"mcp": {"servers": {"a": {"httpUrl": "https://example.com/mcp"}}}}',
  '"a": {"url": "https://example.com/mcp"},',
  '{"$schema": "x", "mcp": {"a": {"type": "remote", "url": "https://example.com/mcp", "enabled": true}}}',
  '\uFEFF# Codex\r\nmodel = "m"\r\n\r\n[mcp_servers."a"]\r\nurl =\u00A0"https://example.com/mcp"\r\n',
  '```toml\n[mcp_servers]\na = { url = "https://example.com/mcp", tool_timeout_sec = 20 }\n```',
])('reads %j', (text) => {
  expect(parseServers(text)).toEqual([{ name: 'a', http: { url: 'https://example.com/mcp', headers: {} } }]);
});

test("an operator's file that cannot be read stops the start, and names no secret", async () => {
  const path = join(await temporaryFolder(), 'mcp.json');
  const read = async (text) =>
    writeFile(path, text).then(() => readOperatorFile({ path, variables: { A: 'set' } }));
  await expect(read('{"mcpServers": {\n"a": {"command": hunter2}}}')).rejects.toThrow(
    /not valid JSON: invalid symbol on line 2\.$/,
  );
  await expect(read('[mcp_servers.a]\ncommand = hunter2')).rejects.toThrow(
    /not valid TOML: [a-z ]+ on line 2\.$/,
  );
  expect(await read('{"a": {"command": "x", "args": ["${env:A}", "${B:-default}", 8]}}')).toMatchObject([
    { stdio: { args: ['set', 'default', '8'] } },
  ]);
});

async function operatorEntries(text, variables) {
  const path = join(await temporaryFolder(), 'servers');
  await writeFile(path, text);
  return readOperatorFile({ path, variables });
}

test("Codex's and opencode's commands and variables mean what they do there", async () => {
  const variables = { TOKEN: 'set', EMPTY: '' };
  const codex = `[mcp_servers.a]
    command = "run"
    args = ["--id", 1234567890123456789]
    env_vars = ["TOKEN", "UNSET"]
    disabled_tools = ["drop"]
    [mcp_servers.a.env]
    MODE = "fast"
    [mcp_servers.b]
    url = "https://example.com/mcp"
    bearer_token_env_var = "TOKEN"
    http_headers = { X-Region = "eu" }
    env_http_headers = { X-Key = "TOKEN" }`;
  const [a, b] = await operatorEntries(codex, variables);
  expect(a).toMatchObject({ limitsTools: true, stdio: { args: ['--id', '1234567890123456789'] } });
  expect(a.stdio.env).toEqual({ TOKEN: 'set', MODE: 'fast' });
  expect(b.http.headers).toEqual({ Authorization: 'Bearer set', 'X-Region': 'eu', 'X-Key': 'set' });

  const environment = { A: '{env:TOKEN}', B: '$TOKEN', C: '${EMPTY}', D: 'pa$TOKEN', E: '$2b$TOKEN' };
  const command = ['sh', '-c', 'echo $TOKEN'];
  const opencode = JSON.stringify({ mcp: { servers: { type: 'local', command, environment } } });
  const env = { A: 'set', B: 'set', C: '', D: 'pa$TOKEN', E: '$2b$TOKEN' };
  expect(await operatorEntries(opencode, variables)).toMatchObject([
    { name: 'servers', stdio: { command: 'sh', args: command.slice(1), env } },
  ]);
});

test.each([
  [{ command: 'x', args: ['${workspaceFolder}'] }, '${workspaceFolder}'],
  [{ command: 'x', env: { KEY: '${input:key}' } }, '${input:key}'],
  [{ command: 'x', env: { KEY: '$UNSET' } }, '$UNSET'],
  [{ command: ['x'], environment: { KEY: '{file:~/key}' } }, '{file:~/key}'],
  [{ command: 'x', env: { KEY: 'your-api-key-here' } }, 'variable KEY holds a placeholder'],
  [{ command: 'x', args: ['-y', '/path/to/folder'] }, 'argument 2 holds a placeholder'],
  [{ url: 'https://${HOST}/mcp' }, '${HOST}'],
  [{ url: 'https://example.com/mcp?key=YOUR_API_KEY' }, 'url holds a placeholder'],
  [{ args: [] }, 'neither a url nor a command'],
])('the unfinished entry %j costs no other', async (a, why) => {
  expect(await operatorEntries(JSON.stringify({ mcpServers: { a, b: { command: 'x' } } }), {})).toMatchObject(
    [
      { name: 'a', fault: expect.stringContaining(why) },
      { name: 'b', stdio: { command: 'x' } },
    ],
  );
});

test('a placeholder is told from a real value', () => {
  const samples = [
    'Bearer YOUR_TOKEN',
    'Bearer <token>',
    'ghp_xxxxxxxx',
    'sk-...',
    '{env:KEY}',
    '{{key}}',
    'Bearer ',
  ];
  const real = ['Bearer ghp_axxxxb81', 'https://your-company.example.com/mcp', 'repos,issues', 'yourkey81'];
  expect([...samples, ...real].filter(holdsPlaceholder)).toEqual(samples);
});

test("a mail login's user name is masked only when it is a token", () => {
  const token = 'a1B2c3D4e5'.repeat(3);
  expect(secretCredentials({ username: 'billing@example.com', password: 'hunter2' })).toEqual(['hunter2']);
  expect(secretCredentials({ username: token, password: 'password' })).toEqual([token]);
});

test('secrets are told from settings', () => {
  const env = {
    NODE_ENV: 'production',
    ROOT: '/srv/some/long/folder',
    KEY_FILE: '/etc/key.pem',
    DB_PASS: 'hunter2',
    JIRA_PROJECT_KEY: 'SHOP',
    PROJECT_ID: 'shop-staging-2026',
    PGPASSWORD: 'postgres',
    SMTP_PASSWORD: '1234',
    WAREHOUSE: 'mysql://warehouse:warehouse@db/warehouse',
  };
  const args = [
    '-y',
    'server',
    '--api-key',
    'abcd-1',
    '--token=efgh-2',
    'postgres://app:ijkl%403@example.com/db',
  ];
  expect(new Set(secretsOf({ env, args }))).toEqual(
    new Set(['hunter2', 'abcd-1', 'efgh-2', 'ijkl%403', 'ijkl@3']),
  );
  const url = 'https://example.com/s/N2E4ZjAxYmMtOWQzZS00/mcp?apiKey=mnop-4&toolsets=all';
  expect(secretsOf({ url, headers: {} })).toEqual(expect.arrayContaining(['N2E4ZjAxYmMtOWQzZS00', 'mnop-4']));
  const headers = {
    'X-Tenant': 'plain-words',
    'X-MCP-Toolsets': 'repos,issues',
    'X-Debug': 'true',
    Authorization: 'Bearer qrst-5',
  };
  expect(new Set(secretsOf({ url: 'https://example.com', headers }).filter(Boolean))).toEqual(
    new Set(['qrst-5']),
  );
  expect(publicAddress(url)).toBe('https://example.com/s/…/mcp');
});

test('an answer too deep to scan is an unknown outcome, not an error that invites a retry', async () => {
  const { owner, agent } = await handrail.workspace();
  const { url: upstream, calls } = await startMcpServer(['go'], () => ({
    content: [],
    structuredContent: { deep: 'DEEP' },
  }));
  // Added as text, since no server could serialise it.
  const deepener = createServer(async (request, response) => {
    const { 'content-length': _length, ...headers } = request.headers;
    const answer = await fetch(upstream, { method: 'POST', headers, body: await buffer(request) });
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') ?? '' });
    response.end((await answer.text()).replace('"DEEP"', '['.repeat(50_000) + ']'.repeat(50_000)));
  });
  await once(deepener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => deepener.close().closeAllConnections());
  const url = `http://127.0.0.1:${deepener.address().port}/mcp`;
  await mcpAdmin(owner).connect({ name: 'x', url }, 'WRITE_INTERNAL');
  expect(await (await agent()).invoke('x__go')).toMatchObject({
    outcome: 'PERFORMED',
    message: expect.stringContaining('Do not retry'),
    error: 'Handrail could not read the answer.',
  });
  expect(calls).toHaveLength(1);
});
