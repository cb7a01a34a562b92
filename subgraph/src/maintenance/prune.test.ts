import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { prune } from './prune.ts';

const handrail = useHandrail({ workers: 0 });

const runPrune = () => prune(handrail.replicas[0].services.platform);
const age = (table, column, days, where, values) =>
  handrail.sql(
    `update ${table} set ${column} = now() - interval '${days * 24} hours' where ${where}`,
    values,
  );

async function setUp() {
  const workspace = await handrail.workspace();
  await workspace.owner.classify('note*', 'WRITE_INTERNAL');
  await workspace.owner.classify('deploy', 'PUBLISH_EXTERNAL');
  return { ...workspace, agent: await workspace.agent() };
}

test('refusals, receipts and keys go at 90 days and stay at 89', async () => {
  const { owner, agent } = await setUp();
  const note = (days) => agent.ask(`note${days}`, {}, { idempotencyKey: `key${days}` });
  for (const days of [89, 90]) {
    await agent.ask(`novel${days}`);
    await note(days);
    await owner.refusals();
    await age('refusal', 'created_at', days, 'tool = $1', [`novel${days}`]);
    await age('action_receipt', 'created_at', days, 'tool = $1', [`note${days}`]);
    await age('ask_key', 'created_at', days, 'key = $1', [`key${days}`]);
  }
  await runPrune();
  expect(await owner.refusals()).toMatchObject([{ tool: 'novel89' }]);
  expect((await owner.gql('{ actionReceipts { items { tool } } }')).items).toEqual([{ tool: 'note89' }]);
  expect([(await note(89)).outcome, (await note(90)).outcome]).toEqual(['DUPLICATE', 'ALLOW']);
});

test('a hold closed for 90 days loses its content and keeps its decision', async () => {
  const { owner, agent } = await setUp();
  const holds = [];
  for (const days of [89, 90]) {
    const { heldAction } = await agent.ask('deploy', { days });
    await owner.approve(heldAction, { editedPayload: { edited: days } });
    await agent.complete(heldAction.id, (await agent.claim(heldAction.id)).claimToken, { result: 'live' });
    await age('held_action', 'closed_at', days, 'id = $1', [heldAction.id]);
    holds.push(heldAction);
  }
  holds.push((await agent.ask('deploy', 'open')).heldAction);
  await age('held_action', 'held_at', 100, 'id = $1', [holds[2].id]);
  await runPrune();
  expect(await Promise.all(holds.map(({ id }) => owner.hold(id)))).toMatchObject([
    { payload: { edited: 89 }, originalPayload: { days: 89 }, result: 'live' },
    { payload: null, originalPayload: null, result: null, state: 'EXECUTED', decidedBy: { name: 'owner' } },
    { payload: 'open' },
  ]);
});

test('more rows than one batch go, and a group shrinks back into rows and then to nothing', async () => {
  const { id, owner, agent } = await setUp();
  await agent.ask('deploy');
  await owner.refusals();
  await handrail.sql(
    `with copies as (
       insert into refusal (id, workspace_id, collapse_key, rail, category, outcome, reason, agent_id, summary, created_at)
       select gen_random_uuid(), workspace_id, collapse_key, rail, category, outcome, reason, agent_id, summary, now() - interval '91 days'
       from refusal, generate_series(1, 10001) where workspace_id = $1)
     update refusal_tally set count = count + 10001, holds = holds + 10001 where workspace_id = $1`,
    [id],
  );
  const log = async () =>
    (await owner.request('{ refusals { items { tool } groups { count } } refusalCounts { count holds } }'))
      .data;
  expect((await log()).refusals).toEqual({ items: [], groups: [{ count: 10_002 }] });

  await Promise.all([runPrune(), runPrune()]);
  expect(await log()).toEqual({
    refusals: { items: [{ tool: 'deploy' }], groups: [] },
    refusalCounts: [{ count: 1, holds: 1 }],
  });
  await age('refusal', 'created_at', 90, 'workspace_id = $1', [id]);
  await runPrune();
  expect(await log()).toEqual({ refusals: { items: [], groups: [] }, refusalCounts: [] });
});

test('a rate-limit counter goes once it has lapsed, and not before', async () => {
  const { owner } = await setUp();
  await owner.setRung('MACHINE_RUN', 'OFF');
  await handrail.sql('update rate_limit set expire = expire - 61000');
  await owner.pause();
  expect((await handrail.sql('select from rate_limit')).length).toBeGreaterThan(1);
  await runPrune();
  expect(await handrail.sql('select points from rate_limit')).toEqual([{ points: 1 }]);
});
