import { startPostgres } from '@handrail/testing/programs';
import { expect, onTestFinished } from 'vitest';
import { appears, button, confirm, disappears, expectAccessible, visit } from './support/browser.ts';
import { startWithUi, test } from './support/test.ts';

test('cancelling runs in flight is a second, confirmed act', async ({ open, agent, owner }) => {
  await agent.startRun('nightly');
  await owner.pause();
  const page = await open('/pause');
  await button(page, 'Cancel runs in flight').click();
  const confirm = button(page.getByRole('dialog'), 'Cancel runs in flight');
  expect(await confirm.isDisabled()).toBe(true);
  await page.getByText('I understand that this cannot be undone').click();
  await confirm.click();
  await appears(page.getByText('1 run cancelled.'));
  expect(await agent.gql('{ gatedRun(id: "nightly") { state } }')).toEqual({ state: 'CANCELLED' });
});

test("a session is listed under its project's name, and is paused by itself", async ({ open, agent }) => {
  const shop = { session: { id: 'one', project: 'web-shop' } };
  const blog = { session: { id: 'two', project: 'blog' } };
  await agent.ask('search', {}, blog);
  await agent.ask('search', {}, shop);
  const { heldAction } = await agent.ask('run_command', { command: 'git push' }, shop);
  const page = await open('/runs');
  await button(page.getByRole('row', { name: 'web-shop' }), 'Pause run').click();
  await appears(page.getByRole('dialog').getByText('web-shop'));
  await confirm(page, 'Pause run');
  await appears(button(page, 'Resume run'));
  expect(await agent.ask('search', {}, shop)).toMatchObject({ reason: 'SCOPE_PAUSED' });
  expect(await agent.ask('search', {}, blog)).toMatchObject({ outcome: 'ALLOW' });

  await agent.gql('mutation { endAgentSession(id: "one") }');
  await visit(page, `/inbox?held=${heldAction.id}`);
  await appears(page.getByText('Its session ended before it ran.'));
  await page.getByRole('link', { name: 'web-shop', exact: true }).click();
  await appears(page.getByRole('heading', { name: 'web-shop' }));
  await appears(page.getByRole('row', { name: 'run_command' }).getByRole('link', { name: 'git push' }));
});

test('a silent run is listed as winding down, and a resume shows what it has still to release', async ({
  open,
  agent,
  owner,
  handrail,
  workspace,
}) => {
  await agent.startRun('slow');
  await owner.pause();
  await handrail.sql("update pause set paused_at = now() - interval '1 minute' where workspace_id = $1", [
    workspace.id,
  ]);
  for (let index = 0; index < 110; index++) await agent.startRun(`parked-${index}`);
  const page = await open('/pause');
  await appears(page.getByRole('table', { name: 'Winding down' }).getByText('slow'));

  await button(page.getByRole('main'), 'Resume workspace').click();
  await button(page.getByRole('dialog'), 'Resume').click();
  await appears(page.getByText(/\d+ parked items are still to be released/));
});

test.for([
  ['scope=agent&scopeId=support', 'Pause agent', 'Resume agent', 'SCOPE_PAUSED'],
  ['scope=platform', 'Stop the platform', 'Resume the platform', 'PLATFORM_STOPPED'],
])('a link with %s pauses only once confirmed', async ([scope, pause, resume, reason], { open, agent }) => {
  const page = await open(`/pause?control=pause&${scope}&reason=From+a+link`);
  expect(await page.getByLabel('Reason').inputValue()).toBe('From a link');
  expect(await agent.ask('search')).toMatchObject({ outcome: 'ALLOW' });
  await button(page.getByRole('dialog'), pause).click();
  await appears(page.getByRole('main').getByText('From a link'));
  expect(await agent.ask('search')).toMatchObject({ reason });

  await button(page, resume).click();
  await button(page.getByRole('dialog'), 'Resume').click();
  await appears(page.getByText('Resumed.'));
  expect(await agent.ask('search')).toMatchObject({ outcome: 'ALLOW' });
});

test('in safe mode a screen shows what it last knew, or says that it cannot read', async ({ open }) => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const own = await startWithUi({ postgres, workers: 0 });
  onTestFinished(own.close);
  const workspace = await own.workspace();
  const { id, owner } = workspace;
  const agent = await workspace.agent('support');
  await agent.startRun('nightly');
  await owner.classify('run_command', 'MACHINE_RUN', { confirmName: 'Run commands' });
  const { heldAction } = await agent.ask('run_command', { command: 'make deploy' });
  await owner.gql('mutation { pauseScope(scope: AGENT, id: "support", reason: "Misbehaving") { paused } }');
  const page = await open(`${own.url}/agents?agent=support&workspace=${id}`, { as: owner });
  const [main, banner] = [page.getByRole('main'), page.getByRole('region', { name: 'Workspace status' })];
  // Seeing a change arrive proves that the socket is open.
  await appears(main.getByText('Misbehaving'));
  await owner.pause('Audit');
  await appears(banner.getByText('Audit'));

  await postgres.stop();
  await appears(banner.getByText('Safe mode.', { exact: true }));
  await appears(banner.getByText(/Audit.*This is the last known state/));
  await appears(page.getByRole('link', { name: 'Inbox The number cannot be read' }));
  // A second fetch is what could mistake a failed answer for an empty one.
  async function expectNoAbsence() {
    await Promise.all([page.waitForResponse('**/graphql'), button(main, 'Try again').last().click()]);
    await expect.poll(() => page.locator('[aria-busy=true], [data-pending]').count()).toBe(0);
    expect(await main.innerText(), page.url()).not.toMatch(
      /no such|None is paused|erased|Agents are running|^0$/m,
    );
  }
  await expectNoAbsence();
  await appears(main.getByText('Misbehaving'));
  for (const address of [
    '/runs?run=nightly',
    `/inbox?held=${heldAction.id}`,
    '/agents?agent=support',
    '/',
    '/pause',
  ]) {
    await visit(page, address);
    await expectNoAbsence();
  }
  await appears(main.getByRole('table').getByText('Misbehaving'));

  await page.reload();
  await appears(banner.getByText('Handrail cannot read what is paused.'));
  await expectNoAbsence();

  await owner.gql('mutation { stopPlatform(reason: "Outage") { paused } }');
  await appears(banner.getByText(/Outage.*Not stored yet/));

  await postgres.start();
  await disappears(page.getByText('Safe mode.', { exact: true }));
  await disappears(banner.getByText('Not stored yet'));
  await appears(banner.getByText('Outage'));
  await appears(page.getByText('Agents are paused'));
  await disappears(main.getByRole('alert'));
  await visit(page, '/activity?area=gaps');
  await appears(main.getByText(/The record may have a gap from .+ to /).first());
});

test('an operator with no workspace stops and resumes the platform, and can make a workspace', async ({
  open,
}) => {
  const own = await startWithUi({ workers: 0 });
  onTestFinished(own.close);
  const workspace = await own.workspace();
  const [agent, member] = [await workspace.agent(), await workspace.invite('MEMBER')];
  await own.sql('delete from membership where user_id in (select user_id from operator)');
  const page = await open(`${own.url}/`, { as: workspace.owner });

  await button(page, 'Stop the platform').click();
  await page.getByLabel('Reason').fill('Incident');
  await confirm(page, 'Stop the platform');
  await appears(page.getByRole('status').getByText('Incident'));
  await expectAccessible(page);
  expect(await agent.ask('search')).toMatchObject({ reason: 'PLATFORM_STOPPED' });
  expect(await member.gql('{ safetyViewer { platformStop { paused } } }')).toEqual({ platformStop: null });

  await button(page, 'Resume the platform').click();
  await confirm(page, 'Resume');
  await appears(page.getByText('The platform is not stopped.'));
  await button(page, 'Create a workspace').click();
  await page.getByLabel('Name').fill('Operations');
  await page.keyboard.press('Enter');
  await appears(page.getByText('Agents are running'));
});

test('a banner shows while an approved action is not being delivered', async ({
  open,
  handrail,
  agent,
  owner,
}) => {
  const { id } = await owner.gql('mutation { createQueueConnection(input: { name: "unread" }) { id } }');
  await owner.classify('deploy', 'PUBLISH_EXTERNAL', { connectionId: id });
  const approved = await owner.approve((await agent.invoke('deploy')).heldAction);
  await handrail.sql(`update held_action set runs_at = now() - interval '1 minute' where id = $1`, [
    approved.id,
  ]);
  const page = await open('/pause');
  const banner = page.getByText('Approved actions are not being delivered.');
  await appears(banner);
  await owner.withdraw(approved);
  await disappears(banner);
});
