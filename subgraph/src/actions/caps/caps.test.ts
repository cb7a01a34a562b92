import { startWebhookReceiver, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail({ replicas: 2 });

const CAP_REACHED = { outcome: 'REFUSE', rail: 'CAPS', reason: 'CAP_REACHED' };

async function capped(...caps) {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('search', 'SPEND_METERED');
  await owner.classify('note', 'WRITE_INTERNAL');
  const agent = await workspace.agent();
  const setCap = (args) => owner.gql(`mutation { setSpendCap(${args}) { id used limit resetsAt } }`);
  for (const args of caps) await setCap(args);
  return {
    ...workspace,
    agent,
    setCap,
    spend: (cost, who = agent) => who.ask('search', {}, { cost }),
    used: async () => (await owner.gql('{ spendCaps { used } }')).map(({ used }) => used),
  };
}

const settle = (machine, actionId, cost) =>
  machine.gql(
    'mutation ($actionId: ID!, $cost: Int!) { settleActionCost(actionId: $actionId, cost: $cost) }',
    { actionId, cost },
  );

test.each([
  ['without keys', () => ({})],
  ['with keys', (index) => ({ idempotencyKey: `call-${index}` })],
  ['half with keys', (index) => (index % 4 < 2 ? { idempotencyKey: `call-${index}` } : {})],
])('of 50 parallel calls costing 10 over two replicas, %s, exactly 10 fit a cap of 100', async (_, keyOf) => {
  const { agent, used, owner } = await capped('limit: 100, period: DAY, agentId: "agent"');
  const verdicts = await Promise.all(
    Array.from({ length: 50 }, (_call, index) =>
      agent.at(handrail.replicas[index % 2]).ask('search', { index }, { cost: 10, ...keyOf(index) }),
    ),
  );
  expect(verdicts.filter(({ outcome }) => outcome === 'ALLOW')).toHaveLength(10);
  expect(verdicts.filter(({ reason }) => reason === 'CAP_REACHED')).toHaveLength(40);
  expect(await used()).toEqual([100]);
  expect((await owner.gql('{ actionReceipts { items { cost } } }')).items).toHaveLength(10);
});

test.each([false, true])('the third step of 20 passes a cap of 50 (keys: %s)', async (keyed) => {
  const { agent, used } = await capped('limit: 50, period: MONTH');
  await agent.startRun('run');
  const step = (name, cost) =>
    agent.ask('search', {}, { cost, runId: 'run', idempotencyKey: keyed ? name : null });
  expect((await step('one', 20)).outcome).toBe('ALLOW');
  expect((await step('two', 20)).outcome).toBe('ALLOW');
  expect(await step('three', 20)).toMatchObject({
    ...CAP_REACHED,
    message: expect.stringContaining('monthly cap of 50 credits (40 used)'),
  });
  expect((await step('four', 10)).outcome).toBe('ALLOW');
  expect(await used()).toEqual([50]);
});

test('a repeated key is charged once, and is still a duplicate when the cap is full', async () => {
  const { agent, used } = await capped('limit: 10, period: DAY');
  const verdicts = await Promise.all(
    [0, 1, 0, 1].map((index) =>
      agent.at(handrail.replicas[index]).ask('search', {}, { cost: 10, idempotencyKey: 'once' }),
    ),
  );
  expect(verdicts.map(({ outcome }) => outcome).toSorted()).toEqual([
    'ALLOW',
    'DUPLICATE',
    'DUPLICATE',
    'DUPLICATE',
  ]);
  expect(await used()).toEqual([10]);
});

test('a negative, fractional or non-numeric cost is bad input, and the balance stands', async () => {
  const { agent, spend, used, setCap } = await capped('limit: 100, period: DAY');
  const { actionId } = await spend(5);
  const bad = { code: 'BAD_USER_INPUT' };
  for (const cost of [-1, 1.5, '10', 'ten', 2 ** 31]) {
    await expect(spend(cost)).rejects.toMatchObject(bad);
    await expect(agent.ask('search', {}, { cost, idempotencyKey: 'key' })).rejects.toMatchObject(bad);
    await expect(settle(agent, actionId, cost)).rejects.toMatchObject(bad);
  }
  await expect(setCap('limit: -1, period: DAY')).rejects.toMatchObject(bad);
  expect(await used()).toEqual([5]);
});

test("a tool's declared cost meets the caps in any category, and a caller can only raise it", async () => {
  const { owner, agent, used } = await capped('limit: 20, period: DAY');
  await owner.classify('lookup', 'READ_INTERNAL', { cost: 7 });
  await agent.ask('lookup', {}, { cost: 1 });
  await agent.ask('lookup', {}, { cost: 9 });
  expect(await used()).toEqual([16]);
  expect(await agent.ask('lookup')).toMatchObject(CAP_REACHED);
  expect((await agent.ask('note')).outcome).toBe('ALLOW');
});

test('a cap on calls counts its own category, whatever they cost', async () => {
  const { agent, spend, used } = await capped('limit: 2, period: DAY, unit: CALLS, category: WRITE_INTERNAL');
  await agent.ask('note');
  await agent.ask('note', {}, { cost: 500 });
  expect(await agent.ask('note')).toMatchObject(CAP_REACHED);
  expect((await spend(1)).outcome).toBe('ALLOW');
  expect(await used()).toEqual([2]);
});

test("an action is charged to the agent's cap and the workspace's, or to neither", async () => {
  const { spend, used, issueKey } = await capped(
    'limit: 50, period: DAY',
    'limit: 30, period: DAY, agentId: "agent"',
  );
  const other = await issueKey('AGENT', 'other');
  await spend(20);
  expect((await spend(20)).message).toContain("agent's daily cap of 30");
  expect((await spend(25, other)).outcome).toBe('ALLOW');
  expect((await spend(10)).message).toContain("workspace's daily cap of 50");
  expect(await used()).toEqual([45, 20]);
});

test('a new cap starts from what its period has used, a new limit keeps that, and removal frees it', async () => {
  const { owner, spend, setCap } = await capped();
  await spend(30);
  const cap = await setCap('limit: 35, period: DAY');
  expect(cap.used).toBe(30);
  expect(await spend(10)).toMatchObject(CAP_REACHED);
  expect(await setCap('limit: 39, period: DAY')).toMatchObject({ id: cap.id, used: 30, limit: 39 });
  expect(await spend(10)).toMatchObject(CAP_REACHED);
  await owner.gql(`mutation { removeSpendCap(id: "${cap.id}") }`);
  expect((await spend(10)).outcome).toBe('ALLOW');
});

test.each(['DAY', 'MONTH'])(
  "a new %s starts from nothing, and the old one's settlements stay out of it",
  async (period) => {
    const { id, agent, spend, used } = await capped(`limit: 10, period: ${period}`);
    const { actionId } = await spend(10);
    expect(await spend(1)).toMatchObject(CAP_REACHED);
    const back = `- interval '1 ${period}' where workspace_id = $1`;
    await handrail.sql(`update spend_cap set counted_from = counted_from ${back}`, [id]);
    await handrail.sql(`update action_receipt set created_at = created_at ${back}`, [id]);

    expect(await used()).toEqual([0]);
    expect((await spend(4)).outcome).toBe('ALLOW');
    await settle(agent, actionId, 15);
    expect(await used()).toEqual([4]);
  },
);

test('an agent settles only upward and only its own; a service key also settles down, on any replica', async () => {
  const { agent, spend, used, issueKey } = await capped('limit: 100, period: DAY');
  const service = (await issueKey('SERVICE')).at(handrail.replicas[1]);
  const { actionId } = await spend(10);
  await settle(agent, actionId, 30);
  await settle(agent, actionId, 30);
  await expect(settle(agent, actionId, 29)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  const strangers = [
    await issueKey('AGENT', 'other'),
    await (await handrail.workspace()).issueKey('SERVICE'),
  ];
  await Promise.all(
    strangers.map((stranger) =>
      expect(settle(stranger, actionId, 99)).rejects.toMatchObject({ code: 'NOT_FOUND' }),
    ),
  );
  expect(await used()).toEqual([30]);
  await settle(service, actionId, 3);
  expect(await used()).toEqual([3]);
});

test('a call that was free when asked can be settled at once on another replica, past the cap', async () => {
  const { agent, spend, used } = await capped('limit: 100, period: DAY');
  const { actionId } = await agent.ask('note');
  await settle(agent.at(handrail.replicas[1]), actionId, 120);
  expect(await used()).toEqual([120]);
  expect(await spend(0)).toMatchObject(CAP_REACHED);
});

test('a held action is charged when it runs: never if rejected, and not run if it no longer fits', async () => {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const { owner, agent, used, connectWebhook } = await capped('limit: 100, period: DAY');
  await connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL' });
  const deploy = (version) => agent.invoke('deploy', { version }, { cost: 60 });
  const [rejected, run, late] = (await Promise.all([1, 2, 3].map(deploy))).map(
    ({ heldAction }) => heldAction,
  );
  await owner.reject(rejected);
  expect(await used()).toEqual([0]);

  await owner.approve(run);
  await owner.holdReaches(run.id, 'EXECUTED');
  await owner.approve(late);
  expect((await owner.holdReaches(late.id, 'DISCARDED')).error).toContain('cap of 100');
  expect(await deploy(4)).toMatchObject({ ...CAP_REACHED, heldAction: null });
  expect(await used()).toEqual([60]);
  expect(receiver.requests).toHaveLength(1);
});

test('caps come before rules, and what a rule refuses costs nothing', async () => {
  const { owner, agent, used } = await capped('limit: 10, period: DAY');
  await owner.gql(
    'mutation { setSafetyRule(input: {name: "Small", kind: MAX_AMOUNT, field: "pages", maxAmount: 5}) { id } }',
  );
  const ask = (pages, extra) => agent.ask('search', { pages }, { cost: 10, ...extra });
  expect((await ask(6)).rail).toBe('RULES');
  expect(await used()).toEqual([0]);
  await ask(5);
  expect(await ask(6)).toMatchObject(CAP_REACHED);
  expect(await ask(6, { idempotencyKey: 'key' })).toMatchObject(CAP_REACHED);
});
