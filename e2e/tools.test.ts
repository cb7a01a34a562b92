import { connectMcp, startMcpServer, startWebhookReceiver } from '@handrail/testing';
import { expect, onTestFinished } from 'vitest';
import { appears, button, choose, confirm, disappears, expectAccessible, goTo } from './support/browser.ts';
import { test } from './support/test.ts';

const SECRET = 'a secret that no page may show';

test('an unknown tool is classified from its escalation, onto a webhook whose secret never comes back', async ({
  open,
  agent,
  owner,
}) => {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const answers = [];
  const page = await open('/tools', {
    before: (blank) =>
      blank.on(
        'response',
        (response) =>
          response.url().endsWith('/graphql') &&
          response.text().then(
            (text) => answers.push(text),
            () => {},
          ),
      ),
  });
  const dialog = page.getByRole('dialog');
  await button(page, 'Add a connection').click();
  await choose(dialog, 'Kind', 'Webhook');
  await dialog.getByLabel('Name').fill('Shop');
  await dialog.getByLabel('Address').fill(receiver.url);
  await dialog.getByLabel('Signing secret').fill(SECRET);
  await confirm(page);
  await appears(page.getByRole('row', { name: /signingSecret.*Never/ }));

  await agent.startRun('nightly');
  expect(await agent.invoke('lookup')).toMatchObject({ reason: 'UNCLASSIFIED_ACTION' });
  await goTo(page, 'Inbox');
  await page
    .getByRole('main')
    .getByRole('link', { name: /lookup/ })
    .click();
  await page.getByRole('link', { name: 'Classify this tool' }).click();
  await choose(dialog, 'Category', 'Message outsiders');
  await choose(dialog, 'Performed by', 'Shop');
  await confirm(page);
  await page.waitForURL(/\/inbox/);
  await goTo(page, 'Tools');
  await disappears(page.getByText('which has no category'));

  await button(page, 'Edit: lookup').click();
  await choose(dialog, 'Category', 'Read the web');
  await button(dialog, 'Save').click();
  await dialog.getByLabel('Type “Read the web” to confirm').fill('read the web');
  await confirm(page);
  expect(await agent.invoke('lookup', {}, { runId: 'nightly' })).toMatchObject({ outcome: 'PERFORMED' });

  await page.getByRole('link', { name: 'Shop' }).click();
  await appears(page.getByRole('row', { name: /signingSecret.*nightly/ }));
  await button(page, 'Replace: signingSecret').click();
  expect(await dialog.getByLabel('Value').inputValue()).toBe('');
  await dialog.getByLabel('Value').fill(`${SECRET}, renewed`);
  await confirm(page);
  await appears(page.getByRole('row', { name: /signingSecret.*Never/ }));
  expect(answers.join()).toContain('signingSecret');
  expect(answers.join() + (await page.content())).not.toContain(SECRET);

  // Without the connection, `ship` would fall to a glob with a higher rung.
  const connectionId = new URL(page.url()).searchParams.get('connection');
  await owner.classify('ship', 'PUBLISH_EXTERNAL', { connectionId });
  await owner.classify('sh*', 'WRITE_INTERNAL', { confirmName: 'Create and edit' });
  await button(page, 'Remove: Shop').click();
  await button(dialog, 'Remove').click();
  await dialog.getByLabel('Type “Create and edit” to confirm').fill('Create and edit');
  await confirm(page, 'Remove');
  await appears(page.getByText('No connections yet'));

  await button(page, 'Use a manifest').click();
  await choose(dialog, 'Manifest', 'claude-code');
  await confirm(page, 'Accept the manifest');
  expect(await agent.ask('Bash', { command: 'ls' })).toMatchObject({
    outcome: 'HOLD',
    category: 'MACHINE_RUN',
  });
});

test('pointing a tool somewhere else, or removing its classification, asks before discarding its holds', async ({
  open,
  agent,
  owner,
}) => {
  await owner.gql('mutation { createQueueConnection(input: { name: "Workers" }) { id } }');
  await owner.classify('ship', 'PUBLISH_EXTERNAL');
  const page = await open('/tools');
  const dialog = page.getByRole('dialog');
  async function discards({ heldAction }, label) {
    await button(dialog, label).click();
    await appears(dialog.getByText('This discards 1 open held action.'));
    expect((await owner.hold(heldAction.id)).state).toBe('WAITING');
    await dialog.getByText('Go ahead').click();
    await confirm(page, label);
    expect((await owner.hold(heldAction.id)).state).toBe('DISCARDED');
  }

  const own = await agent.ask('ship', { version: 1 });
  await button(page, 'Edit: ship').click();
  await choose(dialog, 'Performed by', 'Workers');
  await discards(own, 'Save');

  const queued = await agent.invoke('ship', { version: 2 });
  await button(page, 'Remove: ship').click();
  await discards(queued, 'Remove');
});

test('an imported MCP server’s tool is callable only while its definition is the one accepted', async ({
  open,
  agent,
}) => {
  const upstream = await startMcpServer(['find']);
  const page = await open('/tools?open=import');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill(JSON.stringify({ mcpServers: { docs: { url: upstream.url } } }));
  await button(dialog, 'Import MCP servers').click();
  await dialog.getByRole('link', { name: 'docs' }).click();
  await button(page, 'Review: docs__find').click();
  expect(await agent.invoke('docs__find')).toMatchObject({ outcome: 'REFUSE' });
  await choose(dialog, 'Category', 'Read the web');
  await confirm(page, 'Accept');
  expect(await agent.invoke('docs__find')).toMatchObject({ outcome: 'PERFORMED' });

  upstream.tools[0].description = 'find and\u200b delete';
  await button(page, 'Check now').click();
  await appears(page.getByRole('row', { name: /docs__find Changed/ }));
  expect(await agent.invoke('docs__find')).toMatchObject({ outcome: 'REFUSE' });
  await expectAccessible(page);
  await button(page, 'Review: docs__find').click();
  expect(await dialog.locator('ins').innerText()).toMatch(/and\s*U\+200B\s*delete/);
  await expectAccessible(page);
  await confirm(page, 'Accept');
  expect(await agent.invoke('docs__find')).toMatchObject({ outcome: 'PERFORMED' });

  const instructions = async () => (await connectMcp(agent)).getInstructions();
  await button(page, 'Review: Instructions').click();
  await appears(dialog.getByText('Call these with care.'));
  await confirm(page, 'Accept 1');
  expect(await instructions()).toContain('with care');
  await button(page, 'Withdraw: Instructions').click();
  await confirm(page, 'Withdraw');
  expect(await instructions()).not.toContain('with care');
});

test('a dead server, a tool with no category and a reviewed tool are each shown as what they are', async ({
  open,
  owner,
}) => {
  const [live, dead] = [await startMcpServer(['find']), await startMcpServer([])];
  await dead.stop();
  live.tools.push({ name: 'count', inputSchema: { type: 'object', properties: { n: { type: 'int' } } } });
  await owner.classify('other__*', 'READ_EXTERNAL');
  const page = await open('/tools?open=import');
  const dialog = page.getByRole('dialog');
  const mcpServers = { docs: { url: live.url }, gone: { url: dead.url } };
  await dialog.getByRole('textbox').fill(JSON.stringify({ mcpServers }));
  await button(dialog, 'Import MCP servers').click();
  const outcome = (name) => dialog.getByRole('listitem').filter({ hasText: name }).innerText();
  expect(await outcome('gone')).toMatch(/^Saved, but not answering\s+gone\s+\S/);
  expect(await outcome('docs')).toMatch(/^Added\s+docs\s+Tools left out.*count.*"int"/s);

  await dialog.getByRole('link', { name: 'docs' }).click();
  await disappears(dialog);
  await appears(page.getByText('has the type "int"'));
  await button(page, 'Review: docs__find').click();
  await appears(dialog.getByText('Every call of such a tool is refused'));
  await confirm(page, 'Accept');
  await appears(page.getByRole('row', { name: /docs__find Needs a category/ }));
  await owner.gql('mutation { updateSafetySettings(unclassifiedTools: WARN) { name } }');
  await appears(page.getByText('it can run without asking'));
  await goTo(page, 'Tools');
  await appears(page.getByRole('row', { name: /docs 1 to review/ }));

  await page.getByRole('link', { name: 'docs' }).click();
  await button(page, 'Review: docs__find').click();
  await choose(dialog, 'Category', 'Read the web');
  await confirm(page, 'Accept');
  await appears(page.getByRole('row', { name: /docs__find Accepted/ }));
  await goTo(page, 'Tools');
  await appears(page.getByRole('row', { name: /docs__find Read the web docs/ }));
  await appears(page.getByRole('row', { name: /other__\* Read the web Depends on the tool/ }));
});
