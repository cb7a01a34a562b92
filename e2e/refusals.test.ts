import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { appears, button, choose, visit } from './support/browser.ts';
import { test } from './support/test.ts';

async function exportedLines(page) {
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  return (await readFile(await (await download).path(), 'utf8')).split('\r\n');
}

test('the log groups a storm, filters by rail and exports every row', async ({ open, agent, owner }) => {
  await agent.ask('run_command', { command: 'make' });
  await owner.pause();
  await Promise.all(Array.from({ length: 55 }, () => agent.ask('search', {})));
  const page = await open('/refusals');
  const rows = page.getByRole('table', { name: 'Log' }).locator('tbody tr');
  await appears(page.getByRole('link', { name: 'Show all 55 like this' }));
  expect(await rows.count()).toBe(2);

  const lines = await exportedLines(page);
  expect(lines.filter((line) => line.includes('WORKSPACE_PAUSED'))).toHaveLength(55);
  expect(lines).toHaveLength(57);

  await page.getByRole('button', { name: /Rail$/ }).click();
  await page.getByRole('option', { name: 'Ladder' }).click();
  await expect.poll(() => rows.allInnerTexts()).toEqual([expect.stringContaining('Held for a person')]);
  expect(new URL(page.url()).searchParams.get('rail')).toBe('LADDER');
});

test('far from UTC, a typed day gives the same count in the chart, the list and the export', async ({
  open,
  handrail,
  workspace,
  agent,
  owner,
}) => {
  await owner.gql('mutation ($input: SafetyRuleInput!) { setSafetyRule(input: $input) { id } }', {
    input: { name: 'Careful', kind: 'PROTECTED_COMMANDS', field: 'command', values: ['rm', '=make'] },
  });
  // With the default retention, the nightly prune would delete refusals of these dates.
  await owner.gql('mutation { updateRecordSettings(retentionDays: 3650) { retentionDays } }');
  // In Adelaide, 4 October 2026 begins at 14:30 UTC and has 23 hours, because summer time starts.
  const times = ['03T14:29:59', '03T14:30', '03T23:00', '04T13:29:59', '04T13:30', '04T14:00'];
  await agent.startRun('007');
  for (const _ of times) await agent.ask('run_command', { command: '=make all' }, { runId: '007' });
  for (const [index, { id }] of (await owner.refusals()).entries())
    await handrail.sql('update refusal set created_at = $2 where id = $1', [id, `2026-10-${times[index]}Z`]);
  await handrail.sql(`update refusal_tally set day = '2026-10-04T00:00Z' where workspace_id = $1`, [
    workspace.id,
  ]);

  const page = await open('/refusals', {
    device: { timezoneId: 'Australia/Adelaide' },
    before: (tab) => tab.clock.setFixedTime('2026-10-10T00:00Z'),
  });
  const rows = page.locator('tbody tr');
  async function expectTypedDayToHaveThree() {
    for (const label of ['From', 'To'])
      await page.getByLabel(label, { exact: true }).pressSequentially('10042026');
    await expect
      .poll(() => rows.locator('time').allTextContents())
      .toEqual(
        expect.arrayContaining([/11:59:59\sPM/, /12:00:00\sAM/].map((time) => expect.stringMatching(time))),
      );
    await expect
      .poll(() => rows.allInnerTexts())
      .toEqual(Array(3).fill(expect.stringContaining('Oct 4, 2026')));
    expect(await rows.first().innerText()).toMatch(
      /run_command\s+=make all[^]*It matches =make, which the rule forbids[^]*007/,
    );
    const [, ...lines] = await exportedLines(page);
    expect(lines.map((line) => /(\d{4}-\d\d-\d\d)T[\d:.]+\+/.exec(line)[1])).toEqual(
      Array(3).fill('2026-10-04'),
    );
    expect(lines[0]).toContain(`"'=make all"`);
    expect(lines[0]).toContain(`"'007"`);
  }

  await expectTypedDayToHaveThree();
  await expect
    .poll(() => page.locator('main li[title]').evaluateAll((bars) => bars.map(({ title }) => title)))
    .toEqual(['Oct 4 Rules 3']);

  await visit(page, '/agents?agent=support');
  await page.getByRole('tab', { name: 'History' }).click();
  await appears(rows.filter({ hasText: 'Issued' }));
  await choose(page.getByRole('main'), 'Show', 'What was refused');
  await expectTypedDayToHaveThree();
});

test('the history puts changes in words, and says whether the record verifies', async ({
  open,
  handrail,
  workspace,
}) => {
  const { id, name } = await workspace.owner.gql('{ safetyViewer { id name } }');
  const expiresAt = new Date(Date.now() + 3_600_000).toISOString();
  await workspace.owner.gql(`mutation {
    setApprovalPolicy(input: { name: "Mine", approvals: 1, approverIds: ["${id}"], deadlineMinutes: 120 }) { id }
    grantStandingPermission(input: { command: "make docs", expiresAt: "${expiresAt}" }) { id } }`);
  await workspace.agent();
  const page = await open('/history');
  const values = page.getByRole('insertion');
  for (const words of ['Run commands', 'Agent key', '2 hours', name])
    await appears(values.filter({ hasText: words }).first());
  expect(await values.locator('time').getAttribute('datetime')).toBe(expiresAt);
  expect((await values.allInnerTexts()).join(' ')).not.toMatch(/machine\.run|AGENT|true|\dT\d|[[{]/);
  await button(page, 'Verify now').click();
  await appears(page.getByText(/entries are as they were sealed/));
  await handrail.sql(`update activity set actor = actor || '{"name": "Other"}' where workspace_id = $1`, [
    workspace.id,
  ]);
  await button(page, 'Verify now').click();
  await appears(page.getByRole('alert').getByText('Entry 1 was altered.'));
});
