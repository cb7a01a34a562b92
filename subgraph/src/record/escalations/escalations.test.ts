import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const FIELDS = 'id kind summary agentId tool count resolvedBy { name } answer';
const list = async (who, open) =>
  (await who.gql(`{ escalations(open: ${open}, first: 200) { items { ${FIELDS} } } }`)).items;
const resolve = (who, id) =>
  who.gql(`mutation { resolveEscalation(id: "${id}", answer: "Done by hand.") { id } }`);

test('an unclassified tool raises one escalation, which classifying it closes', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const [agent, other] = [await workspace.agent(), await workspace.agent('other')];
  await agent.ask('db_drop');
  await Promise.all([agent, other, agent, other].map((who) => who.ask('files_read')));
  expect(await list(owner, true)).toMatchObject([
    { kind: 'UNCLASSIFIED_TOOL', tool: 'files_read', count: 4 },
    { kind: 'UNCLASSIFIED_TOOL', tool: 'db_drop', count: 1 },
  ]);
  await owner.classify('files_*', 'READ_INTERNAL');
  expect(await list(owner, true)).toMatchObject([{ tool: 'db_drop' }]);
  expect(await list(owner, false)).toMatchObject([{ tool: 'files_read', resolvedBy: { name: 'owner' } }]);
});

test('moving money goes to a person, who closes it once; asking again opens another', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const agent = await workspace.agent();
  await owner.classify('refund', 'SPEND_COMMITMENT');
  await agent.ask('refund', 1);
  await agent.ask('refund', 2);
  const [{ id, ...raised }] = await list(owner, true);
  expect(raised).toMatchObject({ kind: 'MOVE_MONEY', agentId: 'agent', count: 2 });

  await expect(resolve((await handrail.workspace()).owner, id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  const byId = async (who, wanted) =>
    (await who.gql(`{ escalations(id: "${wanted}") { items { id } } }`)).items;
  expect(await byId(owner, id)).toEqual([{ id }]);
  expect([await byId(owner, 'none'), await byId(await workspace.agent('other'), id)]).toEqual([[], []]);
  await resolve(owner, id);
  await expect(resolve(owner, id)).rejects.toMatchObject({ code: 'ALREADY_DECIDED' });
  expect(await list(agent, false)).toMatchObject([{ id, answer: 'Done by hand.' }]);
  expect((await agent.ask('refund', 2)).reason).toBe('CEILING_REFUSED');
  expect(await list(owner, true)).toMatchObject([{ kind: 'MOVE_MONEY', count: 1 }]);
});

test("an agent's own request folds, is masked, and is hidden from other agents", async () => {
  const workspace = await handrail.workspace();
  const agent = await workspace.agent();
  const token = `ghp_${'a1B2c3'.repeat(6)}`;
  const raise = () => agent.gql(`mutation { raiseEscalation(request: "May I use ${token}?") { ${FIELDS} } }`);
  const first = await raise();
  expect(first.summary).toMatch(/^May I use \[credential masked/);
  expect(await raise()).toMatchObject({ id: first.id, kind: 'AGENT_REQUEST', count: 2 });
  expect(await list(await workspace.agent('other'), true)).toEqual([]);
});

test('invented tool names stop opening escalations at 200, and the open ones still count', async () => {
  const workspace = await handrail.workspace();
  const agent = await workspace.agent();
  const agents = [agent, ...(await Promise.all(['b', 'c', 'd', 'e'].map((id) => workspace.agent(id))))];
  await Promise.all(Array.from({ length: 205 }, (_, index) => agents[index % 5].ask(`tool${index}`)));
  const [{ tool }] = await list(workspace.owner, true);
  await agent.ask(tool);
  const { items, nextCursor } = await workspace.owner.gql(
    '{ escalations(first: 200) { items { tool count } nextCursor } }',
  );
  expect([items.length, nextCursor, items[0]]).toEqual([200, null, { tool, count: 2 }]);
});

test("one agent's 50 open requests leave room for another's", async () => {
  const workspace = await handrail.workspace();
  const [agent, other] = [await workspace.agent(), await workspace.agent('other')];
  await Promise.all(Array.from({ length: 55 }, (_, index) => agent.ask(`tool${index}`)));
  expect(await list(workspace.owner, true)).toHaveLength(50);
  await handrail.sql(`update escalation set kind = 'AGENT_REQUEST' where workspace_id = '${workspace.id}'`);
  const raise = (who) => who.gql('mutation { raiseEscalation(request: "May I?") { agentId } }');
  await expect(raise(agent)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  expect(await raise(other)).toEqual({ agentId: 'other' });
});
