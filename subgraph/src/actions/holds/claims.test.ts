import { stageHolds, useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { recover } from '../../maintenance/recovery.ts';

const handrail = useHandrail({ workers: 0 });

function runRecovery() {
  const { platform, executor } = handrail.replicas[0].services;
  return recover(platform, executor);
}
const renew = (agent, id, token) =>
  agent.gql(
    'mutation ($id: ID!, $token: String!) { renewHeldActionClaim(id: $id, claimToken: $token) { claimToken } }',
    { id, token },
  );
const settle = (owner, { id }, happened) =>
  owner.gql(
    'mutation ($id: ID!, $happened: Boolean!) { settleHeldAction(id: $id, happened: $happened) { state } }',
    { id, happened },
  );

test('one claim gets the token, which alone completes it, once', async () => {
  const { agent, owner, hold } = await stageHolds(handrail);
  const held = await hold('shell', 'ls');
  const { id } = held;
  expect((await agent.claim(id)).claimToken).toBeNull();
  await owner.approve(held, { editedPayload: 'ls docs' });
  const claims = await Promise.all(Array.from({ length: 8 }, () => agent.claim(id)));
  const winners = claims.filter(({ claimToken }) => claimToken);
  expect(winners).toMatchObject([{ heldAction: { state: 'EXECUTING', payload: 'ls docs' } }]);

  await expect(agent.complete(id, 'another token')).rejects.toThrow(/FORBIDDEN/);
  const done = await agent.complete(id, winners[0].claimToken, { result: ['a.md'] });
  expect(done).toMatchObject({ state: 'EXECUTED', result: ['a.md'], attempts: 1 });
  expect(await agent.complete(id, winners[0].claimToken, { error: 'second thoughts' })).toEqual(done);
});

test("nobody claims a connection's hold, and no worker runs an agent's", async () => {
  const { agent, workspace, approved, work } = await stageHolds(handrail);
  const { id } = await approved('deploy');
  for (const caller of [agent, await workspace.issueKey('SERVICE')])
    expect(await caller.claim(id)).toMatchObject({ claimToken: null, heldAction: { state: 'APPROVED' } });
  expect((await work(await approved('shell'))).state).toBe('APPROVED');
});

test('another agent or workspace can neither see nor claim a hold', async () => {
  const { workspace, approved } = await stageHolds(handrail);
  const { id } = await approved('shell');
  const entities =
    'query ($id: ID!) { _entities(representations: [{ __typename: "HeldAction", id: $id }]) { __typename } }';
  for (const stranger of [
    await workspace.agent('other'),
    await (await handrail.workspace()).issueKey('SERVICE'),
  ]) {
    expect(await stranger.hold(id)).toBeNull();
    expect(await stranger.gql(entities, { id })).toEqual([null]);
    expect((await stranger.gql('{ heldActions { items { id } } }')).items).toEqual([]);
    await expect(stranger.claim(id)).rejects.toThrow(/NOT_FOUND/);
    await expect(stranger.holdReaches(id, 'APPROVED')).rejects.toThrow(/NOT_FOUND/);
  }
});

test('a renewal moves the deadline, a missed one is UNKNOWN, and a late completion settles it', async () => {
  const { agent, approved, elapse } = await stageHolds(handrail);
  const { id } = await approved('shell');
  const { claimToken } = await agent.claim(id);
  const stateAfter = async (interval) => {
    await elapse({ id }, interval);
    await runRecovery();
    return (await agent.hold(id)).state;
  };
  expect(await stateAfter('4 minutes')).toBe('EXECUTING');
  expect(await renew(agent, id, claimToken)).toEqual({ claimToken });
  expect(await stateAfter('4 minutes')).toBe('EXECUTING');
  expect(await stateAfter('1 minute')).toBe('UNKNOWN');
  expect(await renew(agent, id, claimToken)).toEqual({ claimToken: null });
  expect((await agent.claim(id)).claimToken).toBeNull();
  expect(await agent.complete(id, claimToken, { result: 1 })).toMatchObject({
    state: 'EXECUTED',
    error: null,
  });
});

test.each([
  [true, 'EXECUTED'],
  [false, 'FAILED'],
])('a person who says happened: %s settles UNKNOWN as %s, and nothing is sent', async (happened, state) => {
  const { owner, approved, work, delivered } = await stageHolds(handrail, () => 'drop');
  await owner.gql('mutation { setSpendCap(limit: 100, period: MONTH) { id } }');
  const held = await approved('deploy', {}, { cost: 30 });
  await expect(settle(owner, held, happened)).rejects.toThrow(/Only an action whose outcome is unknown/);
  await work(held);
  expect(await settle(owner, held, happened)).toEqual({ state });
  await expect(settle(owner, held, !happened)).rejects.toThrow(/ALREADY_DECIDED/);
  expect((await work(held)).state).toBe(state);
  expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: happened ? 30 : 0 }]);
  expect(delivered()).toHaveLength(1);
});

test('an approval that the agent leaves for 10 minutes is shown as unclaimed', async () => {
  const { agent, approved, elapse } = await stageHolds(handrail);
  const held = await approved('shell');
  expect(held.unclaimed).toBe(false);
  await elapse(held, '10 minutes');
  expect((await agent.hold(held.id)).unclaimed).toBe(true);
});

test('a hold is charged when it begins, and discarded if the cap has no room by then', async () => {
  const { agent, owner, approved } = await stageHolds(handrail);
  await owner.gql('mutation { setSpendCap(limit: 10, period: MONTH) { id } }');
  const holds = [await approved('shell', 1, { cost: 7 }), await approved('shell', 2, { cost: 7 })];
  expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 0 }]);
  const claims = await Promise.all(holds.map(({ id }) => agent.claim(id)));
  expect(claims.map(({ heldAction }) => heldAction.state).toSorted()).toEqual(['DISCARDED', 'EXECUTING']);
  expect(await owner.gql('{ spendCaps { used } }')).toEqual([{ used: 7 }]);
});

test('a pause waits for a claim that has already looked for one, so nothing begins after it returns', async () => {
  const { agent, owner, approved } = await stageHolds(handrail);
  const { id } = await approved('shell');
  const blocked = () =>
    handrail.sql(
      "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
    );
  const calls = [];
  await handrail.replicas[0].services.platform.database.transaction(async (tx) => {
    await tx.query('select from held_action where id = $1 for update', [id]);
    calls.push(agent.claim(id));
    await expect.poll(blocked).toHaveLength(1);
    calls.push(owner.pause());
    await expect.poll(blocked).toHaveLength(2);
  });
  expect(await Promise.all(calls)).toMatchObject([{ claimToken: expect.any(String) }, { paused: true }]);
});
