import { expect, test } from 'vitest';
import { LongSteps } from './long-steps.ts';

const MIB = 2 ** 20;
const agent = (agentId) => ({ workspaceId: 'workspace', agentId });

/** Each caller takes its steps of 100 ms back to back. Returns when each step began. */
async function run(callers, { isAlone = false } = {}) {
  // The clock moves only when a step takes time or something sleeps, so nothing depends on the machine's speed.
  const clock = { now: 0, sleepers: [] };
  const steps = new LongSteps({
    now: () => clock.now,
    sleep: (ms) => new Promise((wake) => clock.sleepers.push({ at: clock.now + ms, wake })),
  });
  if (!isAlone) steps.noteCaller(agent('bystander'));
  const began = callers.map(() => []);
  const working = callers.map(async ({ whose, count, after = 0 }, index) => {
    if (after > 0) await new Promise((wake) => clock.sleepers.push({ at: after, wake }));
    while (began[index].length < count) {
      await steps.next(whose, MIB);
      began[index].push(clock.now);
      clock.now += 100;
    }
  });
  while (callers.some(({ count }, index) => began[index].length < count)) {
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
    clock.sleepers.sort((a, b) => a.at - b.at);
    const { at, wake } = clock.sleepers.shift() ?? {};
    clock.now = Math.max(clock.now, at ?? 0);
    steps.noteCaller(isAlone ? callers[0].whose : agent('bystander'));
    wake?.();
  }
  await Promise.all(working);
  return began;
}

test('steps have gaps between them, and an agent that goes on gets a tenth of the time, at no cost to another', async () => {
  const [flooder, other] = await run([
    { whose: agent('flooder'), count: 7 },
    { whose: agent('other'), count: 2, after: 1850 },
  ]);
  expect(flooder).toEqual([0, 300, 600, 900, 1500, 2500, 3500]);
  expect(other).toEqual([1850, 2150]);
});

test('a part of a long job is followed by as long a gap, unless nobody else is about', async () => {
  const clock = { now: 0, slept: [] };
  const steps = new LongSteps({ now: () => clock.now, sleep: async (ms) => clock.slept.push(ms) });
  const part = () => steps.restAfter(agent('owner'), async () => (clock.now += 40));
  await part();
  steps.noteCaller(agent('bystander'));
  await part();
  expect(clock.slept).toEqual([40]);
});

test('a person only leaves the gaps, and an agent that is alone leaves none at first, then short ones', async () => {
  const [person] = await run([{ whose: { ...agent(null), isPerson: true }, count: 7 }]);
  expect(person.at(-1)).toBe(1800);
  const [alone] = await run([{ whose: agent('alone'), count: 8 }], { isAlone: true });
  expect(alone).toEqual([0, 100, 200, 300, 400, 500, 650, 800]);
});
