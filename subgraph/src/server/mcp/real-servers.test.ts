import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectedTools, connectMcp, mcpAdmin, textOf, useHandrail, verdictOf } from '@handrail/testing';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';

const program = (name) =>
  createRequire(import.meta.url).resolve(`@modelcontextprotocol/${name}/dist/index.js`);
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'handrail-test-')));
const files = join(folder, 'files');
const everything = { command: process.execPath, args: [program('server-everything'), 'stdio'] };
const mcpServers = {
  files: { command: process.execPath, args: [program('server-filesystem'), files] },
  everything: { ...everything, env: { MODE: 'production', SERVICE_TOKEN: '${THE_TOKEN}' } },
  tracked: {
    command: 'sh',
    args: ['-c', 'echo $$ > pid; exec "$0" "$@"', process.execPath, program('server-filesystem'), files],
  },
  broken: { command: process.execPath, args: ['-e', 'console.error("no licence found"); process.exit(1)'] },
};
mkdirSync(files);
writeFileSync(join(folder, 'mcp.json'), JSON.stringify({ mcpServers }));
const handrail = useHandrail({
  env: { HANDRAIL_MCP_CONFIG: join(folder, 'mcp.json'), THE_TOKEN: 'plum-orchard-7' },
});
afterAll(() => rm(folder, { recursive: true }));

test.each(['2025-11-25', '2026-07-28'])(
  'the filesystem server is gated for a %s client',
  async (revision) => {
    const { owner, agent } = await handrail.workspace();
    const admin = mcpAdmin(owner);
    const { id, suggestedManifest } = await admin.add({ name: 'files', server: 'files' });
    await admin.acceptManifest({ connectionId: id, shipped: suggestedManifest.name });
    const { pinnedTools } = await admin.refresh({ id });
    expect(new Set(pinnedTools.map(({ status }) => status))).toEqual(new Set(['ACCEPTED']));
    const client = await connectMcp(await agent(), { revision });
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(await client.names()).toEqual(pinnedTools.map(({ name }) => name).toSorted());

    const path = join(files, `${revision}.txt`);
    await writeFile(path, 'before');
    expect((await client.call('files__read_text_file', { path })).structuredContent).toEqual({
      content: 'before',
    });

    const write = () => client.call('files__write_file', { path, content: 'after' });
    const held = await write();
    const { heldActionId, reviewUrl } = verdictOf(held);
    expect(textOf(held)).toMatch(/^Pending.*Delete for good/);
    expect(textOf(held)).toContain(reviewUrl);
    expect(await readFile(path, 'utf8')).toBe('before');

    await owner.approve(await owner.hold(heldActionId));
    await owner.holdReaches(heldActionId, 'EXECUTED');
    expect(await readFile(path, 'utf8')).toBe('after');
    await writeFile(path, 'changed by hand');
    expect(textOf(await write())).toContain('Successfully wrote');
    expect(await readFile(path, 'utf8')).toBe('changed by hand');

    const missing = await client.call('files__read_text_file', { path: join(files, 'none') });
    expect(missing).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('ENOENT') }] });

    await owner.pause();
    const refused = await client.call('files__read_text_file', { path });
    expect(verdictOf(refused)).toMatchObject({ outcome: 'REFUSE', reason: 'WORKSPACE_PAUSED' });
    expect(await client.names()).toHaveLength(pinnedTools.length);
  },
);

const SAME_EACH_TIME = [
  ['echo', { message: 'héllo \u202E' }],
  ['echo', {}],
  ['get-sum', { a: 2, b: 0.5 }],
  ['get-tiny-image', {}],
  ['get-annotated-message', { messageType: 'error', includeImage: true }],
  ['get-structured-content', { location: 'Chicago' }],
  ['get-resource-links', { count: 4 }],
  [
    'gzip-file-as-resource',
    { name: 'a.gz', data: 'data:text/plain;base64,aGVsbG8=', outputType: 'resource' },
  ],
  ['trigger-long-running-operation', { duration: 0.1, steps: 2 }],
];

test('server-everything gives the same tools and results through the gateway as directly', async () => {
  const { owner, agent } = await handrail.workspace();
  await mcpAdmin(owner).connect({ name: 'all', server: 'everything' }, 'READ_INTERNAL');
  const gated = await connectMcp(await agent(), { revision: '2025-11-25' });
  const direct = new Client({ name: 'test', version: '1' });
  await direct.connect(new StdioClientTransport({ ...everything, stderr: 'ignore' }));
  onTestFinished(() => direct.close());

  const tools = connectedTools(await gated.listTools());
  const { tools: originals } = await direct.listTools();
  expect(tools).toHaveLength(originals.length);
  for (const { name, ...rest } of originals) expect(tools).toContainEqual({ ...rest, name: `all__${name}` });
  for (const [name, args] of SAME_EACH_TIME)
    expect(await gated.call(`all__${name}`, args)).toEqual(await direct.callTool({ name, arguments: args }));

  const { MODE, SERVICE_TOKEN, ...inherited } = JSON.parse(textOf(await gated.call('all__get-env')));
  expect([MODE, SERVICE_TOKEN]).toEqual(['production', '[credential masked by Handrail]']);
  expect(['HOME', 'LOGNAME', 'PATH', 'SHELL', 'TERM', 'USER']).toEqual(
    expect.arrayContaining(Object.keys(inherited)),
  );
});

test("only the operator's file supplies a command, and one that fails says why", async () => {
  const workspace = await handrail.workspace();
  const other = await workspace.invite('OWNER');
  expect(await other.gql('{ configuredMcpServers }')).toEqual([]);
  await expect(mcpAdmin(other).add({ name: 'files', server: 'files' })).rejects.toThrow(
    /FORBIDDEN.*operator/,
  );
  await expect(mcpAdmin(other).import()).rejects.toThrow(/no server for you/);

  const pasted = JSON.stringify({ mcpServers: { own: mcpServers.files, broken: mcpServers.files } });
  expect(await mcpAdmin(workspace.owner).import(pasted)).toMatchObject([
    { name: 'own', connection: null, note: expect.stringContaining('HANDRAIL_MCP_CONFIG') },
    { name: 'broken', connection: { listing: { error: expect.stringContaining('no licence found') } } },
  ]);
});

test("a command takes no stored credential, and its variables' values are not shown", async () => {
  const { owner } = await handrail.workspace();
  const { id } = await mcpAdmin(owner).add({ name: 'all', server: 'everything' });
  await expect(
    owner.gql(
      `mutation { setConnectionCredential(connectionId: "${id}", name: "TOKEN", value: "x") { id } }`,
    ),
  ).rejects.toThrow('takes no credentials');
  expect(await owner.gql(`{ toolConnectionSettings(id: "${id}") { values { name value masked } } }`)).toEqual(
    {
      values: [
        { name: 'MODE', value: null, masked: false },
        { name: 'SERVICE_TOKEN', value: null, masked: true },
      ],
    },
  );
});

test("removing a connection ends its server's process", async () => {
  const { owner } = await handrail.workspace();
  const { id } = await mcpAdmin(owner).add({ name: 'tracked', server: 'tracked' });
  const pid = Number(await readFile(join(folder, 'pid'), 'utf8'));
  const signal = () => process.kill(pid, 0);
  expect(signal()).toBe(true);
  await owner.gql(`mutation { removeToolConnection(id: "${id}") }`);
  await vi.waitFor(() => expect(signal).toThrow('ESRCH'), 10_000);
});
