import { signIn, startWebhookReceiver } from '@handrail/testing';
import { Machine } from '@handrail/testing/callers';
import { startPushService } from '@handrail/testing/push-service';
import { expect, onTestFinished } from 'vitest';
import { issueRecoveryToken } from '../subgraph/src/index.ts';
import {
  appears,
  button,
  choose,
  confirm,
  disappears,
  expectAccessible,
  expectAccessibleInArabic,
  load,
  PHONE,
} from './support/browser.ts';
import { test } from './support/test.ts';

test('an owner invites someone, who joins by keyboard, gets another role and is removed', async ({
  browser,
  open,
}) => {
  const page = await open('/');
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('password');
  await appears(page.getByRole('option', { name: /Your account/ }));
  await page.getByRole('combobox').fill('invitations');
  await page.getByRole('option', { name: /Open invitations/ }).click();
  expect(await button(page, 'Leave: owner@example.com').getAttribute('aria-disabled')).toBe('true');
  await button(page, 'Invite someone').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email').fill('joiner@example.com');
  await button(dialog, 'Make the link').click();
  await appears(dialog.getByText('No email was sent'));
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
  await load(guest, '/people');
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

test('a phone turns on push and shows a hold, whose link keeps its workspace and whose count is in the title', async ({
  open,
  workspace,
  agent,
}) => {
  const service = await startPushService();
  onTestFinished(service.close);
  const page = await open('/notifications', {
    as: await workspace.invite('OWNER'),
    device: { ...PHONE, permissions: ['notifications'] },
    // Chromium subscribes only at its maker's service, so it is handed the local one's subscription.
    before: (blank) =>
      blank.addInitScript(({ endpoint, ...keys }) => {
        let current = null;
        PushManager.prototype.subscribe = async () => (current = { endpoint, toJSON: () => ({ keys }) });
        PushManager.prototype.getSubscription = async () => current;
      }, service.subscription),
  });
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  const registered = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await devtools.send('ServiceWorker.enable');

  await button(page, 'Turn on push on this device').click();
  await confirm(page, 'Turn on');
  await appears(page.getByText('This device', { exact: true }));
  await appears(page.getByRole('checkbox', { name: 'An action is held: Push', checked: true }));
  const { heldAction } = await agent.ask('run_command', { command: 'ls' });
  const { registrationId, scopeURL: origin } = await registered;
  const { text } = await service.next();
  const [worker] = page.context().serviceWorkers();
  // Headless Chromium lets no worker show a notification, so the test takes what the worker asks it to show.
  await worker.evaluate(() => {
    self.shown = new Promise((resolve) => {
      self.registration.showNotification = async (title, options) => resolve({ title, ...options });
    });
  });
  await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data: text });
  const tapped = await worker.evaluate(async () => {
    const notification = { ...(await self.shown), close() {} };
    let opened;
    self.clients.openWindow = (path) => (opened = path);
    self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
    return { opened, title: notification.title, actions: notification.actions };
  });
  expect(tapped).toEqual({
    opened: `/inbox?held=${heldAction.id}&workspace=${workspace.id}`,
    title: 'An action was held for a decision in "Example Co"',
    actions: undefined,
  });
  await expect.poll(() => page.title()).toBe('(1) Notifications · Handrail');

  await button(page, 'Add a shared channel').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Address').fill(service.subscription.endpoint);
  await choose(dialog, 'Format', 'JSON');
  await button(dialog, 'Save').click();
  await appears(dialog.getByText(/^whsec_/));
  await button(dialog, 'Close').click();
  await button(page, 'Choose what it is told').click();
  await expectAccessible(page);
  for (const box of await dialog.getByRole('group').getByRole('checkbox').all()) await box.press('Space');
  await confirm(page);
  await appears(page.getByText('No event is ticked for this channel'));
  await expectAccessible(page);

  // A browser that has never chosen a workspace, at an address that names none.
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await load(page, '/');
  await page.waitForURL(`**/?workspace=${workspace.id}`);
  const linksWithout = page.locator(`a[href^="/"]:not([href*="workspace=${workspace.id}"])`);
  await expect.poll(() => linksWithout.count()).toBe(0);
  expect(await page.locator('a[href^="/inbox"]').count()).toBeGreaterThan(0);
});
