import { expect } from 'vitest';
import { appears, button, confirm, disappears, expectAccessible, visit } from './support/browser.ts';
import { test } from './support/test.ts';

test('an owner asks for two approvers, and the first approval is not called approved', async ({
  open,
  workspace,
  agent,
}) => {
  const page = await open('/approvals?open=new-policy');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name', { exact: true }).fill('Two for commands');
  await dialog.getByText('Forbid edits').click();
  await confirm(page);
  await appears(page.getByText('Nobody could satisfy this policy'));
  const approver = await workspace.invite('APPROVER');
  await disappears(page.getByText('Nobody could satisfy this policy'));

  const { heldAction } = await agent.ask('run_command', { command: 'make release' });
  await visit(page, `/inbox?held=${heldAction.id}`);
  const approvals = page.getByRole('group', { name: 'Approvals' });
  await appears(approvals.getByText('0 of 2 approvals'));
  await button(page, 'Approve').click();
  await appears(approvals.getByText('Your approval is counted'));
  expect(await approvals.innerText()).toMatch(/1 of 2 approvals[^]*Waiting for\s+approver/);
  expect(await page.locator('body').innerText()).not.toMatch(/\bapproved\b/i);
  expect(await button(page, 'Approve').isDisabled()).toBe(true);
  await expectAccessible(page);

  await approver.approve(heldAction);
  await appears(approvals.getByText('approver gave an approval'));
  expect((await agent.hold(heldAction.id)).state).toBe('APPROVED');
});
