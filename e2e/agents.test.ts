import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Machine } from '@handrail/testing/callers';
import { expect } from 'vitest';
import { appears, button, choose, confirm, disappears, goTo, loaded } from './support/browser.ts';
import { test } from './support/test.ts';

test('the guide takes an empty workspace to its first approval, ticking off each step', async ({
  open,
  handrail,
}) => {
  const { id, owner } = await handrail.workspace();
  const page = await open(`/?workspace=${id}`);
  const done = (step) => appears(page.getByRole('heading', { name: `${step} Done` }));
  await page.getByRole('link', { name: 'Get started' }).click();
  await button(page, 'Issue a key').click();
  await done('Give an agent a key');
  const snippet = () => page.getByRole('tabpanel').locator('pre').textContent();
  const first = await snippet();
  const paste = async () =>
    (await promisify(execFile)('sh', ['-c', await snippet()], { env: { PATH: process.env.PATH } })).stdout;

  expect(JSON.parse(await paste()).data.evaluateAction.outcome).toBe('REFUSE');
  await appears(page.getByText('The last call was refused'));
  expect(await page.getByRole('heading', { name: 'Ask the gate Done' }).count()).toBe(0);
  await goTo(page, 'Safety');
  await appears(page.getByText('Finish connecting your first agent'));
  await page.getByRole('link', { name: 'Get started' }).click();
  expect(await snippet()).toBe(first);

  await button(page, 'Classify run_command').click();
  await confirm(page);
  await done('Give a tool a category');

  expect(JSON.parse(await paste()).data.evaluateAction.outcome).toBe('HOLD');
  await done('Ask the gate');

  await page.getByRole('link', { name: 'Open the inbox' }).click();
  await page.getByRole('link', { name: /echo hello/ }).click();
  await button(page, 'Approve').click();
  await appears(page.getByRole('link', { name: /echo hello.*Approved/ }));
  await goTo(page, 'Agents');
  await page.getByRole('link', { name: 'Connect an agent' }).click();
  await done('Decide it');

  await paste();
  expect(await owner.gql('{ heldActions { items { state result } } }')).toEqual({
    items: [{ state: 'EXECUTED', result: 'hello' }],
  });
});

test('an agent is added, given a key, narrowed in each way and shut out, and the gate follows', async ({
  open,
  handrail,
  owner,
}) => {
  await owner.classify('save_note', 'WRITE_INTERNAL');
  const page = await open('/agents');
  const dialog = page.getByRole('dialog');
  await button(page, 'Add an agent').click();
  await dialog.getByLabel('Id').fill(' team/writer ');
  await dialog.getByLabel('Name').fill('Writer');
  await confirm(page);
  await appears(page.getByRole('heading', { name: 'Writer', level: 1 }));
  await loaded(page);

  await button(page, 'Issue a key').click();
  await dialog.getByLabel('What it is for').fill('Laptop');
  await page.keyboard.press('Enter');
  const agent = new Machine(handrail.url, await dialog.locator('pre').textContent(), '');
  await confirm(page, 'Close');
  expect(await page.content()).not.toContain(agent.key);
  expect(await agent.ask('save_note')).toMatchObject({ outcome: 'ALLOW' });

  await button(page, 'Require approval').click();
  await appears(page.getByText('Capped: this agent needs approval').first());
  expect(await agent.ask('save_note', { n: 1 })).toMatchObject({ outcome: 'HOLD' });
  await button(page, 'Stop requiring approval').click();
  await confirm(page, 'Stop requiring approval');

  await button(page, 'Create and edit, Ask: Available').click();
  await appears(page.getByText('Narrowed for this agent'));
  expect(await agent.ask('save_note', { n: 2 })).toMatchObject({ outcome: 'HOLD' });

  await button(page, 'Edit: Grants').click();
  await dialog.getByLabel('Deny').fill(' run_* \r\n\r\n');
  await confirm(page);
  expect(await agent.ask('run_command')).toMatchObject({ reason: 'GRANT_DENIED' });

  await button(page, 'Add a cap').click();
  await dialog.getByLabel('Limit').fill('1,5');
  await button(dialog, 'Save').click();
  await appears(dialog.getByText('Enter a whole number'));
  await dialog.getByLabel('Limit').fill('15');
  await page.keyboard.press('Tab');
  await confirm(page);
  expect(await agent.ask('search', {}, { cost: 15 })).toMatchObject({ outcome: 'ALLOW' });
  expect(await agent.ask('search', {}, { cost: 1 })).toMatchObject({ reason: 'CAP_REACHED' });
  await appears(page.getByRole('row', { name: /team\/writer.*15 of 15\s*Reached/ }));

  await button(page, 'Revoke: Laptop').click();
  await confirm(page, 'Revoke');
  await expect(agent.ask('search')).rejects.toThrow('UNAUTHENTICATED');
});

test('a rule stops a run, whose receipt says so, and History has the old and new values', async ({
  open,
  agent,
}) => {
  const page = await open('/rules');
  const dialog = page.getByRole('dialog');
  await button(page, 'Add a rule').click();
  await dialog.getByLabel('Name').fill('Small pages');
  await dialog.getByLabel('Tools').fill('search');
  await choose(dialog, 'Checks', 'Largest amount');
  await dialog.getByLabel('Payload field').fill('size');
  await dialog.getByRole('textbox', { name: 'Largest amount' }).fill('10');
  await confirm(page);

  await goTo(page, 'Runs');
  await agent.startRun('nightly', { missionId: 'reports' });
  await page.getByRole('link', { name: 'nightly' }).click();
  await agent.ask('search', { size: 10 }, { runId: 'nightly', cost: 7 });
  await agent.ask('search', { size: 11 }, { runId: 'nightly' });
  await appears(page.getByText('Last refusal: Stopped by a rule'));
  await appears(page.getByRole('row', { name: 'Rules 1 0 1' }));
  await appears(page.getByRole('row', { name: /search size: 10 Read the web support nightly 7/ }));
  await button(page, 'Pause mission').click();
  await confirm(page, 'Pause mission');
  expect(await agent.ask('search', { size: 1 }, { runId: 'nightly' })).toMatchObject({
    reason: 'SCOPE_PAUSED',
  });

  await goTo(page, 'Rules and caps');
  await button(page, 'Remove: Small pages').click();
  await confirm(page, 'Remove');
  expect(await agent.ask('search', { size: 11 })).toMatchObject({ outcome: 'ALLOW' });

  await goTo(page, 'Settings');
  await appears(page.getByText('Every stored value uses the newest key.'));
  await button(page, 'Edit').click();
  await dialog.getByLabel('Undo delay').fill('30');
  await confirm(page);
  await goTo(page, 'History');
  await appears(page.getByRole('row', { name: /Time to undo\s*was 0 seconds\s*now 30 seconds/ }));
  await choose(page.getByRole('main'), 'Show', 'Pauses');
  await disappears(page.getByText('Time to undo'));
  await expect
    .poll(() => page.locator('tbody tr').allInnerTexts())
    .toEqual([expect.stringContaining('reports')]);
});

test('a list is pasted or left in its box and saved whole, and a second tab cannot overwrite it', async ({
  open,
  owner,
}) => {
  const page = await open('/rules?open=grants', {
    device: { permissions: ['clipboard-read', 'clipboard-write'] },
  });
  const second = await open('/rules?open=grants');
  await second.getByLabel('Deny').fill('late');
  const deny = page.getByLabel('Deny');
  await deny.click();
  await page.evaluate(() => navigator.clipboard.writeText('WebFetch, Edit\r\nmistake'));
  await deny.press('ControlOrMeta+V');
  await button(page, 'Remove mistake').click();
  await deny.pressSequentially('*_{delete,remove},Bash');
  await deny.press('Enter');
  await deny.fill('*_{drop');
  await button(page, 'Save').click();
  await appears(page.getByText('has a brace without its pair'));
  await deny.fill('Write, Task');
  await confirm(page);

  await button(second, 'Save').click();
  await appears(second.getByText('was changed after you opened it'));
  expect((await owner.gql('{ safetySettings { grants { deny } } }')).grants.deny).toEqual([
    'WebFetch',
    'Edit',
    '*_{delete,remove}',
    'Bash',
    'Write',
    'Task',
  ]);
});

test('a stored grant that allows nothing is flagged until an owner saves it', async ({
  open,
  handrail,
  workspace,
}) => {
  const grants = JSON.stringify({ allow: ['search, run_command'], deny: [] });
  await handrail.sql('update workspace set grants = $2 where id = $1', [workspace.id, grants]);
  const page = await open('/');
  const flag = page.getByText('1 saved value does not work as written');
  await appears(flag);
  await page.getByRole('link', { name: 'Grants' }).click();
  await button(page, 'Edit: Grants').click();
  await confirm(page);
  await disappears(flag);
});

test('an agent or a mission to pause is picked from a list, and an unknown mission warns', async ({
  open,
  agent,
}) => {
  await agent.startRun('nightly', { missionId: 'reports' });
  const page = await open('/pause?control=pause&scope=mission');
  const dialog = page.getByRole('dialog');
  await choose(dialog, 'Mission', 'Type another id…');
  await dialog.getByLabel('Its id').fill('Reports');
  await appears(dialog.getByText('No run has this mission'));
  await confirm(page, 'Pause mission');
  await appears(page.getByText('Paused, but no run has this mission'));

  await page.goto(`${page.url().replace(/\?.*/, '')}?control=pause&scope=mission`);
  await choose(dialog, 'Mission', 'reports');
  await confirm(page, 'Pause mission');
  expect(await agent.ask('search', {}, { runId: 'nightly' })).toMatchObject({ reason: 'SCOPE_PAUSED' });

  await page.goto(`${page.url().replace(/\?.*/, '')}?control=pause&scope=agent`);
  await choose(dialog, 'Agent', 'support');
  await confirm(page, 'Pause agent');
  expect(await agent.ask('search')).toMatchObject({ reason: 'SCOPE_PAUSED' });
});
