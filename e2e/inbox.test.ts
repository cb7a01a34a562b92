import { startWebhookReceiver } from '@handrail/testing';
import { expect, onTestFinished } from 'vitest';
import { appears, button, disappears, expectAccessible, load, PHONE } from './support/browser.ts';
import { test } from './support/test.ts';

const hold = async (agent, command, extra = {}) =>
  (await agent.ask('run_command', { command }, extra)).heldAction.id;

const ASK = 'mutation ($input: GateInput!) { invokeTool(input: $input) { outcome } }';

const stateOf = async (agent, id) => (await agent.hold(id)).state;

test('a link opens its dialog filled in, and acts only when confirmed', async ({ open, agent }) => {
  const id = await hold(agent, 'make deploy');
  const page = await open(`/inbox?held=${id}&dialog=approve`);
  await appears(page.getByRole('dialog').getByText('make deploy'));
  await page.keyboard.press('Enter');

  await load(page, `/inbox?held=${id}&dialog=reject&reason=Not+today`);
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

test('a batch approves only what it listed, reports what it skipped, and can be undone', async ({
  open,
  agent,
  owner,
}) => {
  const ids = [];
  for (const name of ['one', 'two', 'dropped']) ids.push(await hold(agent, `make ${name}`));
  await owner.classify('send', 'MESSAGE_EXTERNAL');
  const draft = (await agent.ask('send', { to: 'ada@example.com', subject: 'A draft' })).heldAction;
  const page = await open('/inbox');
  await button(page, 'Why this cannot be ticked').click({ force: true });
  await appears(page.getByRole('alert').getByText('A Draft is read in full'));
  await page.getByText('Select all', { exact: true }).click();
  await button(page, 'Approve…').click();
  const review = page.getByRole('dialog');
  await button(review, 'Drop make dropped').click();
  await review.getByRole('button', { name: /^make one/ }).click();
  await appears(review.getByText('Held because'));
  await expectAccessible(page);
  ids.push(await hold(agent, 'make late'));
  await owner.reject({ id: ids[1] });

  await button(page, 'Approve 2 actions').click();
  const result = page.getByRole('dialog', { name: '1 approved, 1 skipped' });
  await appears(result.getByRole('button', { name: /make two.*already rejected/ }));
  const states = () => Promise.all(ids.map((id) => stateOf(agent, id)));
  expect(await states()).toEqual(['APPROVED', 'REJECTED', 'WAITING', 'WAITING']);

  await button(result, 'Close').click();
  await button(page, 'Undo…').click();
  await expectAccessible(page);
  await button(page, 'Undo 1 approval').click();
  await appears(page.getByText('1 undone'));

  await button(page, 'Reject those…').click();
  await button(page, 'Reject 1 action').click();
  await appears(page.getByText('1 rejected'));
  expect(await stateOf(agent, draft.id)).toBe('REJECTED');
  expect(await states()).toEqual(['WITHDRAWN', 'REJECTED', 'WAITING', 'WAITING']);

  await owner.gql('mutation { setApprovalPolicy(input: { name: "Two", approvals: 2 }) { id } }');
  await page.getByText('Select all', { exact: true }).click();
  await button(page, 'Approve…').click();
  await button(page, 'Approve 2 actions').click();
  await appears(page.getByRole('dialog', { name: '2 waiting for another approval', exact: true }));
  await button(page.getByRole('dialog'), 'Close').click();
  await appears(page.getByRole('link', { name: /make late.*Awaits others/ }));
  expect(await states()).toEqual(['WITHDRAWN', 'REJECTED', 'WAITING', 'WAITING']);
});

test('of 500 holds, one agent’s are approved and the rest rejected in ten clicks, and exactly those run', async ({
  open,
  workspace,
  handrail,
}) => {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  await workspace.connectWebhook(receiver, { deploy: 'MACHINE_RUN' });
  const host = await workspace.issueKey('SERVICE');
  // The trusted agent's 56 fill more than a page, and lie among those of eight others.
  const agentOf = (n) => (n % 9 === 0 ? 'trusted' : `other-${n % 9}`);
  const numbers = Array.from({ length: 500 }, (_, n) => n);
  for (let start = 0; start < 500; start += 50) {
    const ask = (n) => host.gql(ASK, { input: { tool: 'deploy', payload: { n }, agentId: agentOf(n) } });
    await Promise.all(numbers.slice(start, start + 50).map(ask));
  }

  const page = await open('/inbox');
  const clicks = [
    button(page, 'Filter and group'),
    page.getByRole('button', { name: /Agent$/ }),
    page.getByRole('option', { name: 'trusted (56)' }),
    page.locator('label:not([data-disabled])', { hasText: 'Select all that match' }),
    button(page, 'Approve…'),
    button(page, 'Approve 56 actions'),
    page.getByRole('button', { name: /Remove this filter/ }),
    page.locator('label:not([data-disabled])', { hasText: 'Select all that match' }),
    button(page, 'Reject…'),
    button(page, 'Reject 444 actions'),
  ];
  for (const target of clicks) await target.click({ timeout: 60_000 });
  await page.getByText('444 rejected').waitFor({ timeout: 90_000 });

  const counted = `select agent_id = 'trusted' as trusted, state, count(*)::int from held_action
                   where workspace_id = $1 group by 1, 2 order by 1`;
  await expect
    .poll(() => handrail.sql(counted, [workspace.id]), { timeout: 60_000 })
    .toEqual([
      { trusted: false, state: 'REJECTED', count: 444 },
      { trusted: true, state: 'EXECUTED', count: 56 },
    ]);
  const ran = receiver.requests.map(({ body }) => body.data.payload.n).toSorted((a, b) => a - b);
  expect(ran).toEqual(numbers.filter((n) => agentOf(n) === 'trusted'));
}, 180_000);

test('on a phone, an edit is a diff, Undo is under the thumb, and Back keeps the place', async ({
  open,
  agent,
}) => {
  const lines = 'same\n'.repeat(40);
  await agent.ask('run_command', {
    file_path: 'src/a.ts',
    old_string: `${lines}before`,
    new_string: `${lines}after`,
    patch: '*** Begin Patch\n*** Update File: b.ts\n@@\n kept\n-gone\n+come\n*** End Patch',
  });
  await Promise.all(Array.from({ length: 14 }, (_, index) => hold(agent, `make ${index}`)));
  const page = await open('/inbox?group=agent', { device: PHONE });
  await page.getByRole('button', { name: /^support/ }).tap();
  const row = page.getByRole('link', { name: /src\/a.ts/ });
  await row.scrollIntoViewIfNeeded();
  const place = await row.boundingBox();
  const isInPlace = () => expect.poll(() => row.boundingBox(), { timeout: 20_000 }).toEqual(place);

  await row.tap();
  await appears(page.getByRole('deletion').getByText('- before'));
  await appears(page.getByRole('insertion').getByText('+ after'));
  await appears(page.getByRole('deletion').getByText('-gone'));
  await appears(page.getByRole('insertion').getByText('+come'));
  await page.goBack();
  await isInPlace();

  await row.tap();
  await button(page, 'Approve').tap();
  await appears(button(page, 'Undo approval'));
  const { y, height } = await button(page, 'Undo approval').boundingBox();
  expect([y > PHONE.viewport.height / 3, y + height < PHONE.viewport.height]).toEqual([true, true]);
  await button(page, 'Back to the list').tap();
  await isInPlace();

  await page.getByRole('searchbox').fill('MAKE 13');
  await appears(page.getByRole('button', { name: /^support 1$/ }));
  await button(page, 'Select these').tap();
  await appears(page.getByText('1 selected'));
  await expectAccessible(page);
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

test('a refund asked for again in other words warns of the one that was paid', async ({
  open,
  agent,
  owner,
  handrail,
  workspace,
}) => {
  await owner.classify('refund', 'SPEND_COMMITMENT');
  await agent.ask('refund', { amount: 49.5, currency: 'EUR', order_id: 1042 });
  const page = await open('/inbox');
  await page.getByRole('link', { name: /49.5 EUR/ }).click();
  await page.getByLabel('Answer for the agent').fill('Paid by transfer');
  await button(page, 'Mark as handled').click();
  await appears(page.getByRole('status').getByText('Paid by transfer'));

  await agent.ask('refund', { amount: '49.50', currency: 'EUR', order_id: '1042' });
  await load(page, '/inbox');
  await page.getByRole('link', { name: /49.50 EUR/ }).click();
  await appears(page.getByText('This may be the same payment'));
  await appears(page.getByRole('listitem').getByText('Paid by transfer'));
  await handrail.sql(
    `update escalation set stale_reason = 'Restored from a backup.' where workspace_id = $1`,
    [workspace.id],
  );
  await page.reload();
  await appears(page.getByText('Check that this has not been paid.'));

  await load(page, '/history?area=decisions');
  await page.getByText('Open the escalation').click();
  await appears(page.getByRole('status').getByText('Paid by transfer'));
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
  await desktop.locator('main li label').first().click();
  await desktop.getByText('Next page').click();
  await appears(old(desktop).getByText('Escalation', { exact: true }));
  // A tick made on the first page is still there on the second.
  await desktop.locator('main li label').first().click();
  await appears(desktop.getByText('2 selected'));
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
