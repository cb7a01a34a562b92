import { expect } from 'vitest';
import {
  appears,
  ARABIC_PHONE,
  button,
  choose,
  confirm,
  disappears,
  expectAccessible,
  goTo,
  visit,
} from './support/browser.ts';
import { test } from './support/test.ts';

const context = { cwd: '/home/dev/shop/web', projectDir: '/home/dev/shop', home: '/home/dev' };

async function withShell(owner, agent) {
  await owner.classify('Bash', 'MACHINE_RUN', { confirmName: 'Run commands', roles: { shell: 'command' } });
  return (command) => agent.ask('Bash', { command }, { context });
}

test('an owner sees why a command waits, allows the like, and revokes it', async ({ open, owner, agent }) => {
  const run = await withShell(owner, agent);
  const push = (await run('ls src && git push origin main')).heldAction.id;
  const docs = (await run('cd .. && sitegen build')).heldAction.id;
  const page = await open(`/inbox?held=${push}`);
  const dialog = page.getByRole('dialog');

  await appears(page.getByRole('link', { name: /git push origin main.*pushes to origin.*shop/ }));
  const parts = page.getByRole('list', { name: 'What each part does' }).getByRole('listitem');
  await appears(parts.first());
  expect(await parts.filter({ hasText: 'Why it waits' }).locator('code').allTextContents()).toEqual([
    'git push origin main',
  ]);
  expect(await page.locator('pre mark').allTextContents()).toEqual(['git push origin main']);
  await appears(page.getByText(context.cwd));
  await appears(page.getByText('This cannot be allowed in advance'));
  expect(await button(page, 'Always').count()).toBe(0);
  await expectAccessible(page);

  await page.getByRole('link', { name: /sitegen build/ }).click();
  await button(page, 'Always').click();
  await appears(dialog.getByText('What this would cover'));
  expect(await button(dialog, 'Approve and allow').isDisabled()).toBe(true);
  await dialog.getByLabel('to confirm').fill('run commands');
  await expectAccessible(page);
  await confirm(page, 'Approve and allow');
  expect((await agent.hold(docs)).state).toBe('APPROVED');
  expect((await run('sitegen build --strict')).outcome).toBe('ALLOW');

  await goTo(page, 'Runs');
  await appears(page.getByText(/By permission: sitegen/));

  await visit(page, '/agents?agent=support');
  await button(page, 'Grant a permission').click();
  await dialog.getByLabel('to confirm').fill('Run commands');
  await confirm(page, 'Grant');
  await page.getByLabel('Command', { exact: true }).fill('git status && sitegen build');
  await appears(page.getByText('It would go ahead'));
  await appears(parts.getByText('By permission: Everyday work'));
  await appears(page.getByRole('row', { name: /sitegen.*When revoked 1 Last/ }));
  await expectAccessible(page);

  const phone = await open(`/inbox?held=${push}`, { device: ARABIC_PHONE });
  await appears(phone.locator('pre mark'));
  await expectAccessible(phone);

  await page.getByRole('button', { name: /^Revoke: sitegen/ }).click();
  await appears(page.getByText('It would wait for a person'));
  expect((await run('sitegen build --clean')).outcome).toBe('HOLD');
});

test('an owner has a tool read, and tries a rule before saving it', async ({ open, owner, agent }) => {
  const page = await open('/tools?open=edit-tool-run_command');
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Read its arguments').click();
  await dialog.getByLabel('Shell command').fill('command');
  await expectAccessible(page);
  await confirm(page);

  const { id } = await owner.gql('mutation { createQueueConnection(input: { name: "Builds" }) { id } }');
  await visit(page, `/tools?connection=${id}&open=context`);
  await dialog.getByLabel('Project folder').fill(' /srv/shop/ ');
  await confirm(page);
  await appears(page.getByText('/srv/shop', { exact: true }));

  await visit(page, '/rules?open=new-rule');
  await dialog.getByLabel('Name').fill('No pushing');
  await dialog.getByLabel('Tools').fill('*');
  await choose(dialog, 'Checks', 'Protected commands');
  await dialog.getByRole('textbox', { name: 'Protected commands' }).fill('git push');
  await dialog.getByLabel('Payload field').fill('command');
  const warning = dialog.getByRole('status').filter({ hasText: 'not known to send this field' });
  await appears(warning.getByText('search'));
  await dialog.getByLabel('Command', { exact: true }).fill('ls; git -C app push');
  await appears(dialog.getByText('It would be refused', { exact: true }));
  await expectAccessible(page);
  await dialog.getByLabel('Payload field').fill('');
  await disappears(warning);

  await dialog.getByLabel('Tool to try').press('Enter');
  await appears(dialog.getByText('breaks the rule "No pushing"', { exact: true }));
  expect(await owner.gql('{ safetyRules { id } }')).toEqual([]);
  await confirm(page);
  expect(await agent.ask('run_command', { command: 'git -C app push' })).toMatchObject({ rail: 'RULES' });
  expect((await agent.ask('search', { query: 'git push' })).outcome).toBe('ALLOW');
});
