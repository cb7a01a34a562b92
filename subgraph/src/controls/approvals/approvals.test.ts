import { stageHolds, useHandrail } from '@handrail/testing';
import { beforeAll, expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });
const accounts = [];

beforeAll(async () => {
  const { invite } = await handrail.workspace();
  for (const person of [await invite('APPROVER'), await invite('APPROVER')])
    accounts.push({ person, id: (await person.gql('{ safetyViewer { id } }')).id });
});

/** The same two approvers join each test's workspace, since making an account is slow. */
async function stage() {
  const staged = await stageHolds(handrail);
  const { workspace, owner } = staged;
  const join = ({ id }) =>
    handrail.sql(`insert into membership (workspace_id, user_id, role) values ($1, $2, 'APPROVER')`, [
      workspace.id,
      id,
    ]);
  for (const account of accounts) await join(account);
  const [first, second] = accounts.map(({ person, id }) =>
    Object.assign(person.inWorkspace(workspace.id), { id }),
  );
  return {
    ...staged,
    first,
    second,
    join,
    setPolicy: (input, id) =>
      owner.gql(
        'mutation ($id: ID, $input: ApprovalPolicyInput!) { setApprovalPolicy(id: $id, input: $input) { id possibleApprovers } }',
        { id, input: { name: 'Policy', approvals: 2, ...input } },
      ),
    requirements: async ({ id }, reader = owner) =>
      (
        await reader.gql(
          `{ heldAction(id: "${id}") { approval { requirements { needed reachable approvedBy { id } awaited { id } } } } }`,
        )
      ).approval.requirements,
  };
}

const refused = (call, code, text = '') =>
  expect(call).rejects.toMatchObject({ code, message: expect.stringContaining(text) });

test('two different people are needed, and the first can take theirs back', async () => {
  const { setPolicy, hold, first, second, agent, owner, work, delivered, requirements } = await stage();
  await setPolicy({ category: 'MACHINE_RUN', tools: 'Deploy*', agentId: 'agent' });
  const held = await hold('deploy', { to: 'production' });
  expect(await first.approve(held)).toMatchObject({ state: 'WAITING', decidedBy: null });
  await refused(first.approve(held), 'ALREADY_DECIDED', 'already counted');
  await refused(first.approve(held, { editedPayload: { to: 'production' } }), 'ALREADY_DECIDED');
  expect((await work(held)).state).toBe('WAITING');
  expect(await requirements(held)).toMatchObject([
    { needed: 2, approvedBy: [{ id: first.id }], awaited: [{}, { id: second.id }] },
  ]);
  expect(await requirements(held, agent)).toMatchObject([{ awaited: [] }]);

  await refused(second.withdraw(held), 'BAD_USER_INPUT');
  expect((await first.withdraw(held)).state).toBe('WAITING');
  expect((await second.approve(held)).state).toBe('WAITING');
  expect((await owner.approve(held)).state).toBe('APPROVED');
  await work(held);
  expect(delivered()).toEqual([{ to: 'production' }]);
  expect((await first.approve(await hold('shell', 'not covered'))).state).toBe('APPROVED');
});

test('a batch says which still wait, and one rejection ends one', async () => {
  const { setPolicy, hold, first, second, owner } = await stage();
  await setPolicy({ tools: ['deploy'] });
  await setPolicy({ tools: ['deploy'], aboveAmount: 10, approvals: 1, approverIds: [second.id] });
  await setPolicy({ tools: ['shell'], aboveAmount: 10, approvals: 1, approverIds: [second.id] });
  const [two, plain, named] = await Promise.all([
    hold('deploy', { amount: 11 }),
    hold('shell', { amount: 1 }),
    hold('shell', { amount: 'lots' }),
  ]);
  const batch = await first.gql(
    'mutation ($all: [HeldActionApproval!]!) { approveHeldActions(approvals: $all) { approved { id } awaitingOthers { id } skipped { reason } } }',
    { all: [two, two, plain, named].map(({ id, digest }) => ({ id, digest })) },
  );
  expect(batch).toEqual({
    approved: [{ id: plain.id }],
    awaitingOthers: [{ id: two.id }],
    skipped: [{ reason: 'ALREADY_DECIDED' }, { reason: 'FORBIDDEN' }],
  });
  // Two have now approved, but not the one whom the other policy names.
  expect((await owner.approve(two)).state).toBe('WAITING');
  expect((await first.reject(two)).state).toBe('REJECTED');
  await refused(second.approve(two), 'ALREADY_DECIDED');
});

test('an edit starts the count again, and meets the policies and the caps again', async () => {
  const { setPolicy, hold, first, second, owner, work, delivered } = await stage();
  await setPolicy({ aboveAmount: 1000 });
  const held = await hold('deploy', { amount: 50 });
  const large = await first.approve(held, { editedPayload: { amount: 99_999 } });
  expect(large.state).toBe('WAITING');
  await refused(second.approve(held), 'DIGEST_MISMATCH');
  const other = await second.approve(large, { editedPayload: { amount: 5000 } });
  // Going back to a version does not bring back its approvals.
  expect(await second.approve(other, { editedPayload: { amount: 99_999 } })).toMatchObject({
    state: 'WAITING',
    digest: large.digest,
  });
  await work(await first.approve(large));
  expect(delivered()).toEqual([{ amount: 99_999 }]);

  const next = await hold('deploy', { amount: 60 });
  await owner.gql('mutation { setSpendCap(limit: 0, unit: CALLS, period: DAY) { id } }');
  await refused(first.approve(next, { editedPayload: { amount: 70 } }), 'BAD_USER_INPUT', 'cap');
});

test('no edit goes into or out of a policy that forbids edits or names others', async () => {
  const { setPolicy, hold, first, second, agent } = await stage();
  const { id } = await setPolicy({ aboveAmount: 1000, approvals: 1, allowEdits: false });
  const [small, large] = [await hold('shell', { amount: 5 }), await hold('shell', { amount: 5000 })];
  await refused(first.approve(small, { editedPayload: { amount: 2000 } }), 'FORBIDDEN', 'forbids edits');
  await refused(first.approve(large, { editedPayload: { amount: 6 } }), 'FORBIDDEN', 'forbids edits');
  expect(await agent.hold(small.id)).toMatchObject({ payload: { amount: 5 }, edited: false });

  await setPolicy({ aboveAmount: 1000, approvals: 1, approverIds: [second.id] }, id);
  await refused(first.approve(large, { editedPayload: { amount: 6 } }), 'FORBIDDEN', 'names');
  const edited = await first.approve(small, { editedPayload: { amount: 2000 } });
  expect(edited.state).toBe('WAITING');
  await setPolicy({ approvals: 1, allowEdits: false }, id);
  await refused(second.approve(edited), 'FORBIDDEN', 'only be rejected');
});

test("a removed person's approval stops counting, even after the last approval and if they come back", async () => {
  const { setPolicy, hold, first, second, owner, agent, join } = await stage();
  await setPolicy({});
  const held = await hold('shell', 'ls');
  await first.approve(held);
  await second.approve(held);
  await owner.gql(`mutation { removeSafetyMember(id: "${first.id}") }`);
  expect(await agent.hold(held.id)).toMatchObject({ state: 'WAITING', decidedBy: null });
  await join(first);
  await refused(second.approve(held), 'ALREADY_DECIDED');
  expect((await owner.approve(held)).state).toBe('APPROVED');

  // Someone who left before an upgrade is found out at the claim.
  await handrail.sql('delete from membership where user_id = $1 and workspace_id = $2', [
    second.id,
    owner.headers['x-handrail-workspace'],
  ]);
  expect(await agent.claim(held.id)).toMatchObject({ claimToken: null, heldAction: { state: 'WAITING' } });
});

test('a new policy applies to what is approved and unclaimed, and removing it runs nothing', async () => {
  const { setPolicy, approved, owner, agent } = await stage();
  const held = await approved('shell', 'ls');
  const { id } = await setPolicy({});
  expect((await setPolicy({})).id).toBe(id);
  expect((await agent.hold(held.id)).state).toBe('WAITING');
  await owner.gql(`mutation { removeApprovalPolicy(id: "${id}") }`);
  expect((await agent.claim(held.id)).claimToken).toBeNull();
  expect((await owner.approve(held)).state).toBe('APPROVED');
});

test('a change in the world ends the approvals so far', async () => {
  const { setPolicy, hold, first, second, workspace } = await stage();
  await setPolicy({});
  const held = await hold('shell', 'merge', { dependsOn: [{ kind: 'BRANCH', key: 'main', value: 'a' }] });
  await first.approve(held);
  const service = await workspace.issueKey('SERVICE');
  await service.gql('mutation { reportGateFacts(facts: [{ kind: BRANCH, key: "main", value: "b" }]) }');
  const acknowledgeStale = (await first.hold(held.id)).staleReason;
  expect((await second.approve(held, { acknowledgeStale })).state).toBe('WAITING');
  expect((await first.approve(held, { acknowledgeStale })).state).toBe('APPROVED');
});

test('no permission lifts a hold that a policy covers', async () => {
  const { setPolicy, owner, agent } = await stage();
  await owner.gql(
    'mutation { grantStandingPermission(input: { tool: "shell", confirmName: "Run commands" }) { id } }',
  );
  await setPolicy({ aboveAmount: 100 });
  expect((await agent.ask('shell', { amount: 100 })).outcome).toBe('ALLOW');
  const { outcome, heldAction } = await agent.ask('shell', { amount: 101 });
  expect(outcome).toBe('HOLD');
  expect(
    await owner.gql(`{ heldAction(id: "${heldAction.id}") { permissionOffer { obstacle { code } } } }`),
  ).toEqual({
    permissionOffer: { obstacle: { code: 'POLICY' } },
  });
});

test('on Auto, a policy holds the tools or the amounts that it names, and nothing else', async () => {
  const { setPolicy, raiseToAuto, owner, first, agent } = await stage();
  await raiseToAuto();
  const outcomes = async (...payloads) => {
    const answers = [];
    for (const payload of payloads) answers.push((await agent.ask('shell', payload)).outcome);
    return answers;
  };
  const { id } = await setPolicy({ category: 'MACHINE_RUN' });
  expect(await outcomes({ amount: 900 })).toEqual(['ALLOW']);
  expect(await owner.gql('{ approvalPolicies { onAuto } }')).toEqual([{ onAuto: true }]);

  await setPolicy({ category: 'MACHINE_RUN', aboveAmount: 500 }, id);
  expect(await outcomes({ amount: 500 }, {}, { amount: 501 }, { amount: '$5' })).toEqual([
    'ALLOW',
    'ALLOW',
    'HOLD',
    'HOLD',
  ]);
  expect(await owner.gql('{ approvalPolicies { onAuto } }')).toEqual([{ onAuto: false }]);

  await setPolicy({ name: 'Large refunds', tools: ['sh*'], aboveAmount: 500 }, id);
  expect(await outcomes({ amount: 5 }, { total: 900 })).toEqual(['ALLOW', 'HOLD']);
  const { heldAction, message } = await agent.ask('shell', { amount: 900 });
  expect(message).toContain('"Large refunds"');
  expect((await owner.approve(heldAction)).state).toBe('WAITING');
  expect((await agent.claim(heldAction.id)).claimToken).toBeNull();
  await first.approve(heldAction);
  expect((await agent.claim(heldAction.id)).claimToken).not.toBeNull();
});

test('a new hold is told to those whom its policies name, or to everyone if they have left', async () => {
  const { setPolicy, hold, first, second, owner } = await stage();
  async function toldOf(...tools) {
    for (const tool of tools) await hold(tool, { at: Math.random() });
    await owner.gql('{ safetyOverview { waiting } }');
    await handrail.replicas[0].services.notifier.catchUp();
  }
  const heard = async (person) =>
    (await person.gql('{ safetyNotifications { items { count } } }')).items[0]?.count ?? 0;
  await setPolicy({ tools: ['shell'], approvals: 1, approverIds: [first.id] });
  await toldOf('shell', 'deploy', 'shell');
  expect(await Promise.all([first, second, owner].map(heard))).toEqual([3, 1, 1]);
  await owner.gql(`mutation { removeSafetyMember(id: "${first.id}") }`);
  await toldOf('shell');
  expect(await Promise.all([second, owner].map(heard))).toEqual([2, 2]);
});

test('an unanswered hold reminds, then goes to further people, then expires', async () => {
  const { setPolicy, hold, first, second, owner, elapse, agent } = await stage();
  await setPolicy({
    approvals: 1,
    approverIds: [first.id],
    remindAfterMinutes: 10,
    escalateAfterMinutes: 30,
    escalateToIds: [second.id],
    deadlineMinutes: 60,
  });
  const { reminders, notifier } = handrail.replicas[0].services;
  async function remindersAfter(held, interval) {
    await elapse(held, interval);
    await reminders.sendDue();
    await notifier.catchUp();
    const count = async (person) =>
      (await person.gql('{ safetyNotifications { items { kind count } } }')).items.find(
        ({ kind }) => kind === 'REMINDER',
      )?.count ?? 0;
    return Promise.all([first, second, owner].map(count));
  }
  const [ignored, answered] = [await hold('shell', 1), await hold('shell', 2)];
  expect(await remindersAfter(ignored, '9 minutes')).toEqual([0, 0, 0]);
  expect(await remindersAfter(ignored, '2 minutes')).toEqual([1, 0, 0]);
  expect(await remindersAfter(ignored, '2 minutes')).toEqual([1, 0, 0]);
  await refused(second.approve(ignored), 'FORBIDDEN');
  expect(await remindersAfter(ignored, '20 minutes')).toEqual([1, 1, 0]);
  await elapse(ignored, '27 minutes');
  await refused(first.approve(ignored), 'EXPIRED');

  await elapse(answered, '59 minutes');
  await second.approve(answered);
  await elapse(answered, '1 hour');
  expect((await agent.claim(answered.id)).claimToken).not.toBeNull();
});

test('a new deadline runs from now for what already waits, and ends with its policy', async () => {
  const { setPolicy, hold, owner, elapse } = await stage();
  const held = await hold('shell', 1);
  await elapse(held, '2 days');
  const hoursLeft = async () =>
    Math.round((Date.parse((await owner.hold(held.id)).expiresAt) - Date.now()) / 3_600_000);
  const { id } = await setPolicy({ deadlineMinutes: 120 });
  expect(await hoursLeft()).toBe(2);
  await setPolicy({}, id);
  expect(await hoursLeft()).toBe(12 * 24);
});

test('a policy that nobody could satisfy says so, and a senseless one is refused', async () => {
  const { setPolicy, hold, first, requirements } = await stage();
  expect((await setPolicy({ approvals: 4 })).possibleApprovers).toBe(3);
  expect(await requirements(await hold('shell', 1))).toMatchObject([{ reachable: false }]);
  for (const [input, text] of [
    [{ approvals: 0 }, 'approvals'],
    [{ approverIds: [first.id, first.id] }, 'Nobody could satisfy'],
    [{ approverIds: [first.id, 'stranger'] }, 'only approvers and owners'],
    [{ aboveAmount: -1 }, 'aboveAmount'],
    [{ escalateAfterMinutes: 5 }, 'escalateToIds'],
    [{ remindAfterMinutes: 60, deadlineMinutes: 60 }, 'less than deadlineMinutes'],
  ])
    await refused(setPolicy(input), 'BAD_USER_INPUT', text);
  await refused(setPolicy({ agentId: 'mistyped' }), 'NOT_FOUND');
});

test('an owner can let approvers pause, and only an owner resumes', async () => {
  const { owner, first, agent } = await stage();
  const onAgent = (field) => first.gql(`mutation { ${field}(scope: AGENT, id: "agent") { paused } }`);
  await refused(first.pause(), 'FORBIDDEN');
  await refused(onAgent('pauseScope'), 'FORBIDDEN');
  await owner.gql('mutation { updateSafetySettings(approversMayPause: true) { name } }');
  expect(await onAgent('pauseScope')).toEqual({ paused: true });
  await first.pause();
  await refused(first.resume(), 'FORBIDDEN');
  await refused(onAgent('resumeScope'), 'FORBIDDEN');
  expect((await agent.ask('shell')).reason).toBe('WORKSPACE_PAUSED');
});
