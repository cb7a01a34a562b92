import { startWebhookReceiver, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const COUNTS =
  'waiting approved unknown openEscalations heldToday refusedToday agents runningRuns parkedRuns caps rules connections credentials';
const OVERVIEW = `{ safetyOverview { ${COUNTS} oldestWaitingAt lastAllowedAt hasGatedActions pause { paused } safeMode { active } } }`;

test("the overview counts its own workspace's state", async () => {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const agent = await workspace.agent();
  await workspace.connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL', note: 'WRITE_INTERNAL' });
  await owner.gql('mutation { setSpendCap(limit: 5, period: DAY) { id } }');
  await owner.gql(
    'mutation { setSafetyRule(input: {name: "Most", kind: MAX_AMOUNT, tools: "pay", field: "n", maxAmount: 1}) { id } }',
  );
  const [approved, expired] = (
    await Promise.all([1, 2, 3, 4].map((version) => agent.ask('deploy', version)))
  ).map(({ heldAction }) => heldAction);
  await owner.approve(approved);
  await handrail.sql('update held_action set expires_at = now() where id = $1', [expired.id]);
  await agent.ask('note');
  await agent.ask('novel');
  await agent.startRun('running');
  expect(await owner.gql(OVERVIEW)).toMatchObject({
    heldToday: 4,
    refusedToday: 1,
    pause: { paused: false },
  });
  await owner.pause();
  await agent.startRun('parked');

  expect(await owner.gql(OVERVIEW)).toMatchObject({
    waiting: 2,
    approved: 1,
    unknown: 0,
    openEscalations: 1,
    agents: 1,
    runningRuns: 1,
    parkedRuns: 1,
    caps: 1,
    rules: 1,
    connections: 1,
    credentials: 1,
    oldestWaitingAt: expect.any(String),
    lastAllowedAt: expect.any(String),
    hasGatedActions: true,
    pause: { paused: true },
    safeMode: { active: false },
  });
  expect(await (await handrail.workspace()).owner.gql(OVERVIEW)).toMatchObject({
    ...Object.fromEntries(COUNTS.split(' ').map((field) => [field, 0])),
    oldestWaitingAt: null,
    lastAllowedAt: null,
    hasGatedActions: false,
  });
});

test('safetyChanged names every topic first, then those that changed', async () => {
  const { owner } = await handrail.workspace();
  const socket = owner.connect();
  const changes = socket.subscribe('subscription { safetyChanged }');
  expect(await changes.next()).toEqual(expect.arrayContaining(['SETTINGS', 'PAUSE', 'REFUSALS']));
  await owner.setRung('MACHINE_RUN', 'DRAFT');
  expect((await changes.next()).toSorted()).toEqual(['ACTIVITY', 'SETTINGS']);
  await socket.close();
});
