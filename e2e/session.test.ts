import { expect, onTestFinished } from 'vitest';
import {
  appears,
  button,
  expectAccessible,
  expectAccessibleInArabic,
  load,
  PHONE,
  visit,
} from './support/browser.ts';
import { startWithUi, test } from './support/test.ts';

test('the set-up link makes the first owner, once', async ({ browser }) => {
  const fresh = await startWithUi({
    workers: 0,
    env: { HANDRAIL_OWNER_EMAIL: undefined, HANDRAIL_OWNER_PASSWORD: undefined },
  });
  onTestFinished(fresh.close);
  const link = await fresh.replicas[0].services.setup.issueLink();
  const page = await (await browser.newContext({ locale: 'en-US' })).newPage();
  await page.goto(link);
  await expectAccessible(page);
  await expectAccessibleInArabic(browser, link);

  await page.getByLabel('Your name').fill('Owner');
  await page.getByLabel('Email').fill('Owner@example.com');
  await page.getByLabel('Password').fill('a long password');
  await page.getByLabel('Workspace name').fill('Example Co');
  await button(page, 'Create the workspace').click();
  await appears(page.getByText('Agents are running'));

  await page.goto(link);
  await appears(page.getByText('Handrail is already set up'));
  await page.context().close();
});

test('a review link survives signing in, and signing out reaches the other tab', async ({
  browser,
  open,
  workspace,
  agent,
}) => {
  const { account } = await workspace.invite('APPROVER');
  const { heldAction } = await agent.ask('run_command', { command: 'make deploy' });
  const page = await open(heldAction.reviewUrl, { as: null });
  await expectAccessible(page);
  await expectAccessibleInArabic(browser, heldAction.reviewUrl);
  await page.getByLabel('Email').fill(account.email);
  await page.getByLabel('Password').fill('not the password');
  await page.keyboard.press('Enter');
  await appears(page.getByRole('alert').getByText('do not match an account'));
  await page.getByLabel('Password').fill(account.password);
  await page.keyboard.press('Enter');
  await appears(page.getByRole('heading', { name: 'make deploy' }));

  const otherTab = await page.context().newPage();
  await otherTab.goto(new URL('/', page.url()).href);
  await otherTab.getByRole('button', { name: /Account and appearance/ }).click();
  await otherTab.getByRole('menuitem', { name: 'Sign out' }).click();
  await appears(page.getByRole('heading', { name: 'Sign in' }));
});

test('a member sees everything, with each control disabled and the reason', async ({
  open,
  workspace,
  agent,
}) => {
  const { heldAction } = await agent.ask('run_command', { command: 'make deploy' });
  const page = await open(heldAction.reviewUrl, { as: await workspace.invite('MEMBER') });
  await appears(page.getByRole('paragraph').getByText('Only an approver or an owner can do this.'));
  for (const name of ['Approve', 'Edit', 'Reject', 'Pause workspace']) {
    expect(await button(page, name).isDisabled(), name).toBe(true);
  }

  await page.getByRole('link', { name: 'Ladder' }).click();
  await button(page, 'Read the web, Ask: Available').press('Enter');
  await appears(page.getByRole('grid').getByText('Only an owner can do this.'));

  for (const [address, ...controls] of [
    [
      '/agents?agent=support',
      'Issue a key',
      'Revoke: support',
      'Require approval',
      'Pause agent',
      'Add a cap',
    ],
    ['/tools?open=new-connection', 'Add a connection', 'Edit: search', 'Use a manifest'],
    ['/rules', 'Add a rule', 'Edit: Grants'],
    ['/settings', 'Edit', 'Stop the platform', 'Create a workspace', 'Re-encrypt'],
  ]) {
    await visit(page, address);
    for (const name of controls) {
      const control = page.getByRole('button', { name, exact: true, disabled: true });
      expect(await control.locator('..').getAttribute('title'), name).toMatch(/^Only /);
    }
    expect(await page.getByRole('dialog').or(page.getByRole('alert')).count(), address).toBe(0);
  }
});

test('a link to another workspace opens no dialog in this one', async ({ open, handrail, workspace }) => {
  const other = await handrail.workspace('Another');
  const page = await open(`/?control=pause&workspace=${other.id}`, { as: await workspace.invite('OWNER') });
  await appears(page.getByRole('heading', { name: 'You are not in that workspace' }));
  await button(page, 'Open my workspace').click();
  await appears(page.getByText('Agents are running'));
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('the workspace, the theme and the language can be switched, and are remembered', async ({
  open,
  handrail,
}) => {
  await (await handrail.workspace('Paused Co')).owner.pause();
  const page = await open('/');
  await page.getByRole('button', { name: /Switch workspace/ }).click();
  await page.getByRole('menuitemradio', { name: 'Paused Co' }).click();
  await appears(page.getByText('Agents are paused'));
  for (const name of ['Dark', 'model-made']) {
    await page.getByRole('button', { name: /Account and appearance/ }).click();
    await page.getByRole('menuitemradio', { name }).click();
  }
  await load(page, '/');
  await appears(page.locator('html[dir=rtl][data-theme=dark]').getByText('الوكلاء متوقفون'));
});

test('on a small phone, a request to connect follows a switch of workspace, whose long name leaves the pause in sight', async ({
  open,
  handrail,
}) => {
  const name = 'International Customer Support and Refund Operations, Europe and Middle East';
  await handrail.workspace(name);
  const viewport = { width: 360, height: 560 };
  const page = await open(`/connect?tool=claude-code&host=laptop&challenge=${'0a'.repeat(32)}`, {
    device: { ...PHONE, viewport },
  });
  await button(page, 'Menu').click();
  await page.getByRole('button', { name: /Switch workspace/ }).click();
  await page.getByRole('menuitemradio', { name }).click();
  await appears(page.getByRole('main').getByText(name));
  await appears(page.getByRole('banner').getByText(name).filter({ visible: true }));
  expect(new URL(page.url()).searchParams.get('host')).toBe('laptop');

  await button(page, 'Pause workspace').click();
  const { y, height } = await button(page.getByRole('dialog'), 'Pause workspace').boundingBox();
  expect(y + height).toBeLessThanOrEqual(viewport.height);
});
