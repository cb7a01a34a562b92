import { isDeepStrictEqual } from 'node:util';
import { stageHolds, useHandrail } from '@handrail/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';

// The steps of a round race each other over two replicas. What comes of them must be what the model
// gives for some order of those steps, and the model runs a hold only once, approved, unpaused and unexpired.

const handrail = useHandrail({ replicas: 2, workers: 0 });
const TOOLS = ['deploy', 'shell', 'deploy', 'shell'];
const RUNGS = ['OFF', 'ASK', 'AUTO'];
const PAUSES_A_MINUTE = 10;

const isOpen = ({ state }) => state === 'WAITING' || state === 'APPROVED';
const decide = (from, to) => (_world, hold) => hold.state === from && Boolean((hold.state = to));

/** Each changes the world, and says whether the call succeeds. */
const MODEL = {
  approve: decide('WAITING', 'APPROVED'),
  reject: decide('WAITING', 'REJECTED'),
  withdraw: decide('APPROVED', 'WITHDRAWN'),
  begin(world, hold) {
    if (hold.state === 'APPROVED' && !world.paused && !hold.parked)
      Object.assign(hold, { state: 'EXECUTED', runs: 1 });
    return true;
  },
  expire(_world, hold) {
    if (isOpen(hold)) hold.state = 'EXPIRED';
    return true;
  },
  pause: (world) => (world.paused = true),
  resume(world) {
    for (const hold of world.holds) hold.parked ||= world.paused && hold.state === 'APPROVED';
    world.paused = false;
    return true;
  },
  setRung(world, _hold, rung) {
    if (RUNGS.indexOf(rung) > RUNGS.indexOf(world.rung) + 1) return false;
    world.rung = rung;
    if (rung === 'OFF') for (const hold of world.holds.filter(isOpen)) hold.state = 'DISCARDED';
    return true;
  },
};

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

function predict(before, steps) {
  return orders([...steps.keys()]).map((order) => {
    const world = structuredClone(before);
    const succeeded = [];
    for (const at of order)
      succeeded[at] = MODEL[steps[at].act](world, world.holds[steps[at].target], steps[at].rung);
    // The promoter has its turn after each round.
    for (const hold of world.holds) hold.parked &&= world.paused;
    return { world, succeeded };
  });
}

const visible = ({ paused, rung, holds }) => ({
  paused,
  rung,
  holds: holds.map(({ state, runs }) => ({ state, runs })),
});

async function startSystem() {
  const { workspace, receiver, connectionId, hold, work, elapse, ...callers } = await stageHolds(handrail);
  // This category has no Draft, so its rungs are the three above.
  await callers.owner.classify('deploy', 'AGENT_FANOUT', { connectionId });
  await callers.owner.classify('shell', 'AGENT_FANOUT');
  const holds = await Promise.all(TOOLS.map((tool, index) => hold(tool, index)));
  const claimed = [];

  async function perform({ act, target, rung }, index) {
    const [owner, agent] = [callers.owner, callers.agent].map((caller) =>
      caller.at(handrail.replicas[index % 2]),
    );
    const held = holds[target];
    if (act === 'pause' || act === 'resume') return owner[act]();
    if (act === 'setRung')
      return owner.setRung('AGENT_FANOUT', rung, { confirmName: 'Start agents or schedules' });
    if (act === 'expire') return elapse(held, '14 days');
    if (act !== 'begin') return owner[act](held);
    if (held.tool === 'deploy') return work(held);
    const { claimToken } = await agent.claim(held.id);
    if (claimToken === null) return null;
    claimed.push(held.id);
    return agent.complete(held.id, claimToken);
  }

  return async (steps) => {
    const answers = await Promise.allSettled(steps.map(perform));
    for (const { reason } of answers.filter(({ status }) => status === 'rejected'))
      expect(['ALREADY_DECIDED', 'EXPIRED', 'BAD_USER_INPUT', 'SKIPS_RUNG']).toContain(reason.code ?? reason);
    await handrail.replicas[0].services.promoter.promote(workspace.id);
    const { data } = await callers.agent.request(
      '{ pause { paused } resolvedLadder { entries { category rung } } heldActions { items { id state } } }',
    );
    const ran = [...claimed, ...receiver.requests.map(({ body }) => body.data.id)];
    return {
      succeeded: answers.map(({ status }) => status === 'fulfilled'),
      holds: holds.map(({ id }) => ({
        state: data.heldActions.items.find((item) => item.id === id).state,
        runs: ran.filter((each) => each === id).length,
      })),
      paused: data.pause.paused,
      rung: data.resolvedLadder.entries.find(({ category }) => category === 'AGENT_FANOUT').rung,
    };
  };
}

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([value, weight]) => ({ arbitrary: fc.constant(value), weight })));
const step = fc.record({
  act: weighted({
    begin: 10,
    approve: 7,
    resume: 3,
    pause: 2,
    withdraw: 2,
    expire: 2,
    setRung: 2,
    reject: 1,
  }),
  rung: weighted({ AUTO: 3, ASK: 2, OFF: 1 }),
});
// A round has one target, so that its steps contend.
const round = fc
  .tuple(fc.nat(TOOLS.length - 1), fc.array(step, { minLength: 1, maxLength: 3 }))
  .map(([target, steps]) => steps.map((each) => ({ ...each, target })));
const withinRateLimit = (rounds) =>
  ['pause', 'resume'].every(
    (verb) => rounds.flat().filter(({ act }) => act === verb).length <= PAUSES_A_MINUTE,
  );
const story = fc.noBias(fc.array(round, { minLength: 14, maxLength: 14 })).filter(withinRateLimit);

test('no action runs twice, unapproved, while paused or after expiry', { timeout: 180_000 }, async () => {
  const endings = new Set();
  const property = fc.asyncProperty(story, async (rounds) => {
    const play = await startSystem();
    let world = {
      paused: false,
      rung: 'ASK',
      holds: TOOLS.map(() => ({ state: 'WAITING', runs: 0, parked: false })),
    };
    for (const steps of rounds) {
      const seen = await play(steps);
      const predictions = predict(world, steps);
      const allowed = predictions.map(({ world: after, succeeded }) => ({ ...visible(after), succeeded }));
      expect(allowed).toContainEqual(seen);
      ({ world } = predictions[allowed.findIndex((outcome) => isDeepStrictEqual(outcome, seen))]);
    }
    for (const { state } of world.holds) endings.add(state);
  });
  await fc.assert(property, { seed: 20_261_225, numRuns: 20, endOnFailure: true });
  expect([...endings]).toEqual(
    expect.arrayContaining(['EXECUTED', 'REJECTED', 'WITHDRAWN', 'EXPIRED', 'DISCARDED']),
  );
});
