import { expect } from 'vitest';
import { appears, button, disappears, PHONE } from './support/browser.ts';
import { test } from './support/test.ts';

const hold = async (agent, command, extra = {}) =>
  (await agent.ask('run_command', { command }, extra)).heldAction.id;

const stateOf = async (agent, id) => (await agent.hold(id)).state;

test('a link opens its dialog filled in, and acts only when confirmed', async ({ open, agent }) => {
  const id = await hold(agent, 'make deploy');
  const page = await open(`/inbox?held=${id}&dialog=approve`);
  await appears(page.getByRole('dialog').getByText('make deploy'));
  await page.keyboard.press('Enter');

  await page.goto(`/inbox?held=${id}&dialog=reject&reason=Not+today`);
  expect(await page.getByLabel('Reason').inputValue()).toBe('Not today');
  expect(await stateOf(agent, id)).toBe('WAITING');
  await button(page.getByRole('dialog'), 'Reject').click();
  await appears(page.getByText('Rejected. It did not run'));
  expect((await agent.ask('run_command', { command: 'make deploy' })).message).toContain('Not today');
});

test('with two dialogs open, Ctrl+Enter confirms only the one on top', async ({ open, agent, owner }) => {
  const id = await hold(agent, 'make deploy');
  await owner.pause();
  const page = await open(`/inbox?held=${id}&dialog=reject&reason=No&control=resume`);
  const dialogs = page.locator('[role=dialog]');
  await expect.poll(() => dialogs.count(), { timeout: 20_000 }).toBe(2);
  await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
  const isRejectOnTop = (await dialogs.last().locator('h2').textContent()).includes('Reject');
  await page.keyboard.press('Control+Enter');
  await expect.poll(() => dialogs.count(), { timeout: 20_000 }).toBeLessThan(2);
  const { paused } = await owner.gql('{ pause { paused } }');
  expect([await stateOf(agent, id), paused]).toEqual(isRejectOnTop ? ['REJECTED', true] : ['WAITING', false]);
});

test('the keyboard alone approves one action and undoes it', async ({ open, agent }) => {
  const [older, newer] = [await hold(agent, 'make one'), await hold(agent, 'make two')];
  const page = await open('/inbox');
  await appears(page.getByRole('link', { name: /make one/ }));
  for (const command of ['make two', 'make one']) {
    await page.keyboard.press('j');
    await appears(page.getByRole('heading', { name: command }));
  }
  for (const [key, outcome] of [
    ['a', 'Approved, and not yet started'],
    ['u', 'The approval was withdrawn'],
  ]) {
    await page.keyboard.press(key);
    await appears(page.getByRole('dialog'));
    await page.keyboard.press('Control+Enter');
    await disappears(page.getByRole('dialog'));
    await appears(page.getByText(outcome));
  }
  expect([await stateOf(agent, older), await stateOf(agent, newer)]).toEqual(['WITHDRAWN', 'WAITING']);
});

test('a batch approves only what it listed, and reports what it skipped', async ({ open, agent, owner }) => {
  const ids = [await hold(agent, 'make one'), await hold(agent, 'make two')];
  const page = await open('/inbox');
  await page.getByText('Select all').click();
  await button(page, 'Review 2').click();
  await appears(page.getByRole('dialog'));
  ids.push(await hold(agent, 'make three'));
  await owner.reject({ id: ids[1] });

  await button(page, 'Approve 2 actions').click();
  await appears(page.getByRole('dialog', { name: '1 approved, 1 skipped' }).getByText('make two'));
  expect(await Promise.all(ids.map((id) => stateOf(agent, id)))).toEqual(['APPROVED', 'REJECTED', 'WAITING']);
});

test('no row moves under the pointer', async ({ open, agent, owner }) => {
  await hold(agent, 'make one');
  const above = await hold(agent, 'make two');
  const page = await open('/inbox');
  const row = page.getByRole('link', { name: /make one/ });
  await row.hover();
  const place = await row.boundingBox();

  await owner.reject({ id: above });
  await hold(agent, 'make three');
  await appears(button(page, 'Show 1 new'));
  await appears(page.getByRole('link', { name: /make two.*Rejected/ }));
  expect(await row.boundingBox()).toEqual(place);

  await page.mouse.move(0, 0);
  await appears(page.getByRole('link', { name: /make three/ }));
});

test('an escalation shares the inbox and can be answered, however old', async ({
  open,
  agent,
  handrail,
  workspace,
}) => {
  const page = await open('/inbox');
  await agent.ask('unheard_of', {});
  await page.getByRole('link', { name: /Escalation/ }).click();
  await page.getByLabel('Answer for the agent').fill('Use search instead');
  await button(page, 'Mark as handled').click();
  await appears(page.getByRole('status').getByText('Use search instead'));

  await handrail.sql(
    `insert into escalation (id, workspace_id, kind, fold_key, summary, count, first_raised_at, last_raised_at)
     select ('00000000-0000-7000-8000-' || lpad(n::text, 12, '0'))::uuid, $1, 'AGENT_REQUEST', n, 'Question ' || n || '?', 1, now(), now()
     from generate_series(1, 201) n`,
    [workspace.id],
  );
  await page.reload();
  await page.getByText('Next page').click();
  await page.getByRole('link', { name: 'Question 1?' }).click();
  await appears(page.getByRole('paragraph').getByText('Question 1?'));
});

test('after a lost connection the page says so, then catches up by itself', async ({
  open,
  agent,
  owner,
}) => {
  let isCut = false;
  const sockets = [];
  const page = await open('/inbox', {
    before: (blank) =>
      blank.routeWebSocket('**/graphql', (socket) =>
        isCut ? socket.close() : sockets.push(socket, socket.connectToServer()),
      ),
  });
  await hold(agent, 'make one');
  await appears(page.getByRole('link', { name: /make one/ }));

  isCut = true;
  for (const socket of sockets) await socket.close();
  await appears(page.getByText('Connection lost.'));
  await hold(agent, 'make two');
  await owner.pause();

  isCut = false;
  await disappears(page.getByText('Connection lost.'));
  await appears(page.getByRole('link', { name: /make two/ }));
  await appears(page.getByText('This workspace is paused.'));
});

test('a stale action needs its reason confirmed, and an unknown outcome is settled by a person', async ({
  open,
  handrail,
  workspace,
  agent,
}) => {
  const branch = { kind: 'BRANCH', key: 'main' };
  const id = await hold(agent, 'git merge', { dependsOn: [{ ...branch, value: 'aaa' }] });
  const page = await open(`/inbox?held=${id}`);
  const host = await workspace.issueKey('SERVICE');
  await host.gql('mutation ($facts: [GateFactInput!]!) { reportGateFacts(facts: $facts) }', {
    facts: [{ ...branch, value: 'bbb' }],
  });
  await appears(page.getByText('Something changed since the agent asked'));
  await button(page, 'Approve').click();
  const confirm = button(page.getByRole('dialog'), 'Approve');
  expect(await confirm.isDisabled()).toBe(true);
  await page.getByText('I have read what changed').click();
  await confirm.click();
  await appears(page.getByText('Approved, and not yet started'));

  await agent.claim(id);
  await handrail.sql(`update held_action set complete_by = now() where id = $1`, [id]);
  await button(page, 'Record the outcome').click();
  await page.getByRole('button', { name: /What did you find/ }).click();
  await page.getByRole('option', { name: 'It did not happen' }).click();
  await button(page.getByRole('dialog'), 'Record the outcome').click();
  await appears(page.getByText('This failed'));
});

test('rows that newer holds push off the page are not shown as finished', async ({ open, agent }) => {
  await hold(agent, 'make old');
  await agent.gql('mutation { raiseEscalation(request: "May I deploy?") { id } }');
  const [desktop, phone] = [await open('/inbox'), await open('/inbox', { device: PHONE })];
  const old = (page) => page.getByRole('link', { name: /make old|May I deploy/ });
  for (const page of [desktop, phone]) await appears(old(page).nth(1));

  await Promise.all(Array.from({ length: 52 }, (_, index) => hold(agent, `make ${index}`)));
  await appears(old(phone).getByText('Past this page').nth(1));
  await expect.poll(() => old(desktop).count(), { timeout: 20_000 }).toBe(0);
  await desktop.getByText('Next page').click();
  await appears(old(desktop).getByText('Escalation', { exact: true }));
});

test('a settler’s note is shown under the settler’s name', async ({
  open,
  agent,
  owner,
  workspace,
  handrail,
}) => {
  const { heldAction } = await agent.ask('run_command', { command: 'make deploy' });
  const { id, decidedBy } = await owner.approve(heldAction);
  await agent.claim(id);
  await handrail.sql(`update held_action set state = 'UNKNOWN' where id = $1`, [id]);
  const settler = await workspace.invite('APPROVER');
  await settler.gql(
    'mutation ($id: ID!) { settleHeldAction(id: $id, happened: true, note: "Saw it live") { id } }',
    { id },
  );

  const page = await open(`/inbox?held=${id}`);
  const lines = page.getByText('Saw it live').locator('xpath=ancestor::div[1]/p');
  await appears(lines.first());
  expect(await lines.allInnerTexts()).toEqual([
    expect.stringContaining(`Decided by ${decidedBy.name}`),
    expect.stringContaining('Outcome recorded by approver'),
    'Saw it live',
  ]);
});
