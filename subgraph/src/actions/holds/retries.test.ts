import { stageHolds, startWebhookReceiver, useHandrail } from '@handrail/testing';
import { describe, expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

test.each([
  [{ status: 422 }, 'FAILED'],
  [{ status: 500 }, 'UNKNOWN'],
  ['drop', 'UNKNOWN'],
])('the answer %j is %s, and is not tried again', async (answer, state) => {
  const { approved, work, elapse, delivered } = await stageHolds(handrail, () => answer);
  const held = await work(await approved('deploy'));
  await elapse(held, '1 hour');
  expect(await work(held)).toMatchObject({ state, attempts: 1, error: expect.any(String) });
  expect(delivered()).toHaveLength(1);
});

test('a worker retries a refused connection by itself, and charges once', async () => {
  const { agent, owner, receiver, approved, work } = await stageHolds(handrail);
  await owner.gql('mutation { setSpendCap(limit: 10, period: MONTH) { id } }');
  await receiver.close();
  const held = await work(await approved('deploy', 'v7', { cost: 10 }));
  expect(held).toMatchObject({
    state: 'APPROVED',
    attempts: 1,
    error: expect.stringContaining('ECONNREFUSED'),
  });
  expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 0 }]);

  const back = await startWebhookReceiver(undefined, { port: Number(new URL(receiver.url).port) });
  onTestFinished(back.close);
  onTestFinished((await handrail.startWorker()).close);
  expect(await agent.holdReaches(held.id, 'EXECUTED')).toMatchObject({ attempts: 2, error: null });
  expect(back.requests).toHaveLength(1);
  expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 10 }]);
});

const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toUTCString();

test.each([
  [429, 'no wait', () => undefined, 1],
  [408, 'nonsense', () => 'soon', 1],
  [429, 'seconds', () => '120', 120],
  [429, 'a date', () => inSeconds(600), 600],
  [429, 'a past date', () => inSeconds(-600), 1],
  [408, 'a year', () => '31536000', 3600],
])(
  'a %i that gives %s is retried when it should be, and charged once',
  async (status, _name, after, seconds) => {
    const answers = [{ status, body: 'Over quota', headers: after() && { 'retry-after': after() } }];
    const { owner, approved, work, elapse, receiver } = await stageHolds(handrail, () => answers.shift());
    await owner.gql('mutation { setSpendCap(limit: 10, period: MONTH) { id } }');
    const held = await work(await approved('deploy', 'v7', { cost: 10 }));
    expect(held).toMatchObject({ state: 'APPROVED', error: expect.stringMatching(`${status}.*Over quota`) });
    const { runsAt } = await owner.gql(`{ heldAction(id: "${held.id}") { runsAt } }`);
    expect(Math.abs((Date.parse(runsAt) - Date.now()) / 1000 - seconds)).toBeLessThan(20);
    expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 0 }]);
    if (seconds > 1) expect(await work(held)).toMatchObject({ state: 'APPROVED', attempts: 1 });

    await elapse(held, `${seconds + 1} seconds`);
    expect(await work(held)).toMatchObject({ state: 'EXECUTED', attempts: 2, error: null });
    expect(receiver.requests.map(({ headers }) => headers['idempotency-key'])).toEqual([held.id, held.id]);
    expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 10 }]);
  },
);

const damage = (connectionId) =>
  handrail.sql(
    "update connection_credential set sealed_value = left(sealed_value, -8) || 'AAAAAAAA' where connection_id = $1",
    [connectionId],
  );

test('a connection that cannot be decrypted fails its hold, says why, and charges nothing', async () => {
  const { owner, connectionId, approved, work, delivered } = await stageHolds(handrail);
  await owner.gql('mutation { setSpendCap(limit: 10, period: MONTH) { id } }');
  const held = await approved('deploy', 'v7', { cost: 10 });
  await damage(connectionId);
  expect(await work(held)).toMatchObject({
    state: 'FAILED',
    attempts: 0,
    error: expect.stringContaining('cannot decrypt'),
  });
  expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 0 }]);
  expect(delivered()).toEqual([]);
});

describe('on an idempotent connection', () => {
  /** Its first attempt has ended without an answer. */
  async function inDoubt(statuses = [], extra = {}) {
    const stage = await stageHolds(handrail, () => ({ status: statuses.shift() ?? 503 }), {
      idempotent: true,
    });
    await stage.owner.gql('mutation { setSpendCap(limit: 10, period: MONTH) { id } }');
    const held = await stage.work(await stage.approved('deploy', 'v7', { cost: 10, ...extra }));
    expect(held.state).toBe('APPROVED');
    const retry = async () => {
      await stage.elapse(held, '5 minutes');
      return stage.work(held);
    };
    return { ...stage, held, retry };
  }

  test('a 5xx is retried under the same id, with no second charge', async () => {
    const { held, receiver, retry } = await inDoubt([503, 200]);
    expect(await retry()).toMatchObject({ state: 'EXECUTED', attempts: 2 });
    expect(receiver.requests.map(({ headers }) => headers['idempotency-key'])).toEqual([held.id, held.id]);
  });

  test('a retry that is refused leaves the first attempt in doubt', async () => {
    const { retry } = await inDoubt([503, 409]);
    expect(await retry()).toMatchObject({
      state: 'UNKNOWN',
      error: expect.stringMatching(/409.*earlier attempt/),
    });
  });

  test('a connection that cannot be decrypted leaves the first attempt in doubt, and charged', async () => {
    const { owner, connectionId, retry } = await inDoubt();
    await damage(connectionId);
    expect(await retry()).toMatchObject({
      state: 'UNKNOWN',
      error: expect.stringMatching(/decrypt.*earlier attempt/),
    });
    expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 10 }]);
  });

  test('five attempts without an answer are UNKNOWN', async () => {
    const { retry, delivered } = await inDoubt();
    for (let turn = 0; turn < 4; turn++) await retry();
    expect(await retry()).toMatchObject({ state: 'UNKNOWN', attempts: 5 });
    expect(delivered()).toHaveLength(5);
  });

  test.each([
    ['withdrawn', ({ owner, held }) => owner.withdraw(held)],
    ['turned Off', ({ owner }) => owner.setRung('MACHINE_RUN', 'OFF')],
    ['no longer declared idempotent', ({ updateConnection }) => updateConnection({ idempotent: false })],
    [
      'stale',
      async ({ workspace }) =>
        (await workspace.issueKey('SERVICE')).gql(
          'mutation { reportGateFacts(facts: [{ kind: RECORD, key: "7", value: "deleted" }]) }',
        ),
    ],
  ])('what may have run and is then %s becomes UNKNOWN', async (_name, change) => {
    const stage = await inDoubt([], { dependsOn: [{ kind: 'RECORD', key: '7' }] });
    await change(stage);
    expect(await stage.retry()).toMatchObject({ state: 'UNKNOWN', decidedBy: { name: 'owner' } });
    expect(stage.delivered()).toHaveLength(1);
  });

  test('what may have run is UNKNOWN at its expiry, before any sweep, so a repeat cannot run it again', async () => {
    const { agent, held, elapse, raiseToAuto, retry, delivered } = await inDoubt();
    await elapse(held, '14 days');
    await raiseToAuto();
    for (const key of [{}, { idempotencyKey: 'new' }])
      expect(await agent.invoke('deploy', 'v7', key)).toMatchObject({
        outcome: 'REFUSE',
        heldAction: { id: held.id },
      });
    const listed = async (state) =>
      (await agent.gql(`{ heldActions(states: [${state}]) { items { state } } }`)).items;
    expect([await listed('UNKNOWN'), await listed('EXPIRED')]).toEqual([[{ state: 'UNKNOWN' }], []]);
    expect((await retry()).state).toBe('UNKNOWN');
    expect(delivered()).toHaveLength(1);
  });
});
