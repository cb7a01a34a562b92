import { stageHolds, useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { sweep } from '../../maintenance/sweep.ts';

const handrail = useHandrail({ workers: 0 });

test('a second past its expiry, with no sweeper, a hold is neither approved nor begun', async () => {
  const { agent, owner, hold, approved, work, elapse, delivered } = await stageHolds(handrail);
  const holds = [await hold('deploy', 1), await approved('deploy', 2), await approved('shell')];
  for (const each of holds) await elapse(each, '14 days 1 second');
  const count = async (states) =>
    (await agent.gql(`{ heldActions(states: [${states}]) { items { id } } }`)).items.length;
  expect([await count('EXPIRED'), await count('WAITING, APPROVED')]).toEqual([3, 0]);

  await expect(owner.approve(holds[0])).rejects.toMatchObject({ code: 'EXPIRED' });
  expect(await work(holds[0])).toMatchObject({ state: 'EXPIRED', decidedBy: null });
  expect((await work(holds[1])).state).toBe('EXPIRED');
  expect(await agent.claim(holds[2].id)).toMatchObject({
    claimToken: null,
    heldAction: { state: 'EXPIRED' },
  });
  expect(delivered()).toEqual([]);
});

test('the sweeper warns once at 7 days and closes at 14', async () => {
  const { agent, hold, elapse } = await stageHolds(handrail);
  const held = await hold('shell');
  const { platform } = handrail.replicas[0].services;
  const sweptAfter = async (interval) => {
    await elapse(held, interval);
    await Promise.all([sweep(platform), sweep(platform)]);
    return agent.gql(`{ heldAction(id: "${held.id}") { state warnedAt closedAt } }`);
  };
  expect(await sweptAfter('6 days 23 hours')).toEqual({ state: 'WAITING', warnedAt: null, closedAt: null });
  const warned = await sweptAfter('1 hour');
  expect(warned).toEqual({ state: 'WAITING', warnedAt: expect.any(String), closedAt: null });
  expect(await sweptAfter('6 days 23 hours')).toEqual(warned);
  expect(await sweptAfter('1 hour')).toEqual({ ...warned, state: 'EXPIRED', closedAt: expect.any(String) });
});
