import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const PAGE = `query ($filter: RefusalFilter, $first: Int! = 50, $after: String) {
  refusals(filter: $filter, first: $first, after: $after) {
    items { id tool createdAt } groups { collapseKey count latest { id tool agentId } } nextCursor } }`;

async function setUp() {
  const workspace = await handrail.workspace();
  const service = await workspace.issueKey('SERVICE');
  /** Asks for an unclassified tool `count` times, ten to a request. */
  async function refuse(agentId, count = 1, tool = 'novel') {
    for (let left = count; left > 0; left -= 10) {
      const asks = Array.from(
        { length: Math.min(10, left) },
        (_, index) => `a${index}: evaluateAction(input: $input) { outcome }`,
      );
      await service.gql(`mutation ($input: GateInput!) { ${asks.join(' ')} }`, {
        input: { tool, payload: {}, agentId },
      });
    }
  }
  return { ...workspace, service, refuse, page: (variables) => workspace.owner.gql(PAGE, variables) };
}

/** Every page in turn, each as its rows and its groups' latest rows, newest first. */
async function walk(page, variables, betweenPages) {
  const rows = [];
  let after = null;
  do {
    const { items, groups, nextCursor } = await page({ ...variables, after });
    rows.push(
      ...[...items, ...groups.map(({ latest }) => latest)].toSorted((a, b) => (a.id < b.id ? 1 : -1)),
    );
    after = nextCursor;
    await betweenPages?.();
  } while (after);
  return rows;
}

test('a row says what was asked and allowed, never the payload, and the log filters', async () => {
  const { owner, agent: agentKey, refuse } = await setUp();
  const agent = await agentKey();
  await owner.classify('deploy', 'PUBLISH_EXTERNAL');
  await owner.classify('pay', 'SPEND_COMMITMENT');
  const { heldAction } = await agent.ask('deploy', { body: 'private words' });
  await agent.ask('pay', { body: 'private words' });
  await refuse('other');

  const all = await owner.refusals();
  expect(all).toMatchObject([
    { tool: 'novel', rail: 'TAXONOMY', category: null, agentId: 'other' },
    { tool: 'pay', outcome: 'REFUSE', reason: 'CEILING_REFUSED', ceiling: { rung: 'OFF' } },
    {
      tool: 'deploy',
      outcome: 'HOLD',
      requested: { rung: 'AUTO' },
      ceiling: { rung: 'ASK' },
      heldAction: { id: heldAction.id },
    },
  ]);
  expect(JSON.stringify(all)).not.toContain('private words');

  const tools = async (filter, who = owner) => (await who.refusals(filter)).map(({ tool }) => tool);
  expect(await tools({ rail: 'LADDER' })).toEqual(['pay', 'deploy']);
  expect(await tools({ rail: 'LADDER', category: 'SPEND_COMMITMENT' })).toEqual(['pay']);
  expect(await tools({ agentId: 'other' })).toEqual(['novel']);
  expect(await tools({}, agent)).toEqual(['pay', 'deploy']);
  await expect(agent.refusals({ agentId: 'other' })).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect(await tools({}, (await handrail.workspace()).owner)).toEqual([]);

  const { createdAt } = (await owner.gql(PAGE)).items[1];
  expect(await tools({ from: createdAt })).toEqual(['novel', 'pay']);
  expect(await tools({ to: createdAt })).toEqual(['pay', 'deploy']);

  const counts = (args = '') => owner.gql(`{ refusalCounts${args} { day rail count holds } }`);
  const day = `${createdAt.slice(0, 10)}T00:00:00.000Z`;
  expect(await counts()).toEqual([
    { day, rail: 'LADDER', count: 2, holds: 1 },
    { day, rail: 'TAXONOMY', count: 1, holds: 0 },
  ]);
  expect(await counts(`(filter: {agentId: "other", from: "${createdAt}"})`)).toMatchObject([
    { rail: 'TAXONOMY' },
  ]);
  expect(await counts('(filter: {to: "2020-01-01T00:00:00Z"})')).toEqual([]);
});

test('50 alike stay rows, 51 collapse, and the activity has one summary an hour', async () => {
  const { id, owner, refuse, page } = await setUp();
  const summaries = async () => {
    await page();
    const { items } = await owner.gql('{ safetyActivity(kinds: [REFUSALS_COLLAPSED]) { items { after } } }');
    return items.map(({ after }) => after.count);
  };
  await refuse('agent', 50);
  expect(await page()).toMatchObject({ items: { length: 50 }, groups: [], nextCursor: null });
  expect(await summaries()).toEqual([]);
  await refuse('agent');
  expect(await page()).toMatchObject({ items: [], groups: [{ count: 51 }] });

  for (const minutes of [59, 2]) {
    expect(await summaries()).toEqual([51]);
    await handrail.sql(
      `update refusal_tally set summarised_at = summarised_at - interval '${minutes} minutes' where workspace_id = $1`,
      [id],
    );
    await refuse('agent');
  }
  expect(await summaries()).toEqual([53, 51]);
});

test('900 identical refusals are one group that expands, and few events', async () => {
  const { owner, refuse, page } = await setUp();
  const socket = owner.connect();
  const events = socket.subscribe('subscription { refusalsRecorded { id tool } }');
  // Operations on a socket begin in order, so the subscription is listening once this one answers.
  await socket.subscribe('subscription { safetyChanged }').next();
  await Promise.all([1, 2, 3].map(() => refuse('agent', 300)));

  const { items, groups } = await page();
  expect({ items, groups }).toMatchObject({ items: [], groups: [{ count: 900 }] });
  const [{ collapseKey, latest }] = groups;
  const rows = await walk(page, { filter: { collapseKey }, first: 200 });
  expect(rows).toHaveLength(900);
  expect(new Set(rows.map(({ id }) => id)).size).toBe(900);
  expect(rows[0].id).toBe(latest.id);

  const from = rows[99].createdAt;
  const recent = rows.filter(({ createdAt }) => createdAt >= from);
  expect((await page({ filter: { from } })).groups).toMatchObject([{ count: recent.length }]);

  await events.until((batch) => batch.some(({ id }) => id === latest.id));
  expect(events.received().flat().length).toBeGreaterThan(events.received().length * 2);
  await socket.close();
});

test('cursors neither skip nor repeat with groups among the rows, even while the log grows', async () => {
  const { refuse, page } = await setUp();
  const expected = [];
  async function add(agentId, count) {
    await refuse(agentId, count, `tool${expected.length}`);
    expected.unshift(`tool${expected.length}`);
  }
  for (const [agentId, count] of [
    ['few', 1],
    ['a', 51],
    ['few', 1],
    ['other', 1],
    ['b', 51],
    ['c', 51],
    ['d', 51],
    ['few', 1],
    ['few', 1],
    ['few', 1],
  ])
    await add(agentId, count);
  const tools = async (first, betweenPages) =>
    (await walk(page, { first }, betweenPages)).map(({ tool }) => tool);
  for (const first of [1, 2, 3, 50]) expect(await tools(first)).toEqual(expected);

  // One group moves to the top, and the rows of `few` become a group.
  expect(await tools(2, () => Promise.all([refuse('a'), refuse('few', 50)]))).toEqual(expected);
  for (const after of ['x', 'x_y'])
    await expect(page({ after })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('a replica stores the refusals in its buffer as it shuts down', async () => {
  const { owner, service } = await setUp();
  const replica = await handrail.startReplica();
  await service.at(replica).ask('first', {}, { agentId: 'agent' });
  await service.at(replica).ask('last', {}, { agentId: 'agent' });
  await replica.close();
  expect(await owner.refusals()).toMatchObject([{ tool: 'last' }, { tool: 'first' }]);
});
