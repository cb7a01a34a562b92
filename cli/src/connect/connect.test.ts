import { hash } from 'node:crypto';
import { chmod, lstat, mkdir, readdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { startSmtpReceiver, useHandrail } from '@handrail/testing';
import { Machine } from '@handrail/testing/callers';
import { launch, repository, temporaryFolder } from '@handrail/testing/launcher';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse } from 'smol-toml';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { build } from '../../../scripts/setup/build.mjs';

beforeAll(build);
const handrail = useHandrail();

const CONFIRM = 'mutation ($input: CodingAgentInput!) { connectCodingAgent(input: $input) }';

const confirm = (owner, challenge, manifest, more = {}) =>
  owner.gql(CONFIRM, { input: { challenge, manifest, agentId: manifest, label: 'Laptop', ...more } });

const claim = (secret) =>
  fetch(`${handrail.url}/api/connect/claim`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ secret }),
  }).then(async (response) => (await response.json()).key);

async function computer() {
  const home = await temporaryFolder();
  const workspace = await handrail.workspace();
  const start = (...args) =>
    launch([process.execPath, join(repository, 'dist/handrail.js'), ...args], { HOME: home }, { cwd: home });
  return {
    home,
    workspace,
    run: (...args) => start(...args).ended,
    read: (path) => readFile(join(home, path), 'utf8'),
    async write(path, text) {
      await mkdir(dirname(join(home, path)), { recursive: true });
      await writeFile(join(home, path), text);
    },
    async connect(...args) {
      const command = start('connect', ...args, '--no-open', '--url', handrail.url);
      const [, tool, challenge] = await command.printed(/tool=([\w-]+).*challenge=(\w{64})/);
      await confirm(workspace.owner, challenge, tool, { everydayConfirmName: 'Run commands' });
      return command.ended;
    },
  };
}

test('connect gates an agent once, doctor sees what undoes that, and disconnect leaves no trace', async () => {
  const { home, run, read, write, connect } = await computer();
  const settings = '\ufeff{\r\n\t"model": "x"\r\n}\r\n';
  await write('dotfiles/claude.json', settings);
  await chmod(join(home, 'dotfiles/claude.json'), 0o640);
  await mkdir(join(home, '.claude'));
  await symlink('../dotfiles/claude.json', join(home, '.claude/settings.json'));

  const connected = await connect('Claude', 'Code');
  expect(connected).toMatchObject({ code: 0, output: expect.stringContaining('the hook passed a read') });
  expect(connected.output).toContain('`ls` would run, and `git push` would wait');
  const { key } = JSON.parse(await read('.config/handrail/claude-code.json'));
  expect(connected.output + (await read('dotfiles/claude.json'))).not.toContain(key);
  expect((await stat(join(home, '.config/handrail/claude-code.json'))).mode & 0o777).toBe(0o600);
  expect((await stat(join(home, 'dotfiles/claude.json'))).mode & 0o777).toBe(0o640);
  expect(JSON.parse((await run('connect', 'claude', '--json')).output).changed).toEqual([]);

  const status = async () => JSON.parse((await run('doctor', 'claude', '--json')).output).agents[0].status;
  expect(await status()).toBe('UNPROVEN');
  const agent = new Machine(handrail.url, key, '');
  await agent.ask('Bash', { command: 'ls' }, { session: { id: 'real' } });
  expect(await status()).toBe('GATED');
  await write('.claude/settings.local.json', '{"disableAllHooks": true}');
  expect(await run('doctor')).toMatchObject({ code: 1, output: expect.stringContaining('disableAllHooks') });

  expect((await run('disconnect', 'claude-code')).code).toBe(0);
  expect(await read('dotfiles/claude.json')).toBe(settings);
  expect((await lstat(join(home, '.claude/settings.json'))).isSymbolicLink()).toBe(true);
  expect(await readdir(join(home, '.config/handrail'))).toEqual([]);
  await expect(agent.ask('Bash')).rejects.toThrow('UNAUTHENTICATED');
});

test('settings that cannot be read are refused before an owner is asked, and hooks that are off are a fault', async () => {
  const { run, write, connect } = await computer();
  await write('.gemini/settings.json', '{"theme": ');
  expect(await run('connect', 'gemini', '--no-open', '--url', handrail.url)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^\S+settings.json, line 1: it is not valid JSON/),
  });
  await write('.gemini/settings.json', '// mine\n{"hooksConfig": {"enabled": false}}');
  expect(await connect('gemini')).toMatchObject({
    code: 1,
    output: expect.stringMatching(/the hook passed a read[^]*FAULT +"hooksConfig.enabled"/),
  });
});

test("Gemini CLI's hook is an extension too, for folders that are not trusted", async () => {
  const { home, run, read, write, connect } = await computer();
  const extension = '.gemini/extensions/handrail-hook';
  const faultIn = (text) => ({ code: 1, output: expect.stringMatching(new RegExp(`FAULT .*${text}`)) });
  await write(`${extension}/gemini-extension.json`, '{"name": "mine"}');
  expect(await run('connect', 'gemini', '--no-open', '--url', handrail.url)).toMatchObject({
    code: 1,
    output: expect.stringContaining('was not written by Handrail'),
  });
  await run('disconnect', 'gemini');
  expect(await read(`${extension}/gemini-extension.json`)).toBe('{"name": "mine"}');
  await rm(join(home, extension), { recursive: true });

  expect((await connect('gemini')).code).toBe(0);
  // Gemini CLI asks once only if the two registrations are the same.
  const settings = JSON.parse(await read('.gemini/settings.json'));
  expect(JSON.parse(await read(`${extension}/hooks/hooks.json`))).toEqual({ hooks: settings.hooks });
  await write(`${extension}/hooks/hooks.json`, '{}');
  expect(await run('doctor')).toMatchObject(faultIn('hooks.json is missing or changed'));
  expect(JSON.parse((await run('connect', 'gemini', '--json')).output).changed).toEqual([
    join(home, extension, 'hooks/hooks.json'),
  ]);

  const security = { allowedExtensions: ['^/opt/'] };
  await write('.gemini/settings.json', JSON.stringify({ ...settings, security }));
  await write('.gemini/extensions/extension-enablement.json', '{"handrail-hook": {"overrides": ["!/a/*"]}}');
  expect(await run('doctor')).toMatchObject(faultIn('allowedExtensions[^]*disables handrail-hook'));

  expect((await run('disconnect', 'gemini')).code).toBe(0);
  expect(await readdir(join(home, '.gemini/extensions'))).toEqual(['extension-enablement.json']);
  expect(JSON.parse(await read('.gemini/settings.json'))).toEqual({ security });
});

test('the key goes once, in time, to the holder of the secret, and a refusal stores nothing', async () => {
  const { owner } = await handrail.workspace();
  const [first, late] = ['first', 'late'].map((secret) => hash('sha256', secret));
  await expect(confirm(owner, first, 'claude-code', { everydayConfirmName: '' })).rejects.toThrow(
    'Run commands',
  );
  expect([await claim('first'), await owner.gql('{ toolManifests { name } }')]).toEqual([null, []]);

  await confirm(owner, first, 'claude-code');
  await expect(confirm(owner, first, 'claude-code')).rejects.toThrow('already been confirmed');
  expect(await claim(first)).toBeNull();
  const keys = await Promise.all([claim('first'), claim('first'), claim('first')]);
  expect(keys.filter(Boolean)).toEqual([expect.stringMatching(/^hr_/)]);

  const id = await confirm(owner, late, 'claude-code');
  await handrail.sql(`update gate_key set created_at = now() - interval '121 seconds' where id = $1`, [id]);
  expect(await claim('late')).toBeNull();
});

test("only MCP servers that the gateway offers are moved, and they come back; Codex's trust is left to do", async () => {
  const { workspace, run, read, write, connect } = await computer();
  const mailbox = await startSmtpReceiver();
  onTestFinished(() => mailbox.close());
  await workspace.connectSmtp(mailbox);
  const config = `model = "x"

# Search
[mcp_servers.docs]
url = "https://docs.example.com/mcp"
bearer_token_env_var = "DOCS"

[mcp_servers.mail]
command = "mail-server" # ours

[mcp_servers.mail.env]
TOKEN = "t"
`;
  await write('.codex/config.toml', config);
  expect(await connect('codex', '--mcp')).toMatchObject({
    code: 0,
    output: expect.stringMatching(/TO DO.*trust/),
  });
  const servers = parse(await read('.codex/config.toml')).mcp_servers as any;
  expect(Object.keys(servers)).toEqual(['docs', 'handrail']);
  expect(JSON.parse(await read('.config/handrail/codex-servers.json')).mcpServers).toEqual({
    docs: { type: 'http', url: 'https://docs.example.com/mcp', headers: { Authorization: 'Bearer ${DOCS}' } },
  });
  const client = new Client({ name: 'codex', version: '1' });
  await client.connect(new StdioClientTransport(servers.handrail));
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('mail__send_email');

  await run('disconnect', 'codex');
  expect(await read('.codex/config.toml')).toBe(config);
});
