import { stageHolds, useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const approveAll = (owner, holds) =>
  owner.gql(
    'mutation ($approvals: [HeldActionApproval!]!) { approveHeldActions(approvals: $approvals) { approved { id } skipped { reason } } }',
    { approvals: holds.map(({ id, digest }) => ({ id, digest })) },
  );
const protectMain = (owner) =>
  owner.gql(
    'mutation { setSafetyRule(input: { name: "main", kind: PROTECTED_BRANCHES, field: "branch", values: ["main"] }) { id } }',
  );

test('of A, B and C, only the approved one runs', async () => {
  const { owner, hold, work, delivered } = await stageHolds(handrail);
  const holds = await Promise.all(['A', 'B', 'C'].map((name) => hold('deploy', name)));
  await owner.approve(holds[2]);
  await owner.reject(holds[0]);
  const after = await Promise.all(holds.map(work));
  expect(after.map(({ state }) => state)).toEqual(['REJECTED', 'WAITING', 'EXECUTED']);
  expect(delivered()).toEqual(['C']);
});

test('a batch of 25 leaves a 26th that arrives with it', async () => {
  const { owner, hold, work, delivered } = await stageHolds(handrail);
  const numbers = [...Array(25).keys()];
  const holds = await Promise.all(numbers.map((number) => hold('deploy', number)));
  const [batch, late] = await Promise.all([approveAll(owner, holds), hold('deploy', 25)]);
  expect(batch).toEqual({ approved: holds.map(({ id }) => ({ id })), skipped: [] });
  await Promise.all(holds.map(work));
  expect((await work(late)).state).toBe('WAITING');
  expect(delivered().toSorted((a, b) => a - b)).toEqual(numbers);
});

test('a batch says why it skipped each one', async () => {
  const { owner, workspace, hold, elapse } = await stageHolds(handrail);
  await owner.classify('email', 'MESSAGE_EXTERNAL');
  const [good, altered, expired] = await Promise.all([1, 2, 3].map((number) => hold('shell', number)));
  const stale = await hold('shell', 4, { dependsOn: [{ kind: 'RECORD', key: '7' }] });
  const service = await workspace.issueKey('SERVICE');
  await service.gql('mutation { reportGateFacts(facts: [{ kind: RECORD, key: "7", value: "deleted" }]) }');
  await elapse(expired, '14 days');
  const foreign = await (await stageHolds(handrail)).hold('shell');

  const listed = [
    good,
    good,
    { ...altered, digest: good.digest },
    expired,
    stale,
    await hold('email'),
    foreign,
  ];
  const { approved, skipped } = await approveAll(owner, [...listed, { id: 'nonsense', digest: '' }]);
  expect(approved).toEqual([{ id: good.id }]);
  expect(skipped.map(({ reason }) => reason).join(' ')).toBe(
    'ALREADY_DECIDED DIGEST_MISMATCH EXPIRED STALE DRAFT NOT_FOUND NOT_FOUND',
  );
});

test('lowering to Draft keeps what already waits out of a batch', async () => {
  const { owner, hold } = await stageHolds(handrail);
  const held = await hold('shell');
  await owner.setRung('MACHINE_RUN', 'DRAFT');
  expect(await approveAll(owner, [held])).toEqual({ approved: [], skipped: [{ reason: 'DRAFT' }] });
});

test('an edit meets the rules, gets a new digest and keeps the original, and the agent is told', async () => {
  const { agent, owner, hold, work, delivered } = await stageHolds(handrail);
  await protectMain(owner);
  const [asked, editedPayload] = [{ branch: 'draft' }, { branch: 'preview' }];
  const held = await hold('deploy', asked);
  for (const refused of [{ branch: 'main' }, {}, { branch: 'preview', size: 2 ** 53 }])
    await expect(owner.approve(held, { editedPayload: refused })).rejects.toThrow(/BAD_USER_INPUT/);
  await expect(owner.approve({ ...held, digest: '0'.repeat(64) }, { editedPayload })).rejects.toThrow(
    /DIGEST_MISMATCH/,
  );
  expect(await agent.hold(held.id)).toEqual(held);

  const edited = await owner.approve(held, { editedPayload });
  expect(edited).toMatchObject({ edited: true, payload: editedPayload, originalPayload: asked });
  expect(edited.digest).not.toBe(held.digest);
  await work(held);
  expect(delivered()).toEqual([editedPayload]);
  expect(await agent.ask('deploy', asked)).toMatchObject({
    outcome: 'PERFORMED',
    message: expect.stringContaining('edited'),
    heldAction: { payload: editedPayload },
  });
});

test('an approval can be withdrawn during the undo delay, and not once it has begun', async () => {
  const { owner, hold, approved, work, elapse, delivered } = await stageHolds(handrail);
  await owner.gql('mutation { updateSafetySettings(undoDelaySeconds: 60) { name } }');
  await expect(owner.withdraw(await hold('deploy', 'waiting'))).rejects.toThrow(/Reject it instead/);
  const [undone, kept] = [await approved('deploy', 'undone'), await approved('deploy', 'kept')];
  expect((await work(undone)).state).toBe('APPROVED');
  await owner.withdraw(undone);
  for (const each of [undone, kept]) await elapse(each, '60 seconds');
  expect([(await work(undone)).state, (await work(kept)).state]).toEqual(['WITHDRAWN', 'EXECUTED']);
  await expect(owner.withdraw(kept)).rejects.toThrow(/ALREADY_DECIDED/);
  expect(delivered()).toEqual(['kept']);
});

test("lowering to Off discards that scope's open holds, and leaves what has begun", async () => {
  const { agent, owner, workspace, hold, approved, work, delivered } = await stageHolds(handrail);
  const holds = [await hold('deploy', 1), await approved('deploy', 2), await approved('shell')];
  await agent.claim(holds[2].id);
  holds.push((await (await workspace.agent('other')).ask('shell')).heldAction);
  await owner.setRung('MACHINE_RUN', 'OFF', { agentId: 'agent' });
  const states = await Promise.all(holds.map(async ({ id }) => (await owner.hold(id)).state));
  expect(states).toEqual(['DISCARDED', 'DISCARDED', 'EXECUTING', 'WAITING']);
  expect((await work(holds[1])).error).toContain('turned Off');
  expect(delivered()).toEqual([]);
});

test('a rule added after the approval discards it', async () => {
  const { owner, approved, work, delivered } = await stageHolds(handrail);
  const held = await approved('deploy', { branch: 'main' });
  await protectMain(owner);
  expect(await work(held)).toMatchObject({ state: 'DISCARDED', error: expect.stringContaining('main') });
  expect(delivered()).toEqual([]);
});

test('re-pointing a connection or a tool discards what was held for the old address', async () => {
  const { agent, owner, receiver, connectionId, approved, work, updateConnection, delivered } =
    await stageHolds(handrail);
  const [held, own] = [await approved('deploy'), await approved('shell')];
  await updateConnection({ name: 'renamed' });
  expect((await agent.hold(held.id)).state).toBe('APPROVED');
  await updateConnection({ url: `${receiver.url}elsewhere` });
  expect((await work(held)).state).toBe('DISCARDED');
  await owner.classify('shell', 'MACHINE_RUN', {
    connectionId,
    confirmLoss: { credentials: 0, heldActions: 1 },
  });
  expect(await agent.claim(own.id)).toMatchObject({ claimToken: null, heldAction: { state: 'DISCARDED' } });
  expect(delivered()).toEqual([]);
});

test('a hold outlives its finished run, but not a cancelled one', async () => {
  const { agent, owner, hold, approved, work, delivered } = await stageHolds(handrail);
  for (const run of ['finished', 'cancelled']) await agent.startRun(run);
  const left = await hold('deploy', 'left', { runId: 'finished' });
  const doomed = await approved('deploy', 'doomed', { runId: 'cancelled' });
  await agent.gql('mutation { finishGatedRun(id: "finished") { id } }');
  await owner.pause();
  await owner.gql('mutation { cancelInFlight(confirm: true) }');
  await owner.resume();
  await work(await owner.approve(left));
  expect((await work(doomed)).state).toBe('DISCARDED');
  expect(delivered()).toEqual(['left']);
});

test.each([{}, { idempotencyKey: 'one' }])(
  '"not yet" is heard once, and a no stands until it is lifted: %j',
  async (extra) => {
    const { agent, owner, hold } = await stageHolds(handrail);
    const ask = (more = {}) => agent.ask('deploy', 'v7', { ...extra, ...more });
    const first = await hold('deploy', 'v7', extra);
    await owner.gql(
      `mutation { rejectHeldActions(ids: ["${first.id}"], reason: "After the freeze", mayAskAgain: true) { decided { id } } }`,
    );
    const notYet = { outcome: 'REFUSE', message: expect.stringMatching(/may ask again.*After the freeze/) };
    expect(await ask()).toMatchObject(notYet);
    expect(await ask({ waitingFor: first.id })).toMatchObject(notYet);
    const second = (await ask()).heldAction;
    expect([second.state, second.id === first.id]).toEqual(['WAITING', false]);

    const lift = (who) => who.gql(`mutation { liftRejection(id: "${second.id}") { mayAskAgain } }`);
    await expect(lift(owner)).rejects.toThrow(/nothing to lift/);
    await owner.reject(second, 'No');
    await expect(lift(agent)).rejects.toMatchObject({ code: 'NON_HUMAN_ACTOR' });
    for (const more of [{}, {}, { idempotencyKey: 'new' }])
      expect((await ask(more)).message).toMatch(/Do not retry/);
    expect(await lift(owner)).toEqual({ mayAskAgain: true });
    expect(await ask()).toMatchObject({ outcome: 'HOLD', heldAction: { state: 'WAITING' } });
  },
);
