import { Client, startWebhookReceiver } from '@handrail/testing';
import { mcpAdmin, startMcpServer, textOf } from '@handrail/testing/mcp';
import { officialOAuthClient } from '@handrail/testing/oauth-client';
import { expect, onTestFinished } from 'vitest';
import { appears, ARABIC_PHONE, button, choose, confirm, expectAccessible } from './support/browser.ts';
import { test } from './support/test.ts';

test('the official client signs in by OAuth as an agent, cannot approve, renews its token and is revoked', async ({
  open,
  handrail,
  workspace,
  owner,
  agent,
}) => {
  const upstream = await startMcpServer(['look']);
  await mcpAdmin(owner).connect({ name: 'web', url: upstream.url }, 'READ_EXTERNAL');
  const callback = await startWebhookReceiver();
  onTestFinished(callback.close);
  const desk = officialOAuthClient(handrail.url, callback.url, 'Desk <b>chat</b>');
  await expect(desk.connect()).rejects.toThrow(/Unauthorized/i);
  const consentPage = async () => {
    const { headers } = await fetch(desk.saved.authorizationUrl, { redirect: 'manual' });
    return headers.get('location');
  };
  const returnedWith = async (page) => {
    const request = await page.waitForRequest((sent) => sent.url().startsWith(callback.url));
    return new URL(request.url()).searchParams;
  };

  const phone = await open(await consentPage(), { device: ARABIC_PHONE });
  await appears(phone.getByLabel('معرّف الوكيل الجديد'));
  await expectAccessible(phone);
  const [denied] = await Promise.all([returnedWith(phone), button(phone, 'ارفض').click()]);
  expect(denied.get('error')).toBe('access_denied');

  const page = await open(await consentPage(), { as: null });
  await page.getByLabel('Email').fill(owner.account.email);
  await page.getByLabel('Password').fill(owner.account.password);
  await page.keyboard.press('Enter');
  await appears(page.getByText('Desk <b>chat</b>'));
  await appears(page.getByText(callback.url, { exact: true }));
  await page.getByLabel('Id of the new agent').fill('support');
  await page.keyboard.press('Enter');
  await appears(page.getByRole('alert').getByText('already has this id'));
  await choose(page.locator('main'), 'Acts as', 'support');
  const [allowed] = await Promise.all([returnedWith(page), button(page, 'Allow').click()]);
  expect(allowed.get('state')).toBe('a b+c&d=é');
  await desk.finish(allowed);

  const client = await desk.connect();
  const look = () => client.callTool({ name: 'web__look', arguments: {} });
  expect(textOf(await look())).toBe('look ran');

  const holder = new Client(handrail.url, { authorization: `Bearer ${desk.saved.tokens.access_token}` });
  expect(await holder.gql('{ currentGateKey { agentId workspaceId } }')).toEqual({
    agentId: 'support',
    workspaceId: workspace.id,
  });
  const { heldAction } = await agent.ask('run_command', { command: 'deploy' });
  const approval = `mutation { approveHeldAction(id: "${heldAction.id}", digest: "${heldAction.digest}") { id } }`;
  expect((await holder.request(approval)).code).toBe('NON_HUMAN_ACTOR');
  expect((await owner.hold(heldAction.id)).state).toBe('WAITING');

  // A token that Handrail no longer knows is renewed without the browser.
  desk.saved.tokens.access_token = `hra_${'a'.repeat(43)}`;
  expect(textOf(await look())).toBe('look ran');

  const keys = await open('/agents?agent=support');
  const row = keys.getByRole('row').filter({ hasText: 'OAuth sign-in' });
  await appears(row);
  await row.getByRole('button', { name: /^Revoke/ }).click();
  await confirm(keys, 'Revoke');
  await expect(look()).rejects.toThrow(/Unauthorized/i);
  expect(upstream.calls).toHaveLength(2);
});
