// Follows the README and the guides on the built command, as a reader would, and takes the manual's screenshots.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connectMcp, textOf } from '@handrail/testing';
import { Machine } from '@handrail/testing/callers';
import { launch, repository, temporaryFolder } from '@handrail/testing/launcher';
import { freePort, pythonPath } from '@handrail/testing/programs';
import { expect, onTestFinished, test } from 'vitest';
import { appears, button, choose, confirm, disappears, goTo, launchChromium } from '../support/browser.ts';

const HANDRAIL = [process.execPath, join(repository, 'dist/handrail.js')];
const PASSWORD = 'a long sample password';

async function newPage() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  return browser.newPage({ viewport: { width: 1280, height: 860 }, locale: 'en-US' });
}

async function shoot(page, name) {
  await expect.poll(() => page.locator('[aria-busy=true]').count(), { timeout: 30_000 }).toBe(0);
  await disappears(page.getByText('Saved.', { exact: true }));
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(repository, `docs/images/${name}.png`), animations: 'disabled' });
}

async function setUp(env = {}) {
  const PORT = await freePort();
  const HANDRAIL_DATA_DIR = await temporaryFolder();
  const server = launch([...HANDRAIL, 'start'], { PORT, HANDRAIL_DATA_DIR, ...env });
  const page = await newPage();
  await page.goto((await server.printed(/http\S+\/setup#\S+/))[0]);
  await page.getByLabel('Your name').fill('Owner');
  await page.getByLabel('Email').fill('owner@example.com');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByLabel('Workspace name').fill('Example Co');
  await button(page, 'Create the workspace').click();
  await appears(page.getByText('Agents are running'));
  return { page, dialog: page.getByRole('dialog'), url: `http://127.0.0.1:${PORT}` };
}

async function addAgent(page, id) {
  const dialog = page.getByRole('dialog');
  await goTo(page, 'Agents');
  await button(page, 'Add an agent').click();
  await dialog.getByLabel('Id').fill(id);
  await confirm(page);
  await button(page, 'Issue a key').click();
  await dialog.getByLabel('What it is for').fill('Laptop');
  await button(dialog, 'Issue a key').click();
  const key = await dialog.locator('pre').textContent();
  await confirm(page, 'Close');
  return key;
}

async function openHold(page, text) {
  await goTo(page, 'Inbox');
  await appears(page.getByRole('heading', { name: 'Inbox', level: 1 }));
  await page.getByRole('link', { name: text }).click();
  await appears(button(page, 'Approve'));
}

test('the demo', async () => {
  const demo = launch([...HANDRAIL, 'start', '--demo'], { PORT: await freePort() });
  const [, url, email, password] = await demo.printed(/at (http\S+)\s+Email\s+(\S+)\s+Password\s+(\S+)\n/);
  await demo.printed(/held=[^]*held=/);
  const page = await newPage();
  await page.goto(url);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
  await openHold(page, /Message outsiders/);
  await shoot(page, 'inbox');
  await button(page, 'Approve').click();
  await appears(page.getByText('This has been carried out'));
});

test('a coding agent', async () => {
  const { page, url } = await setUp();
  const HOME = await temporaryFolder();
  const connect = launch([...HANDRAIL, 'connect', 'claude-code', '--no-open', '--url', url], { HOME });
  const link = new URL((await connect.printed(/(http\S+\/connect\?\S+)\s/))[1]);
  link.searchParams.set('host', 'laptop');
  await page.goto(link.href);
  await page.getByLabel('Type “Run commands” to confirm').fill('Run commands');
  await button(page, 'Connect Claude Code').click();
  expect(await connect.ended).toMatchObject({ code: 0 });

  // The hook only judges a command. Running it is the agent's part, which is left out here.
  const { hooks } = JSON.parse(await readFile(join(HOME, '.claude/settings.json'), 'utf8'));
  function askAbout(command) {
    const cwd = '/home/dev/shop';
    const call = { tool_name: 'Bash', tool_input: { command }, tool_use_id: crypto.randomUUID() };
    const EVENT = JSON.stringify({ hook_event_name: 'PreToolUse', session_id: 'morning', cwd, ...call });
    const script = `printf %s "$EVENT" | (${hooks.PreToolUse[0].hooks[0].command})`;
    return launch(['sh', '-c', script], { HOME, EVENT, CLAUDE_PROJECT_DIR: cwd }).ended;
  }
  expect(await askAbout('npm test')).toMatchObject({ code: 0 });
  const push = askAbout('npm test && git push origin main');
  await openHold(page, /git push/);
  await shoot(page, 'held-command');
  await button(page, 'Approve').click();
  expect(await push).toMatchObject({ code: 0, output: expect.stringContaining('"allow"') });
  expect(await launch([...HANDRAIL, 'doctor'], { HOME }).ended).toMatchObject({ code: 0 });

  await goTo(page, 'Ladder');
  await appears(page.getByText('Delete for good').first());
  await shoot(page, 'ladder');
});

test('MCP servers', async () => {
  const folder = await temporaryFolder();
  const [notes, HANDRAIL_MCP_CONFIG] = [join(folder, 'notes'), join(folder, 'handrail-servers.json')];
  const server = join(
    repository,
    'subgraph/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js',
  );
  await mkdir(notes);
  const files = { command: process.execPath, args: [server, notes] };
  await writeFile(HANDRAIL_MCP_CONFIG, JSON.stringify({ mcpServers: { files } }));
  const { page, dialog, url } = await setUp({ HANDRAIL_MCP_CONFIG });

  await goTo(page, 'Tools');
  await button(page, 'Import MCP servers').click();
  await button(dialog, 'Import MCP servers').click();
  await dialog.getByRole('link', { name: 'files' }).click();
  await button(page, 'Use a manifest').click();
  await confirm(page, 'Accept the manifest');
  await appears(page.getByRole('row', { name: /files__write_file Accepted/ }));
  await shoot(page, 'mcp-server');

  const client = await connectMcp(new Machine(url, await addAgent(page, 'assistant'), ''));
  const call = { name: 'files__write_file', arguments: { path: 'hello.txt', content: 'Hello' } };
  expect(textOf(await client.callTool(call))).toContain('Pending');
  await openHold(page, /hello\.txt/);
  await button(page, 'Approve').click();
  await appears(page.getByText('This has been carried out'));
  expect(textOf(await client.callTool(call))).toContain('hello.txt');
  expect(await readFile(join(notes, 'hello.txt'), 'utf8')).toBe('Hello');
});

test('your own agent, and a team', async () => {
  const { page, dialog, url } = await setUp();
  const HANDRAIL_KEY = await addAgent(page, 'writer');
  await goTo(page, 'Tools');
  await button(page, 'Classify a tool').click();
  await dialog.getByLabel('Tool', { exact: true }).fill('publish_post');
  await choose(dialog, 'Category', 'Publish, deploy or merge');
  await confirm(page);

  await goTo(page, 'People');
  await button(page, 'Invite someone').click();
  await dialog.getByLabel('Email').fill('editor@example.com');
  await button(dialog, 'Make the link').click();
  const colleague = await newPage();
  await colleague.goto(await dialog.locator('pre').textContent());
  await confirm(page, 'Close');
  await colleague.getByLabel('Your name').fill('Editor');
  await colleague.getByLabel('Password').fill(PASSWORD);
  await button(colleague, 'Join the workspace').click();
  await appears(colleague.getByText('Agents are running'));

  await goTo(page, 'Who decides');
  await button(page, 'Add a policy').click();
  await dialog.getByLabel('Name', { exact: true }).fill('Two people publish');
  await choose(dialog, 'Category', 'Publish, deploy or merge');
  await confirm(page);

  const agent = launch([pythonPath(), 'examples/python/main.py'], { HANDRAIL_URL: url, HANDRAIL_KEY });
  await openHold(colleague, /Publish, deploy/);
  await button(colleague, 'Approve').click();
  await openHold(page, /Publish, deploy/);
  await appears(page.getByText('1 of 2 approvals'));
  await shoot(page, 'two-approvals');
  await button(page, 'Approve').click();
  expect(await agent.ended).toMatchObject({ code: 0, output: expect.stringContaining('Published') });
});
