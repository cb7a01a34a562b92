import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { prune } from '../../maintenance/prune.ts';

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

test('moving money goes to a person, who closes it once; a retry gets the answer for a day', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const agent = await workspace.agent();
  await owner.classify('refund', 'SPEND_COMMITMENT');
  await agent.ask('refund', 2);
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
  for (const _ of [1, 2])
    expect((await agent.ask('refund', 2)).message).toMatch(
      /already dealt with.*Their answer: Done by hand.$/,
    );
  expect(await list(owner, true)).toEqual([]);
  await handrail.sql(`update escalation set resolved_at = now() - interval '25 hours' where id = '${id}'`);
  expect((await agent.ask('refund', 2)).reason).toBe('CEILING_REFUSED');
  expect(await list(owner, true)).toMatchObject([{ kind: 'MOVE_MONEY', count: 1 }]);
});

test('a retry during an outage does not reopen a request that a person has closed', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const agent = await workspace.agent();
  await owner.classify('refund', 'SPEND_COMMITMENT');
  await agent.ask('refund', { amount: 5 });
  await resolve(owner, (await list(owner, true))[0].id);
  await agent.ask('refund', { amount: 5 });

  const { safeMode } = handrail.replicas[0].services.platform;
  let isBack = false;
  const outage = Object.assign(new Error('read-only'), { code: '25006' });
  safeMode.enterUntil(() => (isBack ? Promise.resolve() : Promise.reject(outage)), outage);
  for (const amount of [5, 6]) await agent.ask('refund', { amount });
  isBack = true;
  await expect.poll(() => owner.gql('{ safeMode { active } }')).toEqual({ active: false });
  const { items } = await owner.gql('{ escalations(open: true) { items { headline } } }');
  expect(items).toEqual([{ headline: expect.stringContaining('6') }]);
});

test('requests to move money that come together each get their own standing', async () => {
  const workspace = await handrail.workspace();
  const [agent, other] = [await workspace.agent(), await workspace.agent('other')];
  await workspace.owner.classify('refund', 'SPEND_COMMITMENT');
  await Promise.all(Array.from({ length: 50 }, (_, amount) => agent.ask('refund', amount)));
  const asks = [
    agent.ask('refund', 50),
    other.ask('refund', 50),
    agent.ask('refund', 7),
    agent.ask('refund', 7),
  ];
  const unasked = (await Promise.all(asks)).map(({ message }) => message.includes('Nobody has been asked'));
  expect(unasked).toEqual([true, false, false, false]);
  const { items } = await workspace.owner.gql('{ escalations(first: 200) { items { count } } }');
  expect(items.map(({ count }) => count).toSorted()).toEqual([...Array(50).fill(1), 3]);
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

test('each distinct refund is its own item, with its amount and order, and none of it is stored in the clear', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const agent = await workspace.agent();
  await owner.classify('refund', 'SPEND_COMMITMENT');
  const refund = { a: 1, b: 2, c: 3, amount: 49.5, currency: 'EUR', order_id: 'ORDER-ONE' };
  await agent.ask('refund', refund);
  await agent.ask('refund', Object.fromEntries(Object.entries(refund).toReversed()));
  await agent.ask('refund', { amount: 7, order: 'ORDER-TWO', note: 'x '.repeat(40_000) });
  const { items } = await owner.gql('{ escalations { items { id summary count payload } } }');
  expect(items).toMatchObject([
    { summary: expect.stringMatching(/amount: 7.*ORDER-TWO.*by hand/), payload: null },
    { summary: expect.stringMatching(/49.5 EUR.*ORDER-ONE/), count: 2, payload: refund },
  ]);
  await resolve(owner, items[1].id);
  for (const table of ['escalation', 'activity', 'notification_event'])
    expect(JSON.stringify(await handrail.sql(`select * from ${table}`))).not.toContain('ORDER-');
  await handrail.sql(
    `update escalation set resolved_at = now() - interval '91 days' where id = '${items[1].id}'`,
  );
  await prune(handrail.replicas[0].services.platform);
  expect((await owner.gql('{ escalations { items { headline payload } } }')).items).toEqual([
    { headline: expect.stringContaining('ORDER-TWO'), payload: null },
    { headline: null, payload: null },
  ]);

  const told = await Promise.all(Array.from({ length: 52 }, (_, amount) => agent.ask('refund', { amount })));
  expect(await list(owner, true)).toHaveLength(50);
  expect(told.filter(({ message }) => message.includes('Nobody has been asked'))).toHaveLength(3);
});

test("an answer comes with its agent's next call, once", async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const [agent, other] = [await workspace.agent(), await workspace.agent('other')];
  await owner.classify('search', 'READ_INTERNAL');
  await agent.ask('search');
  await resolve(owner, (await agent.gql('mutation { raiseEscalation(request: "May I?") { id } }')).id);
  expect((await other.ask('search')).message).toBe('Go ahead.');
  // A hook shows nothing for a call that goes ahead, so the answer is not spent on one.
  expect((await agent.ask('search', {}, { session: { id: 'one' } })).message).toBe('Go ahead.');
  expect(await agent.ask('search')).toMatchObject({
    outcome: 'ALLOW',
    message: expect.stringMatching(/May I\?.*Done by hand/),
  });
  expect((await agent.ask('search')).message).toBe('Go ahead.');
});

test('a request to move money in other words lists the others that may be the same payment', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const [agent, other] = [await workspace.agent(), await workspace.agent('other')];
  await owner.classify('refund', 'SPEND_COMMITMENT');
  await agent.ask('refund', { amount: 49.5, order_id: 1042 });
  const [{ id }] = await list(owner, true);
  await resolve(owner, id);
  await agent.ask('refund', { amount: 49.5, order_id: 1043 });
  await other.ask('refund', { amount: '49.50', order_id: '1042' });
  const similar = async (who) =>
    (await who.gql('{ escalations { items { similarRequests { id headline answer } } } }')).items.map(
      ({ similarRequests }) => similarRequests,
    );
  const paid = { id, headline: 'amount: 49.5 · order_id: 1042', answer: 'Done by hand.' };
  expect(await similar(owner)).toEqual([[paid], [], []]);
  expect(await similar(other)).toEqual([[]]);
  await handrail.sql(`update escalation set resolved_at = now() - interval '15 days' where id = '${id}'`);
  expect(await similar(owner)).toEqual([[], [], []]);
});

test('of many similar requests, the five shown start with those for the same order', async () => {
  const workspace = await handrail.workspace();
  const agent = await workspace.agent();
  await workspace.owner.classify('refund', 'SPEND_COMMITMENT');
  await agent.ask('refund', { amount: 9.99, order_id: 1042 });
  for (const memo of 'abcdef') await agent.ask('refund', { amount: 9.99, memo });
  await agent.ask('refund', { amount: '9.99', order_id: 1042 });
  const { items } = await agent.gql('{ escalations(first: 1) { items { similarRequests { headline } } } }');
  expect(items[0].similarRequests.map(({ headline }) => headline.split(' · ')[1])).toEqual([
    'order_id: 1042',
    ...['f', 'e', 'd', 'c'].map((memo) => `memo: ${memo}`),
  ]);
});

test('the history says which payment a person closed, while headlines are on and until it is erased', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('refund', 'SPEND_COMMITMENT');
  await (await workspace.agent()).ask('refund', { amount: 5, invoice: 7 });
  const [{ id }] = await list(owner, true);
  await resolve(owner, id);
  const shownWith = async (keepsHeadlines) => {
    await owner.gql(`mutation { updateRecordSettings(keepsHeadlines: ${keepsHeadlines}) { retentionDays } }`);
    return (await owner.gql('{ safetyHistory(filter: { kinds: [DECIDED] }) { items { headline } } }')).items;
  };
  expect(await shownWith(false)).toEqual([{ headline: null }]);
  expect(await shownWith(true)).toEqual([{ headline: 'amount: 5 · invoice: 7' }]);
  await handrail.sql(`update escalation set resolved_at = now() - interval '91 days' where id = '${id}'`);
  await prune(handrail.replicas[0].services.platform);
  expect(await shownWith(true)).toEqual([{ headline: null }]);
});
