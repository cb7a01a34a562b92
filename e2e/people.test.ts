import { signIn, startWebhookReceiver } from '@handrail/testing';
import { Machine } from '@handrail/testing/callers';
import { expect, onTestFinished } from 'vitest';
import { issueRecoveryToken } from '../subgraph/src/index.ts';
import {
  appears,
  button,
  disappears,
  expectAccessible,
  expectAccessibleInArabic,
  PHONE,
} from './support/browser.ts';
import { test } from './support/test.ts';

test('an owner invites someone, who joins by keyboard, gets another role and is removed', async ({
  browser,
  open,
}) => {
  const page = await open('/people');
  expect(await button(page, 'Leave: owner@example.com').getAttribute('aria-disabled')).toBe('true');
  await button(page, 'Invite someone').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email').fill('joiner@example.com');
  await button(dialog, 'Make the link').click();
  const link = await dialog.locator('pre').textContent();
  await button(dialog, 'Close').click();

  const guest = await open(link, { as: null, device: PHONE });
  await expectAccessible(guest);
  await expectAccessibleInArabic(browser, link);
  await guest.getByLabel('Your name').focus();
  await guest.keyboard.type('Joiner');
  await guest.keyboard.press('Tab');
  await guest.keyboard.type('a long password\n');
  await appears(guest.getByText('Agents are running'));
  await guest.goto('/people');
  expect(await button(guest, 'Invite someone').getAttribute('aria-disabled')).toBe('true');

  await button(page, 'Change role: joiner@example.com').click();
  await dialog.getByRole('button', { name: /Approver/ }).click();
  await page.getByRole('option', { name: 'Member' }).click();
  await button(dialog, 'Change role').click();
  await appears(guest.getByRole('row', { name: /joiner@example.com.*Member/ }));
  await button(page, 'Remove: joiner@example.com').click();
  await button(dialog, 'Remove').click();
  await appears(guest.getByRole('heading', { name: 'No workspace yet' }));
});

test('removing a person revokes the keys that they issued, except those that are unticked', async ({
  open,
  workspace,
  owner,
  agent,
}) => {
  const leaver = await workspace.invite('OWNER');
  const issue = async (label) => {
    const { id, key } = await leaver.gql(
      `mutation { issueGateKey(label: "${label}", scope: AGENT, agentId: "billing") { id key } }`,
    );
    return new Machine(owner.url, key, id);
  };
  const [laptop, production] = [await issue('Laptop'), await issue('Production')];
  const { id } = await leaver.gql('{ safetyViewer { id } }');
  const notTheirs = `mutation { removeSafetyMember(id: "${id}", revokeKeyIds: ["${agent.keyId}"]) }`;
  expect((await owner.request(notTheirs)).errors[0].message).toContain('only keys that');

  const page = await open('/people', { device: PHONE });
  await button(page, `Remove: ${leaver.account.email}`).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('checkbox', { name: /Production/, checked: true }).press('Space');
  const late = await issue('Issued meanwhile');
  await appears(dialog.getByRole('checkbox', { name: /Issued meanwhile/, checked: true }));
  expect(await dialog.getByRole('checkbox').count()).toBe(3);
  await expectAccessible(page);
  await button(dialog, 'Remove').click();
  await disappears(dialog);

  const codeOf = async (machine) => (await machine.request('{ pause { paused } }')).code;
  expect(await Promise.all([laptop, late, production, agent].map(codeOf))).toEqual([
    'UNAUTHENTICATED',
    'UNAUTHENTICATED',
    undefined,
    undefined,
  ]);
});

test('a recovery link sets a password, which the account page changes', async ({
  browser,
  open,
  workspace,
  handrail,
}) => {
  const { email } = (await workspace.invite('MEMBER')).account;
  const link = `${handrail.url}/recover#${await issueRecoveryToken(handrail.databaseUrl, email)}`;
  const page = await open(link, { as: null });
  await expectAccessible(page);
  await expectAccessibleInArabic(browser, link);
  await page.getByLabel('New password').fill('a recovered password');
  await button(page, 'Set it and sign in').click();
  await page.getByRole('button', { name: /Account and appearance/ }).click();
  await page.getByRole('menuitem', { name: 'Your account' }).click();
  await page.getByLabel('Current password').fill('a recovered password');
  await page.getByLabel('New password').fill('a changed password');
  await button(page, 'Change the password').click();
  await appears(page.getByText('Your password is changed.'));
  await signIn(handrail.url, { email, password: 'a changed password' });
});

test('notifications arrive live, lead to the inbox, and follow what is set on the page', async ({
  open,
  owner,
  agent,
}) => {
  const hook = await startWebhookReceiver();
  onTestFinished(hook.close);
  const page = await open('/notifications');
  await appears(page.getByText('This Handrail sends no email yet'));
  await button(page, 'Add a webhook').click();
  await page.getByRole('dialog').getByLabel('Address').fill(hook.url);
  await button(page, 'Save').click();
  await button(page, 'Send a test').click();
  expect((await hook.next()).body.text).toContain('This is a test message');
  expect(await page.content()).not.toContain(hook.url);

  await page.getByRole('checkbox', { name: 'A pause: Webhook' }).press('Space');
  await appears(page.getByRole('checkbox', { name: 'A pause: Webhook', checked: false }));
  const { preferences } = await owner.gql('{ safetyNotificationSettings { preferences { kind channels } } }');
  expect(preferences).toContainEqual({ kind: 'PAUSED', channels: ['IN_APP', 'EMAIL'] });

  const { heldAction } = await agent.ask('run_command', { command: 'ls' });
  const count = page.getByRole('link', { name: /Notifications\s*1/ });
  await appears(count);
  await page.getByRole('link', { name: /Unread: An action was held/ }).click();
  await disappears(count);
  expect(page.url()).toContain(`/inbox?held=${heldAction.id}`);
});
