import { isDeepStrictEqual } from 'node:util';
import { stageHolds, useHandrail } from '@handrail/testing';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';

// The steps of a round race each other over two replicas. What comes of them must be what the model
// gives for some order of those steps, and the model runs a hold only once, unpaused and unexpired,
// and with enough distinct approvals of the version that runs.

const handrail = useHandrail({ replicas: 2, workers: 0 });
const TOOLS = ['deploy', 'shell', 'deploy', 'shell'];
const RUNGS = ['OFF', 'ASK', 'AUTO'];
const PAUSES_A_MINUTE = 10;
const REFUSALS = [
  'ALREADY_DECIDED',
  'EXPIRED',
  'BAD_USER_INPUT',
  'SKIPS_RUNG',
  'FORBIDDEN',
  'DIGEST_MISMATCH',
];

const PEOPLE = ['owner', 'named', 'leaver'];
const POLICIES = {
  one: { approvals: 1 },
  two: { approvals: 2 },
  large: { approvals: 2, aboveAmount: 1000 },
  named: { approvals: 1, only: 'named' },
};

const isOpen = ({ state }) => state === 'WAITING' || state === 'APPROVED';
const decide = (hold, from, to) => hold.state === from && Boolean((hold.state = to));
const mayApprove = ({ policy, hasLeft }, by) =>
  (POLICIES[policy].only ?? by) === by && !(hasLeft && by === 'leaver');

function hasEnough(world, { approvedBy, amount }) {
  const { approvals, aboveAmount = 0 } = POLICIES[world.policy];
  return approvedBy.filter((by) => mayApprove(world, by)).length >= (amount > aboveAmount ? approvals : 1);
}

function countFrom(world, hold, people) {
  hold.approvedBy = PEOPLE.filter((by) => people.includes(by));
  if (hasEnough(world, hold)) hold.state = 'APPROVED';
  return true;
}

function recount(world) {
  for (const hold of world.holds)
    if (hold.state === 'APPROVED' && !hasEnough(world, hold))
      Object.assign(hold, { state: 'WAITING', parked: false });
  return true;
}

/** An approver sends the digest of the version that they saw when the round began. */
const isAsSeen = (hold, { seen }) => hold.state === 'WAITING' && hold.amount === seen;

/** Each changes the world, and says whether the call succeeds. */
const MODEL = {
  approve(world, hold, step) {
    if (!isAsSeen(hold, step) || !mayApprove(world, step.by)) return false;
    if (hold.approvedBy.includes(step.by) && !hasEnough(world, hold)) return false;
    return countFrom(world, hold, [...hold.approvedBy, step.by]);
  },
  edit(world, hold, step) {
    if (step.amount === step.seen) return MODEL.approve(world, hold, step);
    if (!isAsSeen(hold, step) || !mayApprove(world, step.by)) return false;
    hold.amount = step.amount;
    return countFrom(world, hold, [step.by]);
  },
  reject: (_world, hold) => decide(hold, 'WAITING', 'REJECTED'),
  withdraw(_world, hold) {
    if (hold.state !== 'WAITING') return decide(hold, 'APPROVED', 'WITHDRAWN');
    return hold.approvedBy[0] === 'owner' && Boolean(hold.approvedBy.shift());
  },
  setPolicy: (world, _hold, { policy }) => recount(Object.assign(world, { policy })),
  leave(world) {
    for (const hold of world.holds.filter(isOpen))
      hold.approvedBy = hold.approvedBy.filter((by) => by !== 'leaver');
    return recount(Object.assign(world, { hasLeft: true }));
  },
  comeBack: (world) => !(world.hasLeft = false),
  begin(world, hold) {
    if (hold.state === 'APPROVED' && !world.paused && !hold.parked)
      Object.assign(hold, { state: 'EXECUTED', runs: [hold.amount] });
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
  setRung(world, _hold, { rung }) {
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
    for (const at of order) {
      const { act, target } = steps[at];
      succeeded[at] = MODEL[act](world, world.holds[target], {
        ...steps[at],
        seen: before.holds[target].amount,
      });
    }
    // The promoter has its turn after each round.
    for (const hold of world.holds) hold.parked &&= world.paused;
    return { world, succeeded };
  });
}

const visible = ({ paused, rung, policy, hasLeft, holds }) => ({
  paused,
  policy,
  hasLeft,
  rung,
  holds: holds.map(({ state, runs, amount, approvedBy }) => ({ state, runs, amount, approvedBy })),
});

const people = {};
const ids = {};

beforeAll(async () => {
  const { owner, invite } = await handrail.workspace();
  Object.assign(people, { owner, named: await invite('APPROVER'), leaver: await invite('APPROVER') });
  for (const by of PEOPLE) ids[by] = (await people[by].gql('{ safetyViewer { id } }')).id;
});

function savePolicy(owner, name, id) {
  const { only, ...terms } = POLICIES[name];
  return owner.gql(
    'mutation ($id: ID, $input: ApprovalPolicyInput!) { setApprovalPolicy(id: $id, input: $input) { id } }',
    { id, input: { name, ...terms, approverIds: only && [ids[only]] } },
  );
}

const WORLD = `{ pause { paused } resolvedLadder { entries { category rung } } approvalPolicies { name } safetyMembers { role }
  heldActions { items { id tool state digest payload decisions { kind lapsed decidedBy { id } } } } }`;

async function startSystem(firstPolicy) {
  const { workspace, receiver, connectionId, hold, work, elapse, ...callers } = await stageHolds(handrail);
  // This category has no Draft, so its rungs are the three above.
  await callers.owner.classify('deploy', 'AGENT_FANOUT', { connectionId });
  await callers.owner.classify('shell', 'AGENT_FANOUT');
  // The same two people join every story's workspace, since making an account is slow.
  await handrail.sql(
    `insert into membership (workspace_id, user_id, role) select $1, unnest($2::text[]), 'APPROVER'`,
    [workspace.id, [ids.named, ids.leaver]],
  );
  const policyId = (await savePolicy(callers.owner, firstPolicy)).id;
  let holds = await Promise.all(TOOLS.map((tool, index) => hold(tool, { index, amount: 50 })));
  const claimed = [];

  async function perform({ act, target, rung, by, amount, policy }, index) {
    const [owner, agent, person] = [callers.owner, callers.agent, people[by].inWorkspace(workspace.id)].map(
      (caller) => caller.at(handrail.replicas[index % 2]),
    );
    const held = holds[target];
    if (act === 'pause' || act === 'resume') return owner[act]();
    if (act === 'setRung')
      return owner.setRung('AGENT_FANOUT', rung, { confirmName: 'Start agents or schedules' });
    if (act === 'setPolicy') return savePolicy(owner, policy, policyId);
    if (act === 'leave' || act === 'comeBack') {
      const role = act === 'leave' ? 'MEMBER' : 'APPROVER';
      return owner.gql(`mutation { setSafetyMemberRole(id: "${ids.leaver}", role: ${role}) { id } }`);
    }
    if (act === 'approve') return person.approve(held);
    if (act === 'edit') return person.approve(held, { editedPayload: { index: target, amount } });
    if (act === 'expire') return elapse(held, '14 days');
    if (act !== 'begin') return owner[act](held);
    if (held.tool === 'deploy') return work(held);
    const { claimToken, heldAction } = await agent.claim(held.id);
    if (claimToken === null) return null;
    claimed.push(heldAction);
    return agent.complete(held.id, claimToken);
  }

  return async (steps) => {
    const answers = await Promise.allSettled(steps.map(perform));
    for (const { reason } of answers.filter(({ status }) => status === 'rejected'))
      expect(REFUSALS).toContain(reason.code ?? reason);
    await handrail.replicas[0].services.promoter.promote(workspace.id);
    const { data } = await callers.owner.request(WORLD);
    holds = holds.map(({ id }) => data.heldActions.items.find((item) => item.id === id));
    const ran = [...claimed, ...receiver.requests.map(({ body }) => body.data)];
    return {
      succeeded: answers.map(({ status }) => status === 'fulfilled'),
      holds: holds.map(({ id, state, payload, decisions }) => ({
        state,
        amount: payload.amount,
        approvedBy: PEOPLE.filter((by) =>
          decisions.some((one) => one.kind === 'APPROVE' && !one.lapsed && one.decidedBy.id === ids[by]),
        ),
        runs: ran.filter((each) => each.id === id).map((each) => each.payload.amount),
      })),
      policy: data.approvalPolicies[0].name,
      hasLeft: data.safetyMembers.some(({ role }) => role === 'MEMBER'),
      paused: data.pause.paused,
      rung: data.resolvedLadder.entries.find(({ category }) => category === 'AGENT_FANOUT').rung,
    };
  };
}

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([value, weight]) => ({ arbitrary: fc.constant(value), weight })));
const anyPolicy = fc.constantFrom(...Object.keys(POLICIES));
const step = fc.record({
  act: weighted({
    begin: 10,
    approve: 7,
    edit: 4,
    setPolicy: 3,
    leave: 2,
    comeBack: 2,
    resume: 3,
    pause: 2,
    withdraw: 2,
    expire: 1,
    setRung: 2,
    reject: 1,
  }),
  rung: weighted({ AUTO: 3, ASK: 2, OFF: 1 }),
  by: fc.constantFrom(...PEOPLE),
  amount: fc.constantFrom(50, 60, 99_999),
  policy: anyPolicy,
});
const anySteps = fc.array(step, { minLength: 1, maxLength: 3 });
// Two people approve at once, beside anything else. Chance alone would seldom gather two approvals.
const twoApprovals = fc
  .tuple(step, fc.shuffledSubarray(PEOPLE, { minLength: 2, maxLength: 2 }))
  .map(([other, pair]) => [...pair.map((by) => ({ act: 'approve', by })), other]);
// A round has one target, so that its steps contend.
const round = fc
  .tuple(fc.nat(TOOLS.length - 1), fc.oneof({ arbitrary: anySteps, weight: 3 }, twoApprovals))
  .map(([target, steps]) => steps.map((each) => ({ ...each, target })));
const withinRateLimit = (rounds) =>
  ['pause', 'resume'].every(
    (verb) => rounds.flat().filter(({ act }) => act === verb).length <= PAUSES_A_MINUTE,
  );
const story = fc.noBias(fc.array(round, { minLength: 14, maxLength: 14 })).filter(withinRateLimit);

/** One story without races, so that every run meets an edit, a departure and a count of two. */
const TOLD = [
  { act: 'edit', by: 'leaver', amount: 99_999 },
  { act: 'begin' },
  { act: 'approve', by: 'named' },
  { act: 'leave' },
  { act: 'begin' },
  { act: 'comeBack' },
  { act: 'approve', by: 'named' },
  { act: 'approve', by: 'owner' },
  { act: 'begin' },
].map((each) => [{ target: 0, by: 'owner', ...each }]);

test(
  'no action runs twice, short of approvals, while paused or after expiry',
  { timeout: 180_000 },
  async () => {
    const endings = new Set();
    const property = fc.asyncProperty(story, fc.noBias(anyPolicy), async (rounds, policy) => {
      const play = await startSystem(policy);
      let world = {
        paused: false,
        rung: 'ASK',
        policy,
        hasLeft: false,
        holds: TOOLS.map(() => ({ state: 'WAITING', runs: [], amount: 50, approvedBy: [], parked: false })),
      };
      for (const steps of rounds) {
        const seen = await play(steps);
        const predictions = predict(world, steps);
        const allowed = predictions.map(({ world: after, succeeded }) => ({ ...visible(after), succeeded }));
        expect(allowed).toContainEqual(seen);
        const before = world;
        ({ world } = predictions[allowed.findIndex((outcome) => isDeepStrictEqual(outcome, seen))]);
        for (const [at, { state, approvedBy }] of world.holds.entries()) {
          if (state === 'WAITING' && before.holds[at].state === 'APPROVED') endings.add('reopened');
          if (state === 'EXECUTED' && approvedBy.length > 1) endings.add('ran on two');
        }
      }
      for (const { state } of world.holds) endings.add(state);
    });
    await fc.assert(property, {
      seed: 20_261_225,
      numRuns: 18,
      examples: [[TOLD, 'large']],
      endOnFailure: true,
    });
    expect([...endings]).toEqual(
      expect.arrayContaining(['EXECUTED', 'REJECTED', 'WITHDRAWN', 'EXPIRED', 'DISCARDED']),
    );
    expect([...endings]).toEqual(expect.arrayContaining(['reopened', 'ran on two']));
  },
);
