// These tests start the hook as each agent does, through the commands and the plugin that `connect` registers.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { mcpAdmin, useHandrail } from '@handrail/testing';
import { repository, temporaryFolder } from '@handrail/testing/launcher';
import { expect, test, vi } from 'vitest';
import { claimsBeside } from './key-file.ts';
import { AGENT_IDS, isHandrailHook, keyFilePath, REGISTRATIONS } from './registration.ts';

const handrail = useHandrail();
const SILENT = { code: 0, output: null, reason: '' };
const blocked = (reason) => ({ code: 2, output: null, reason: expect.stringMatching(reason) });
const patchOf = (path) => `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch`;

async function write(file, content) {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, typeof content === 'string' ? content : JSON.stringify(content));
}

async function setUp(id) {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  // Agents share some tool names, so every manifest is in force at once.
  for (const shipped of AGENT_IDS) await mcpAdmin(owner).acceptManifest({ shipped });
  const HOME = join(await temporaryFolder(), "o'neil home");
  const project = join(HOME, 'shop');
  const keyFile = keyFilePath(id, HOME, {});
  await write(keyFile, { url: handrail.url, key: (await workspace.agent()).key });
  await mkdir(join(project, 'web'), { recursive: true });
  const location = { node: process.execPath, script: join(repository, 'dist/hook.js'), keyFile };

  async function fire(name, event, { wait = 0, ...moved } = {}) {
    const [{ command }] = REGISTRATIONS[id].entries({ ...location, ...moved })[name][0].hooks;
    const child = spawn('/bin/sh', ['-c', command.replace(/--wait \d+/, `--wait ${wait}`)], {
      cwd: project,
      env: { HOME, HANDRAIL_URL: 'not what the key file says', HANDRAIL_KEY: 'wrong' },
    });
    const whole = { session_id: 'session', cwd: project, ...event, hook_event_name: name };
    child.stdin.on('error', () => {}).end(JSON.stringify(whole));
    const [[code], printed, reason] = await Promise.all([
      once(child, 'exit'),
      text(child.stdout),
      text(child.stderr),
    ]);
    return { code, output: printed ? JSON.parse(printed).hookSpecificOutput : null, reason };
  }
  const holds = async () =>
    (await owner.gql('{ heldActions { items { id digest state category payload error project } } }')).items;
  async function waiting(count = 1) {
    const find = async () => (await holds()).filter(({ state }) => state === 'WAITING');
    await expect.poll(find, { timeout: 20_000 }).toHaveLength(count);
    return find();
  }
  /** Fires an event that is held, and approves it while the hook waits. */
  async function approved(name, event, extra = {}) {
    const answer = fire(name, event, { wait: 30 });
    await owner.approve((await waiting())[0], extra);
    return answer;
  }
  return { owner, HOME, project, location, fire, holds, waiting, approved };
}

const call = (tool_name, tool_input, extra = {}) => ({
  tool_name,
  tool_input,
  tool_use_id: randomUUID(),
  ...extra,
});

test('a link is judged by its name and by its target, and runs as it was written', async () => {
  const { HOME, project, fire, holds, approved } = await setUp('claude-code');
  await write(join(HOME, '.ssh/config'), '');
  await symlink(join(HOME, '.ssh'), join(project, 'keys'));
  await symlink('../.claude/settings.json', join(project, 'dangling'));
  await symlink('web/plain', join(project, '.env'));
  await symlink('loop', join(project, 'loop'));
  const writing = (file_path) => fire('PreToolUse', call('Write', { file_path, content: '' }));
  expect(
    await Promise.all(['web/new/a.txt', 'dangling', 'keys/../.bashrc', '.env', 'loop'].map(writing)),
  ).toEqual([SILENT, ...Array(3).fill(blocked(/^Handrail: /)), blocked('loop of symbolic links')]);

  const event = call('Read', { file_path: 'keys/config' });
  await fire('SessionEnd', {});
  expect((await holds()).filter(({ state }) => state === 'WAITING')).toEqual([]);
  expect((await approved('PreToolUse', event)).output.updatedInput).toEqual(event.tool_input);
  expect((await holds())[0]).toMatchObject({
    project: 'shop',
    payload: { file_path: ['keys/config', join(HOME, '.ssh/config')] },
  });
});

test('settings that are links into the project are guarded under their real names too', async () => {
  const { HOME, project, fire, holds } = await setUp('claude-code');
  await write(join(project, 'claude/settings.json'), {});
  await symlink(join(project, 'claude'), join(HOME, '.claude'));
  await symlink('web/servers.json', join(project, '.mcp.json'));
  const writing = (file_path) => fire('PreToolUse', call('Write', { file_path, content: '' }));
  expect(await Promise.all(['web/a.json', 'claude/settings.json', 'web/servers.json'].map(writing))).toEqual([
    SILENT,
    ...Array(2).fill(blocked(/^Handrail: /)),
  ]);
  expect((await holds()).map(({ category }) => category)).toEqual(['ACCESS_GRANT', 'ACCESS_GRANT']);
});

test('a hook that cannot start, or has no key, blocks with a reason, and only a claim starts Node afterwards', async () => {
  const { fire, location } = await setUp('codex');
  const event = call('view_image', { path: 'a.png' });
  const gone = { node: '/nowhere/node' };
  expect(await fire('PreToolUse', event)).toEqual(SILENT);
  expect(await fire('PreToolUse', event, gone)).toEqual(blocked('Handrail stopped this call'));
  expect(await fire('PostToolUse', event, gone)).toEqual(SILENT);
  await rm(location.keyFile);
  expect(await fire('PreToolUse', event)).toEqual(blocked('codex.json is missing'));
});

test("Codex: a command's own folder is not the project, and a patch's links are followed", async () => {
  const { HOME, project, fire, holds } = await setUp('codex');
  await symlink(join(HOME, '.codex'), join(project, 'notes'));
  const patch = (path, extra = {}) =>
    fire('PreToolUse', call('apply_patch', { command: patchOf(path) }, extra));
  expect(
    await Promise.all([patch('a.txt'), patch('notes/hooks.json'), patch('a.txt', { cwd: '/etc' })]),
  ).toEqual([SILENT, ...Array(2).fill(blocked(/^Handrail: /))]);
  expect((await holds()).map(({ payload }) => payload.linked_files)).toContainEqual([
    join(HOME, '.codex/hooks.json'),
  ]);
  await fire('PreToolUse', call('Bash', { command: 'touch hooks.json' }, { cwd: join(project, 'notes') }));
  expect((await holds())[0]).toMatchObject({
    category: 'ACCESS_GRANT',
    payload: { cwd: join(HOME, '.codex') },
  });
});

test('Codex: an edit runs, is not asked about twice, and fails by the exit code in the transcript', async () => {
  const { HOME, project, location, fire, holds, approved } = await setUp('codex');
  const transcript_path = join(HOME, 'rollout.jsonl');
  const event = call('Bash', { command: 'make clean' }, { turn_id: 'turn', transcript_path });
  const editedPayload = { command: 'make tidy', cwd: project };
  const { output } = await approved('PreToolUse', event, { editedPayload });
  expect(output).toMatchObject({ permissionDecision: 'allow', updatedInput: { command: 'make tidy' } });

  const prompt = (command) =>
    fire('PermissionRequest', {
      turn_id: 'turn',
      tool_name: 'Bash',
      tool_input: { command, description: 'Why' },
    });
  expect((await prompt('make tidy')).output.decision).toEqual({ behavior: 'allow' });
  expect(await prompt('make clean')).toEqual(SILENT);

  const item = { type: 'CommandExecution', id: event.tool_use_id, exit_code: 3 };
  await write(transcript_path, `${JSON.stringify({ payload: { type: 'item_completed', item } })}\n`);
  expect(await fire('PostToolUse', { ...event, tool_response: 'Exit code: 0' })).toEqual(SILENT);
  expect(await holds()).toMatchObject([{ state: 'FAILED', error: 'Exit code 3' }]);
  expect(existsSync(claimsBeside(location.keyFile, 'codex'))).toBe(false);
});

test('Gemini CLI: identical parallel calls, which have no ids, each get an approval and an outcome', async () => {
  const { owner, project, fire, holds, waiting } = await setUp('gemini-cli');
  const event = { tool_name: 'run_shell_command', tool_input: { command: 'make clean', dir_path: 'web' } };
  const answers = Promise.all([1, 2].map(() => fire('BeforeTool', event, { wait: 30 })));
  for (const hold of await waiting(2)) await owner.approve(hold);
  expect(await answers).toEqual([SILENT, SILENT]);

  const end = (report) =>
    fire('AfterTool', {
      ...event,
      tool_response: {
        llmContent: `<untrusted_context>\n${report}\nProcess Group PGID: 7\n</untrusted_context>`,
      },
    });
  await Promise.all([end('Output: no rule\nExit Code: 2'), end('Output: Exit Code: 9')]);
  const ended = await holds();
  expect(ended.map(({ state, error }) => `${state} ${error}`).toSorted()).toEqual([
    'EXECUTED null',
    'FAILED Exit Code: 2',
  ]);
  expect(ended[0].payload).toEqual({ command: 'make clean', cwd: join(project, 'web') });
});

test('Gemini CLI: a path is judged as it will be read, and an edit replaces the input', async () => {
  const { fire, approved } = await setUp('gemini-cli');
  const event = { tool_name: 'read_file', tool_input: { file_path: '@%2Eenv' } };
  const { output } = await approved('BeforeTool', event, { editedPayload: { file_path: '.env.example' } });
  expect(output.tool_input).toEqual({ file_path: '.env.example' });
  const after = await fire('AfterTool', { ...event, tool_input: output.tool_input, tool_response: {} });
  expect(after.output.additionalContext).toMatch(/^A person edited.*\.env\.example/);
  expect(await fire('BeforeTool', { ...event, tool_input: { file_path: 'a.txt' } })).toEqual(SILENT);
});

test('Gemini CLI: an edit that removes an argument is not run, since the argument would stay', async () => {
  const { approved, holds } = await setUp('gemini-cli');
  const editedPayload = { file_path: '.env', old_string: 'a', new_string: 'b' };
  const event = { tool_name: 'replace', tool_input: { ...editedPayload, allow_multiple: true } };
  expect(await approved('BeforeTool', event, { editedPayload })).toEqual(blocked('removes "allow_multiple"'));
  expect((await holds())[0].state).toBe('FAILED');
});

test("the gateway is recognised in Codex's and Gemini CLI's settings", async () => {
  const [codex, gemini] = await Promise.all([setUp('codex'), setUp('gemini-cli')]);
  const bridge = ({ location }) => ({
    command: 'node',
    args: ['/opt/handrail.js', 'mcp', '--key-file', location.keyFile],
  });
  await write(
    join(codex.HOME, '.codex/config.toml'),
    `[mcp_servers.my-rails]\ncommand = "node"\nargs = ${JSON.stringify(bridge(codex).args)}\n[mcp_servers.handrail]\nurl = "https://example.com/mcp"`,
  );
  await write(
    join(gemini.HOME, '.gemini/settings.json'),
    `// Mine\n${JSON.stringify({ mcpServers: { rails: bridge(gemini) } })}`,
  );
  const viaGemini = (reached) =>
    gemini.fire(
      'BeforeTool',
      call('mcp_rails_deploy', {}, { mcp_context: { server_name: 'rails', ...reached } }),
    );
  expect(
    await Promise.all([
      codex.fire('PreToolUse', call('mcp__my_rails__deploy', {})),
      viaGemini(bridge(gemini)),
      codex.fire('PreToolUse', call('mcp__handrail__deploy', {})),
      viaGemini({ url: 'https://example.com/mcp' }),
    ]),
  ).toEqual([SILENT, SILENT, ...Array(2).fill(blocked('deploy'))]);
});

async function loadPlugin({ HOME, project, location }, moved = {}) {
  const file = join(HOME, `${randomUUID()}.mjs`);
  await write(file, REGISTRATIONS.opencode.text({ ...location, ...moved }));
  const client = { tui: { showToast: vi.fn(async () => {}) }, postSessionIdPermissionsPermissionId: vi.fn() };
  const { Handrail } = process.getBuiltinModule('node:module').createRequire(file)(file);
  return { client, plugin: await Handrail({ directory: project, worktree: '/', client }) };
}

test('opencode: a held call says where it waits, runs as edited without a second prompt, and fails by its exit code', async () => {
  const world = await setUp('opencode');
  const { owner, project, holds, waiting } = world;
  const { plugin, client } = await loadPlugin(world);
  const asked = { tool: 'bash', sessionID: 'session', callID: 'call' };
  const args = { command: 'make clean', description: 'Cleans', workdir: 'web' };
  const before = plugin['tool.execute.before'](asked, { args });
  const [hold] = await waiting();
  await expect
    .poll(() => client.tui.showToast.mock.lastCall?.[0].body.message, { timeout: 20_000 })
    .toMatch(new RegExp(`make clean.*held=${hold.id}`));
  await owner.approve(hold, { editedPayload: { command: 'make tidy', cwd: join(project, 'web') } });
  await before;
  expect(args).toEqual({ command: 'make tidy', description: 'Cleans', workdir: 'web' });

  for (const callID of ['call', 'another']) {
    const properties = { id: `for-${callID}`, sessionID: 'session', tool: { callID } };
    await plugin.event({ event: { type: 'permission.asked', properties } });
  }
  expect(client.postSessionIdPermissionsPermissionId.mock.calls).toEqual([
    [{ path: { id: 'session', permissionID: 'for-call' }, body: { response: 'once' } }],
  ]);
  const output = { output: 'no rule', metadata: { exit: 2 } };
  await plugin['tool.execute.after'](asked, output);
  expect(output.output).toContain('A person edited');
  expect(await holds()).toMatchObject([{ state: 'FAILED', error: 'Exit code 2' }]);
});

test('opencode: the plugin leaves the gateway alone, and blocks under a pause or when its script is gone', async () => {
  const world = await setUp('opencode');
  const { plugin } = await loadPlugin(world);
  const before = (tool, args, via = plugin) =>
    via['tool.execute.before']({ tool, sessionID: 'session', callID: randomUUID() }, { args });
  const gateway = { type: 'remote', url: `${handrail.url}/mcp` };
  await plugin.config({ mcp: { rails: gateway, apply: gateway } });
  const patch = { patchText: patchOf('a.txt') };
  await before('apply_patch', patch);
  await world.owner.pause();
  await before('rails_deploy', {});
  await expect(before('apply_patch', patch)).rejects.toThrow('paused');
  const broken = await loadPlugin(world, { script: '/nowhere/hook.js' });
  await expect(before('read', {}, broken.plugin)).rejects.toThrow('did not load');
});

test("Handrail's entries are told from a person's own", () => {
  const location = { node: '/bin/node', script: '/home/a/codex-hook.cjs', keyFile: '/home/a/codex.json' };
  const written = Object.values(REGISTRATIONS.codex.entries(location)).map(([{ hooks }]) => hooks[0]);
  const pasted = [
    'handrail hook claude-code || exit 2',
    '"/opt/my tools/handrail" hook claude-code --wait 5',
  ];
  const others = ['node hook.js', 'echo handrail', 'notify --key-file handrail.json'];
  expect(
    [...written, ...pasted.map((command) => ({ command }))].filter((hook) => !isHandrailHook(hook)),
  ).toEqual([]);
  expect([null, ...others.map((command) => ({ command }))].filter(isHandrailHook)).toEqual([]);
});
