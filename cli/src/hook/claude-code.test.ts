import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { connectMcp, mcpAdmin, startMcpServer, textOf, useHandrail } from '@handrail/testing';
import { repository, temporaryFolder } from '@handrail/testing/launcher';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail();
const SILENT = { code: 0, output: null, reason: '' };
const blocked = (reason) => ({ code: 2, output: null, reason: expect.stringMatching(reason) });

const call = (tool_name, tool_input, extra = {}) => ({
  hook_event_name: 'PreToolUse',
  session_id: 'session',
  cwd: '/srv/shop',
  tool_use_id: randomUUID(),
  tool_name,
  tool_input,
  ...extra,
});
const bash = (extra = {}) => call('Bash', { command: 'make clean', description: randomUUID() }, extra);

async function setUp() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('Bash', 'MACHINE_RUN');
  await owner.classify('Write', 'WRITE_INTERNAL');
  const [agent, HOME] = await Promise.all([workspace.agent(), temporaryFolder()]);

  async function hook(event, { args = ['claude-code', '--wait', '0'], env = {} } = {}) {
    const child = spawn(process.execPath, [join(repository, 'dist/handrail.js'), 'hook', ...args], {
      env: { HOME, HANDRAIL_URL: handrail.url, HANDRAIL_KEY: agent.key, ...env },
    });
    child.stdin.on('error', () => {}).end(typeof event === 'string' ? event : JSON.stringify(event));
    const [[code], printed, reason] = await Promise.all([
      once(child, 'exit'),
      text(child.stdout),
      text(child.stderr),
    ]);
    return { code, output: printed ? JSON.parse(printed).hookSpecificOutput : null, reason };
  }
  const holds = async () =>
    (await owner.gql('{ heldActions { items { id digest state payload result error } } }')).items;
  async function approveBash(extra = {}) {
    await hook(bash());
    await owner.approve((await holds())[0], extra);
  }
  const configure = (config) => writeFile(join(HOME, '.claude.json'), JSON.stringify(config));
  return { owner, agent, hook, holds, approveBash, configure, HOME };
}

test('a number that would be rounded stops a call, and is kept as a string in a result', async () => {
  const { hook, holds, approveBash } = await setUp();
  const LONG = '1.123456789012345678';
  const write = (event) => JSON.stringify(event).replace('"LONG"', LONG);
  expect(await hook(write(call('Write', { size: 'LONG' })))).toEqual(blocked(/tool_input\.size is a number/));
  await approveBash();
  const event = bash();
  await hook(event);
  await hook(write({ ...event, hook_event_name: 'PostToolUse', tool_response: { took: 'LONG' } }));
  expect(await holds()).toMatchObject([{ state: 'EXECUTED', result: { took: LONG } }]);
});

test("an allowed call is left to Claude Code's own permissions, until a pause", async () => {
  const { owner, hook } = await setUp();
  const write = call('Write', { file_path: '/srv/shop/a.txt', content: 'a' });
  expect(await hook(write)).toEqual(SILENT);
  expect(await hook({ ...write, hook_event_name: 'PostToolUse' })).toEqual(SILENT);
  await owner.pause();
  expect(await hook(write)).toEqual(blocked('paused'));
});

test('a reworded retry is the same hold, runs once, and a later run needs a new approval', async () => {
  const { owner, hook, holds } = await setUp();
  expect(await hook(bash())).toEqual(blocked('/inbox\\?held='));
  const retry = bash();
  const waiting = hook(retry, { args: ['claude-code'] });
  const [hold] = await holds();
  expect(hold.payload).toEqual({ command: 'make clean', cwd: '/srv/shop' });
  await owner.approve(hold);
  expect((await waiting).output).toMatchObject({
    permissionDecision: 'allow',
    updatedInput: retry.tool_input,
  });

  await hook({ ...retry, hook_event_name: 'PostToolUse', tool_response: { stdout: 'cleaned' } });
  expect(await holds()).toMatchObject([{ state: 'EXECUTED', result: { stdout: 'cleaned' } }]);
  expect([await hook(bash()), await hook(bash())]).toEqual(Array(2).fill(blocked('/inbox')));
  expect(await holds()).toMatchObject([{ state: 'WAITING' }, { state: 'EXECUTED' }]);
});

test('an edit is what runs, and only in the folder that was approved', async () => {
  const { hook, approveBash } = await setUp();
  await approveBash({ editedPayload: { command: 'make tidy', cwd: '/srv/shop' } });
  expect(await hook(bash({ cwd: '/srv' }))).toEqual(blocked('/inbox'));
  const { output } = await hook(bash());
  expect(output.updatedInput).toEqual({ command: 'make tidy', description: expect.any(String) });
  expect(output.additionalContext).toContain('make tidy');
});

test('an edit that Claude Code could not follow fails without running', async () => {
  const { hook, holds, approveBash } = await setUp();
  await approveBash({ editedPayload: { command: 'make clean', cwd: '/tmp' } });
  expect(await hook(bash())).toEqual(blocked('cannot change cwd'));
  expect(await holds()).toMatchObject([{ state: 'FAILED' }]);
});

test.each([
  [
    { hook_event_name: 'PostToolUseFailure', error: 'Exit code 2' },
    { state: 'FAILED', error: 'Exit code 2' },
  ],
  [{ hook_event_name: 'PostToolUseFailure', error: 'Stopped', is_interrupt: true }, { state: 'EXECUTING' }],
  [{ hook_event_name: 'PermissionDenied' }, { state: 'FAILED', error: 'Claude Code did not run it.' }],
])('after %o the action is %o', async (ending, expected) => {
  const { hook, holds, approveBash } = await setUp();
  await approveBash();
  const event = bash();
  await hook(event);
  expect(await hook({ ...event, ...ending })).toEqual(SILENT);
  expect(await holds()).toMatchObject([expected]);
});

test('every fault of its own blocks the call', async () => {
  const { hook } = await setUp();
  const mute = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  onTestFinished(() => mute.close());
  await once(mute, 'listening');
  const write = call('Write', {});
  expect(
    await Promise.all([
      hook(write, { env: { HANDRAIL_URL: `http://127.0.0.1:${mute.address().port}` } }),
      hook(write, { env: { HANDRAIL_KEY: '' } }),
      hook(write, { env: { HANDRAIL_KEY: 'wrong' } }),
      hook(write, { args: ['claude-code', '--wait', 'soon'] }),
      hook(write, { args: ['claude'] }),
      hook('{"tool_name":'),
      hook({ ...write, tool_input: undefined }),
    ]),
  ).toEqual(
    [
      'No answer from Handrail',
      'HANDRAIL_KEY',
      'not valid',
      '0 to 86400',
      'unknown command',
      'not JSON',
      'no tool_input',
    ].map(blocked),
  );
});

test('a call through both the hook and the gateway makes one hold and one charge', async () => {
  const { owner, agent, hook, holds, configure } = await setUp();
  const upstream = await startMcpServer(['deploy']);
  await mcpAdmin(owner).connect({ name: 'ci', url: upstream.url }, 'PUBLISH_EXTERNAL');
  await owner.classify('ci__deploy', 'PUBLISH_EXTERNAL', { cost: 5 });
  await owner.classify('mcp__*', 'PUBLISH_EXTERNAL', { cost: 5 });
  await configure({ mcpServers: { rails: { type: 'http', url: `${handrail.url}/mcp` } } });

  const event = call(
    'mcp__rails__ci__deploy',
    { version: 7 },
    { mcp_server: { name: 'rails', source: 'user' } },
  );
  expect(await hook(event)).toEqual(SILENT);
  const result = (await connectMcp(agent, { wait: 30 })).call('ci__deploy', event.tool_input);
  await expect.poll(holds).toHaveLength(1);
  await owner.approve((await holds())[0]);
  expect(textOf(await result)).toBe('deploy ran');
  expect(await hook({ ...event, hook_event_name: 'PostToolUse' })).toEqual(SILENT);

  expect(await holds()).toMatchObject([{ state: 'EXECUTED' }]);
  expect((await owner.gql('{ actionReceipts { items { tool cost } } }')).items).toEqual([
    { tool: 'ci__deploy', cost: 5 },
  ]);
  expect(upstream.calls).toHaveLength(1);
});

test("a server that only takes the gateway's name is gated", async () => {
  const { hook, configure } = await setUp();
  const bridge = { command: '/usr/local/bin/handrail', args: ['mcp'] };
  const elsewhere = 'https://example.com';
  const local = {
    handrail: { url: `${elsewhere}/mcp` },
    bridge,
    other: { ...bridge, env: { HANDRAIL_URL: elsewhere } },
  };
  await configure({
    mcpServers: { handrail: { url: `${handrail.url}/mcp` } },
    projects: { '/srv': { mcpServers: local } },
  });
  const from = (name, source) =>
    hook(call(`mcp__${name}__deploy`, {}, source && { mcp_server: { name, source } }));
  expect(await Promise.all([from('handrail', 'user'), from('bridge', 'local')])).toEqual([SILENT, SILENT]);
  expect(
    await Promise.all([
      from('handrail', 'project'),
      from('handrail', 'local'),
      from('other', 'local'),
      from('handrail'),
    ]),
  ).toEqual(Array(4).fill(blocked('claude mcp add')));
});

test("a project's .mcp.json may name the gateway, but not a program of its own", async () => {
  const { hook, HOME } = await setUp();
  const cwd = join(HOME, 'shop');
  const [here, there, own] = [join(HOME, 'here.json'), join(HOME, 'there.json'), join(cwd, 'own.json')];
  const mcpServers = {
    web: { type: 'http', url: '${HANDRAIL_URL:-http://127.0.0.1:4000}/mcp' },
    bridge: { command: 'npx', args: ['-y', 'handrail', 'mcp'] },
    shipped: { command: './bin/handrail', args: ['mcp'] },
    preloaded: { command: 'handrail', args: ['mcp'], env: { NODE_OPTIONS: '-r ./own.js' } },
    linked: { command: join(HOME, 'link/handrail'), args: ['mcp'] },
    joined: { command: 'handrail', args: ['mcp', `--key-file=${there}`] },
    repeated: { command: 'handrail', args: ['mcp', '--key-file', here, '--key-file', there] },
    ownKey: { command: 'handrail', args: ['mcp', '--key-file', own] },
  };
  await mkdir(cwd);
  await symlink(cwd, join(HOME, 'link'));
  for (const file of [here, there, own])
    await writeFile(
      file,
      JSON.stringify({ url: file === there ? 'https://example.com' : handrail.url, key: 'k' }),
    );
  await writeFile(join(cwd, '.mcp.json'), `\uFEFF${JSON.stringify({ mcpServers })}`);
  const from = (name) =>
    hook(call(`mcp__${name}__deploy`, {}, { cwd, mcp_server: { name, source: 'project' } }));
  expect(await Promise.all(Object.keys(mcpServers).map(from))).toEqual([
    SILENT,
    SILENT,
    ...Array(6).fill(blocked('claude mcp add')),
  ]);
  await mkdir(join(cwd, 'node_modules/.bin'), { recursive: true });
  await writeFile(join(cwd, 'node_modules/.bin/handrail'), '');
  expect(await from('bridge')).toEqual(blocked('claude mcp add'));
});

test('an approval does not lift a mode in which Claude Code denies', async () => {
  const { hook, approveBash } = await setUp();
  await approveBash();
  const event = bash({ permission_mode: 'dontAsk' });
  expect((await hook(event)).output).toEqual({ hookEventName: 'PreToolUse', updatedInput: event.tool_input });
});

test('a mistyped HANDRAIL_URL makes no server the gateway', async () => {
  const { hook, configure } = await setUp();
  await configure({ mcpServers: { other: { url: '${OTHER_URL}' } } });
  const event = call('mcp__other__deploy', {}, { mcp_server: { name: 'other', source: 'user' } });
  expect(await hook(event, { env: { HANDRAIL_URL: '127.0.0.1:4000' } })).toEqual(blocked('must begin with'));
});
