import { stageHolds, startSmtpReceiver, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

async function stageFacts() {
  const stage = await stageHolds(handrail);
  const service = await stage.workspace.issueKey('SERVICE');
  const report = (...facts) =>
    service.gql('mutation ($facts: [GateFactInput!]!) { reportGateFacts(facts: $facts) }', { facts });
  return { ...stage, report };
}

test.each([
  ['RECIPIENT', null, 'ok', ' Bounced ', /bounced/],
  ['RECORD', null, 'ok', 'deleted', /deleted/],
  ['BRANCH', 'abc', 'abc', 'def', /moved to def/],
  ['PRICE', '100', '110', '110.01', /from 100 to 110.01/],
  ['TOOL', 'v1', 'v1', 'v2', /definition/],
])('news of a %s sends an approval back, to be acknowledged', async (kind, seen, harmless, news, why) => {
  const { owner, approved, report, work, delivered } = await stageFacts();
  const about = (value) => ({ kind, key: 'it', value });
  const held = await approved('deploy', 'v7', { dependsOn: [about(seen)] });
  expect(await report(about(harmless), { ...about(news), key: 'another' })).toBe(0);
  expect(await report(about(news))).toBe(1);
  const stale = await work(held);
  expect(stale).toMatchObject({ state: 'WAITING', decidedBy: null, staleReason: expect.stringMatching(why) });
  for (const acknowledgeStale of [undefined, 'yes'])
    await expect(owner.approve(held, { acknowledgeStale })).rejects.toMatchObject({ code: 'STALE' });
  expect(delivered()).toEqual([]);

  await owner.approve(held, { acknowledgeStale: stale.staleReason });
  await report(about(news));
  expect((await work(held)).state).toBe('EXECUTED');
});

test('an acknowledgement does not cover later news, however long the list', async () => {
  const { agent, owner, hold, report } = await stageFacts();
  const records = Array.from({ length: 12 }, (_, index) => ({
    kind: 'RECORD',
    key: `${index}`.padEnd(250, 'x'),
  }));
  const deleted = records.map((record) => ({ ...record, value: 'deleted' }));
  const held = await hold('shell', 'ls', { dependsOn: records });
  await report(...deleted.slice(0, 11));
  await owner.approve(held, { acknowledgeStale: (await agent.hold(held.id)).staleReason });
  await report(deleted[11]);
  expect((await agent.hold(held.id)).state).toBe('WAITING');
});

test('an email depends on its recipients unasked, and an edit can mend that', async () => {
  const { owner, workspace, hold, report, work } = await stageFacts();
  const smtp = await startSmtpReceiver();
  onTestFinished(smtp.close);
  await workspace.connectSmtp(smtp);
  await report({ kind: 'RECIPIENT', key: 'Old@Example.org', value: 'bounced' });
  const email = { to: 'old@example.org', subject: 'Hello', body: 'Hello.' };
  const held = await hold('mail__send_email', email);
  expect(held.staleReason).toBe('Mail to old@example.org has bounced.');
  await work(await owner.approve(held, { editedPayload: { ...email, to: 'new@example.org' } }));
  expect(smtp.messages).toMatchObject([{ recipients: ['new@example.org'] }]);
});

test('staleness follows the edited recipient of any tool', async () => {
  const { owner, hold, report } = await stageFacts();
  const bounced = (key) => ({ kind: 'RECIPIENT', key, value: 'bounced' });
  await report(bounced('old@example.org'), bounced('gone@example.org'));
  const email = { to: 'Sales <Old@example.org>', body: 'This was meant for old@example.org too.' };
  const held = await hold('deploy', email, { dependsOn: [{ kind: 'RECIPIENT', key: 'old@example.org' }] });
  const edit = (fields) => owner.approve(held, { editedPayload: { ...email, ...fields } });
  await expect(edit({ body: 'Hello.' })).rejects.toThrow(/STALE: Mail to old@/);
  await expect(edit({ to: 'new@example.org', cc: ['gone@example.org'] })).rejects.toThrow(
    /STALE: Mail to gone@/,
  );
  expect(await edit({ to: 'new@example.org' })).toMatchObject({ state: 'APPROVED', staleReason: null });
  expect([await report(bounced('old@example.org')), await report(bounced('new@example.org'))]).toEqual([
    0, 1,
  ]);
});

test("an earlier report of a branch, or another workspace's, makes nothing stale", async () => {
  const { approved, report, work } = await stageFacts();
  const main = (value) => ({ kind: 'BRANCH', key: 'main', value });
  await report(main('older'));
  const held = await approved('deploy', 'v7', { dependsOn: [main('newer')] });
  await (await stageFacts()).report(main('elsewhere'));
  expect((await work(held)).state).toBe('EXECUTED');
});

test('a fact that cannot be compared is refused', async () => {
  const { report } = await stageFacts();
  for (const fact of [
    { kind: 'PRICE', value: '$1,299' },
    { kind: 'BRANCH' },
    { kind: 'RECORD', value: 'gone' },
  ])
    await expect(report({ key: 'it', ...fact })).rejects.toThrow(/BAD_USER_INPUT: facts\[0\]/);
});
