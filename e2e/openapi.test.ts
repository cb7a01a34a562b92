import { readFile } from 'node:fs/promises';
import { startWebhookReceiver } from '@handrail/testing';
import { expect, onTestFinished } from 'vitest';
import { appears, button, choose, confirm, expectAccessible, PHONE } from './support/browser.ts';
import { test } from './support/test.ts';

test('an owner pastes a document and ticks a route, and an agent can call it', async ({ open, agent }) => {
  const service = await startWebhookReceiver();
  onTestFinished(service.close);
  const document = await readFile(new URL('../examples/openapi/shop.openapi.yaml', import.meta.url), 'utf8');
  const page = await open('/tools');
  await button(page, 'Add a REST API').click();
  const file = { name: 'shop.yaml', mimeType: 'text/yaml', buffer: Buffer.from(document) };
  await page.locator('input[type=file]').setInputFiles(file);
  await appears(page.getByText('shop.yaml'));
  await button(page, 'Read the routes').click();

  const barred = page.getByRole('listitem').filter({ hasText: 'DELETE /orders/{orderId}' });
  await appears(barred.getByText('It is marked x-human-only.'));
  expect(await barred.getByRole('checkbox').isDisabled()).toBe(true);
  await page.getByText('POST /orders/{orderId}/cancel').click();
  const cancel = page.getByRole('listitem').filter({ hasText: 'POST /orders/{orderId}/cancel' });
  await cancel.getByLabel('Tool name').fill('cancel order');
  await button(page, 'Clear').click();
  const lost = page.getByRole('alert').filter({ hasText: 'A ticked route is gone' });
  await page.getByLabel('OpenAPI document').fill(document.replace('/cancel:', '/void:'));
  await button(page, 'Read the routes').click();
  await appears(lost.getByText('POST /orders/{orderId}/cancel'));
  await page.getByLabel('OpenAPI document').fill(document.replace('/stock:', '/shelves:'));
  await button(page, 'Read the routes').click();
  await appears(page.getByText('GET /shelves'));
  expect(await lost.count()).toBe(0);
  await appears(cancel.getByText('Use 1 to 64 letters'));
  await cancel.getByLabel('Tool name').fill('cancel_order');
  await cancel.getByText('Slashes and headers').click();
  await choose(cancel, 'A slash in orderId', 'Is sent encoded');
  expect(await button(page, 'Save 1 tool').isDisabled()).toBe(true);
  await page.getByRole('button', { name: /Category$/ }).click();
  await page.getByRole('option', { name: 'Create and edit' }).click();
  await page.getByText('purge', { exact: true }).click();
  await page.getByLabel('Base URL').fill(service.url);
  await page.getByLabel('Its value').fill('Bearer shop-token');
  await expectAccessible(page);
  await button(page, 'Save 1 tool').click();
  await appears(page.getByRole('heading', { name: 'Shop', level: 1 }));

  await expect(agent.invoke('shop__cancel_order', { orderId: '7', purge: true })).rejects.toThrow(
    'purge is not',
  );
  await agent.invoke('shop__cancel_order', { orderId: 'eu/7' });
  expect(service.requests).toMatchObject([
    { route: 'POST /orders/eu%2F7/cancel', headers: { authorization: 'Bearer shop-token' } },
  ]);

  await button(page, 'Edit').first().click();
  await appears(page.getByText('1 of 8 ticked.'));
  const phone = await open(page.url(), { device: { colorScheme: 'dark', locale: 'ar', ...PHONE } });
  expect(await phone.getByRole('checkbox', { name: 'purge' }).isChecked()).toBe(false);
  await expectAccessible(phone);
});

test('the editor shows the category that applies, when a review or a glob comes before the whitelist', async ({
  open,
  agent,
  owner,
}) => {
  const service = await startWebhookReceiver(() => ({
    body: { access_token: 'granted', token_type: 'Bearer' },
  }));
  onTestFinished(service.close);
  const document = await readFile(new URL('../examples/openapi/shop.openapi.yaml', import.meta.url), 'utf8');
  const entry = { method: 'POST', path: '/orders/{orderId}/cancel', toolName: 'cancel' };
  const page = await open('/tools/openapi');
  const category = page
    .getByRole('group', { name: 'POST /orders/' })
    .getByRole('button', { name: /Category$/ });
  await owner.classify('store__*', 'READ_EXTERNAL');
  await page.getByLabel('OpenAPI document').fill(document);
  await page
    .getByLabel('Whitelist (optional)')
    .fill(JSON.stringify([{ ...entry, category: 'write.destructive', omitArgs: ['prge'] }]));
  await button(page, 'Read the routes').click();
  await appears(category.getByText('Delete for good'));
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Store');
  await appears(category.getByText('Read the web'));
  await page.getByLabel('Base URL').fill(service.url);
  const row = page.getByRole('listitem').filter({ hasText: 'POST /orders/{orderId}/cancel' });
  await appears(row.getByText('omitArgs names "prge"'));
  await row.getByText('purge', { exact: true }).click();
  await button(page, 'Save 1 tool').click();
  await appears(page.getByText('The whitelist was rejected'));
  await appears(row.getByText('omitArgs names "prge"'));
  await row.getByText('prge', { exact: true }).click();
  await page.getByText('Sign in with OAuth client credentials').click();
  await page.getByLabel('Token URL').fill(`${service.url}token`);
  await page.getByLabel('Client ID').fill('store');
  await page.getByLabel('Client secret').fill('store-secret');
  await button(page, 'Save 1 tool').click();

  const dialog = page.getByRole('dialog');
  await button(page, 'Review: store__cancel').click();
  await choose(dialog, 'Category', 'Create and edit');
  await confirm(page, 'Accept');
  await button(page, 'Edit').first().click();
  await appears(category.getByText('Create and edit'));
  await appears(page.getByText('“Create and edit”, which is on Auto'));
  expect(await category.isDisabled()).toBe(true);
  await expectAccessible(page);
  expect((await agent.invoke('store__cancel', { orderId: '1' })).outcome).toBe('PERFORMED');
  expect(service.requests.at(-1)?.headers.authorization).toBe('Bearer granted');

  await button(page, 'Change the category: store__cancel').click();
  await choose(dialog, 'Category', 'Delete for good');
  await confirm(page);
  await appears(category.getByText('Delete for good'));
  expect((await agent.invoke('store__cancel', { orderId: '2' })).outcome).toBe('HOLD');
});
