import { mcpAdmin, startOAuthMcpServer } from '@handrail/testing';
import { expect } from 'vitest';
import { appears, button, confirm, expectAccessible, goTo } from './support/browser.ts';
import { test } from './support/test.ts';

test('an owner connects a server by OAuth, and approved calls outlast its token and its grant', async ({
  open,
  agent,
  owner,
}) => {
  const upstream = await startOAuthMcpServer();
  const page = await open('/tools?open=import');
  const dialog = page.getByRole('dialog');
  const entry = { command: 'npx', args: ['mcp-remote', upstream.url] };
  await dialog.getByRole('textbox').fill(JSON.stringify({ mcpServers: { ci: entry } }));
  await dialog.locator('button[type=submit]').click();
  await appears(dialog.getByText('Needs a sign-in', { exact: true }));
  await dialog.getByRole('link', { name: 'ci' }).click();
  await button(page, 'Connect').click();
  await button(page, 'Allow').click();
  await appears(page.getByText('Signed in', { exact: true }));
  await appears(page.getByRole('row', { name: /ci__deploy/ }));
  await expectAccessible(page);

  const admin = mcpAdmin(owner);
  await admin.accept(
    await admin.refresh({ id: new URL(page.url()).searchParams.get('connection') }),
    'PUBLISH_EXTERNAL',
  );
  const first = (await agent.invoke('ci__deploy', { n: 1 })).heldAction;
  const second = (await agent.invoke('ci__deploy', { n: 2 })).heldAction;
  upstream.expire();
  await owner.approve(first);
  await owner.holdReaches(first.id, 'EXECUTED');
  expect([upstream.refreshes, upstream.calls]).toEqual([1, [{ n: 1 }]]);

  // The second was held before the token was renewed, and its digest still stands.
  upstream.revoke();
  await owner.approve(second);
  await goTo(page, 'Inbox');
  await page
    .getByRole('main')
    .getByRole('link', { name: /has lapsed/ })
    .click();
  await page.getByRole('link', { name: 'Open connections' }).click();
  await page
    .getByRole('row', { name: /Sign-in lapsed/ })
    .getByRole('link')
    .click();
  await button(page, 'Connect again').click();
  await button(page, 'Allow').click();
  await owner.holdReaches(second.id, 'EXECUTED');
  expect(upstream.calls).toEqual([{ n: 1 }, { n: 2 }]);

  await button(page, 'Disconnect: ci').click();
  await confirm(page, 'Disconnect');
  await appears(button(page, 'Connect'));
});
