import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail();

async function setUp() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const connection = await owner.gql(
    'mutation { createQueueConnection(input: { name: "Back office" }) { id kind destination } }',
  );
  await owner.classify('deploy', 'PUBLISH_EXTERNAL', { connectionId: connection.id });
  await owner.classify('add_note', 'WRITE_INTERNAL', { connectionId: connection.id, cost: 3 });
  const [agent, service] = await Promise.all([workspace.agent(), workspace.issueKey('SERVICE')]);
  async function work(id, result) {
    await service.complete(id, (await service.claim(id)).claimToken, { result });
  }
  return { workspace, owner, connection, agent, service, work };
}

test('only a service key can claim an action on a queue connection', async () => {
  const { workspace, owner, connection, agent, service } = await setUp();
  expect(connection).toMatchObject({ kind: 'QUEUE', destination: `handrail-execute-${connection.id}` });
  const { heldAction } = await agent.invoke('deploy', { version: 7 });
  expect((await service.claim(heldAction.id)).claimToken).toBeNull();
  await owner.approve(heldAction);

  await handrail.workers[0].services.executor.execute({ workspaceId: workspace.id, id: heldAction.id });
  expect((await agent.claim(heldAction.id)).claimToken).toBeNull();
  expect(await agent.ask('deploy', { version: 7 })).toMatchObject({
    outcome: 'HOLD',
    heldAction: { state: 'APPROVED', attempts: 0 },
  });
  expect((await service.claim(heldAction.id)).claimToken).toEqual(expect.any(String));
});

test('renaming a queue connection keeps its queue and its holds', async () => {
  const { owner, connection, agent } = await setUp();
  const { heldAction } = await agent.invoke('deploy');
  const renamed = await owner.gql(
    'mutation ($id: ID!) { updateQueueConnection(id: $id, input: { name: "Deploys" }) { name destination } }',
    { id: connection.id.toUpperCase() },
  );
  expect(renamed).toEqual({ name: 'Deploys', destination: connection.destination });
  expect((await agent.hold(heldAction.id)).state).toBe('WAITING');
});

test('on Auto an action runs once for the caller who waits, and counts as no approval', async () => {
  const { owner, agent, work } = await setUp();
  const first = await agent.invoke('add_note', { text: 'a' });
  expect(first).toMatchObject({
    outcome: 'HOLD',
    reason: null,
    heldAction: { state: 'APPROVED', rung: 'AUTO', decidedBy: null },
  });
  const waiting = agent.invoke('add_note', { text: 'a' }, { waitSeconds: 30 });
  await work(first.heldAction.id, 'saved');
  expect(await waiting).toMatchObject({
    outcome: 'PERFORMED',
    result: 'saved',
    actionId: first.heldAction.id,
  });

  expect((await owner.gql('{ actionReceipts { items { cost held } } }')).items).toEqual([
    { cost: 3, held: false },
  ]);
  expect(await owner.refusals()).toEqual([]);
  const readiness = await owner.gql('{ ladderReadiness { answered } }');
  expect(readiness.filter(({ answered }) => answered > 0)).toEqual([]);
  const preview = await owner.gql('{ rungPreview(category: WRITE_INTERNAL, rung: ASK) { wouldWait } }');
  expect(preview.wouldWait).toBe(1);

  const next = await agent.invoke('add_note', { text: 'a' });
  expect(next.heldAction.id).not.toBe(first.heldAction.id);
});

test('on Auto a key gets the stored result every time', async () => {
  const { agent, work } = await setUp();
  const ask = () => agent.invoke('add_note', { text: 'a' }, { idempotencyKey: 'note-1' });
  await work((await ask()).heldAction.id, 'saved');
  expect([(await ask()).result, (await ask()).result]).toEqual(['saved', 'saved']);
});

test('what was queued on Auto does not run once the rung is lowered', async () => {
  const { owner, agent, service } = await setUp();
  const { heldAction } = await agent.invoke('add_note');
  await owner.setRung('WRITE_INTERNAL', 'ASK');
  expect(await service.claim(heldAction.id)).toMatchObject({
    claimToken: null,
    heldAction: { state: 'DISCARDED' },
  });
  expect((await agent.invoke('add_note')).heldAction).toMatchObject({ state: 'WAITING', rung: 'ASK' });
});
