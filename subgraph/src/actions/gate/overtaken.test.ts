import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { workspaceWithTools } from '../../../test/pauses.ts';
import { advisoryLock, holdLock } from '../../../test/waits.ts';

const handrail = useHandrail({ workers: 0, intervals: { receiptDeadlineMs: 60_000 } });

const CAP = 'mutation { setSpendCap(limit: 100, period: DAY, unit: CALLS) { id } }';
const lockCaps = (id) => `select from spend_cap where workspace_id = '${id}' for update`;
const lockAsks = (id) => advisoryLock(`asks:${id}:agent`);
const lockReceipts = () => 'lock table action_receipt in share mode';
const KEYED = { idempotencyKey: 'once' };

const WAITS = [
  { ask: 'a capped ask', awaits: 'its cap', capped: true, lock: lockCaps },
  { ask: 'a keyed ask', awaits: 'its cap', capped: true, lock: lockCaps, extra: KEYED },
  { ask: 'a keyed ask', awaits: 'its turn', capped: false, lock: lockAsks, extra: KEYED },
  { ask: 'a plain ask', awaits: 'its receipt', capped: false, lock: lockReceipts },
];

/** Makes an ask, and keeps it waiting until `meanwhile` has been answered. */
async function overtake({ capped, lock, extra }, tool, meanwhile) {
  const { id, owner, agent } = await workspaceWithTools(handrail);
  if (capped) await owner.gql(CAP);
  const held = await holdLock(handrail, lock(id));
  const asking = agent.ask(tool, {}, extra);
  await held.waitedForBy(1);
  await meanwhile(owner);
  await held.release();
  const answer = await asking;
  const { items } = await owner.gql('{ actionReceipts { items { id } } }');
  const caps = await owner.gql('{ spendCaps { used } }');
  return { owner, agent, answer, receipts: items.length, charged: caps[0]?.used ?? 0 };
}

test.each(WAITS)('a pause refuses $ask that waits for $awaits, and nothing of it stays', async (wait) => {
  const { owner, agent, ...left } = await overtake(wait, 'note', (person) => person.pause());
  expect(left).toMatchObject({ answer: { reason: 'WORKSPACE_PAUSED' }, receipts: 0, charged: 0 });
  await owner.resume();
  expect((await agent.ask('note', {}, wait.extra)).outcome).toBe('ALLOW');
});

test.each(WAITS)('a lowered rung holds $ask that waits for $awaits', async (wait) => {
  const left = await overtake(wait, 'note', (owner) => owner.setRung('WRITE_INTERNAL', 'ASK'));
  expect(left).toMatchObject({ answer: { outcome: 'HOLD' }, receipts: 0, charged: 0 });
});

test.each(WAITS)('another change lets $ask that waits for $awaits go ahead, once', async (wait) => {
  const left = await overtake(wait, 'note', (owner) => owner.classify('other', 'READ_EXTERNAL'));
  expect(left).toMatchObject({ answer: { outcome: 'ALLOW' }, receipts: 1, charged: wait.capped ? 1 : 0 });
});

test('a pause refuses an ask that waits to be held', async () => {
  const { answer } = await overtake({ lock: lockAsks }, 'deploy', (owner) => owner.pause());
  expect(answer).toMatchObject({ reason: 'WORKSPACE_PAUSED', heldAction: null });
});
