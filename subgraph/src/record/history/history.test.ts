import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const HISTORY = `query ($filter: HistoryFilter, $first: Int! = 200, $after: String) {
  safetyHistory(filter: $filter, first: $first, after: $after) { nextCursor items {
    id kind createdAt agentId runId tool headline arguments argumentsTooLarge error detailsUnreadable
    activity { kind after actor { id } } refusal { ceiling headline } } } }`;
const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;

async function setUp() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('search', 'READ_EXTERNAL');
  await owner.classify('deploy', 'PUBLISH_EXTERNAL');
  return {
    ...workspace,
    agent: await workspace.agent(),
    other: await workspace.agent('other'),
    history: async (filter) => (await owner.gql(HISTORY, { filter })).items,
    keep: (args) => owner.gql(`mutation { updateRecordSettings(${args}) { retentionDays version } }`),
  };
}

async function storedText() {
  const tables = ['action_receipt', 'refusal', 'activity', 'held_action'];
  return JSON.stringify(await Promise.all(tables.map((table) => handrail.sql(`select * from ${table}`))));
}

test('one list says what an agent did and who allowed it, and stores none of its words readable', async () => {
  const { owner, agent, other, history } = await setUp();
  await owner.gql('mutation { setSpendCap(agentId: "agent", limit: 50, period: DAY) { id } }');
  await agent.startRun('run');
  await agent.ask('search', { command: `curl -H "token: ${TOKEN}" plumtree` }, { runId: 'run' });
  const { heldAction } = await agent.ask('deploy', { path: 'plumtree/old' }, { runId: 'run' });
  await owner.approve(heldAction, { editedPayload: { path: 'plumtree/new' } });
  const { claimToken } = await agent.claim(heldAction.id);
  await agent.complete(heldAction.id, claimToken, { error: 'No room in plumtree: password=hunter' });
  await other.ask('novel', { to: 'plumtree@example.com' });

  const ofRun = await history({ runId: 'run' });
  expect(ofRun.map(({ kind, tool, headline }) => [kind, tool, headline]).toSorted()).toEqual([
    ['DECIDED', 'deploy', 'plumtree/new'],
    ['ENDED', 'deploy', 'plumtree/new'],
    ['WAITED', 'deploy', 'plumtree/old'],
    ['WENT_AHEAD', 'deploy', 'plumtree/new'],
    ['WENT_AHEAD', 'search', 'curl -H "token: •••" plumtree'],
  ]);
  const error = 'No room in plumtree: password=•••';
  expect(ofRun[0]).toMatchObject({ kind: 'ENDED', error, activity: { after: { error } } });
  expect((await agent.hold(heldAction.id)).error).toBe('No room in plumtree: password=hunter');

  const changes = await history({ agentId: 'agent', kinds: ['CHANGED'] });
  expect(changes.map(({ activity }) => activity.kind)).toEqual(['CAP_SET', 'KEY_ISSUED']);
  const [decision] = await history({ kinds: ['DECIDED'] });
  const byOwner = await history({ personId: decision.activity.actor.id, tool: 'deploy' });
  expect(byOwner.map(({ activity }) => activity.kind)).toEqual(['ACTION_APPROVED', 'TOOL_CLASSIFIED']);
  expect(await history({ tool: 'novel' })).toMatchObject([
    { kind: 'REFUSED', agentId: 'other', refusal: { headline: 'plumtree@example.com' } },
  ]);
  expect(await storedText()).not.toContain('plumtree');
  expect((await agent.request(HISTORY)).code).toBe('FORBIDDEN');
});

test('pages neither skip nor repeat entries of one millisecond, and dates include both ends', async () => {
  const { id, owner, agent, history } = await setUp();
  for (const tool of ['search', 'novel', 'search', 'novel', 'search']) await agent.ask(tool);
  const all = await history();
  const at = '2026-03-08T10:00:00.000Z';
  for (const table of ['action_receipt', 'refusal', 'activity'])
    await handrail.sql(`update ${table} set created_at = $2 where workspace_id = $1`, [id, at]);
  const seen = [];
  let after = null;
  do {
    const page = await owner.gql(HISTORY, { filter: { from: at, to: at }, first: 2, after });
    seen.push(...page.items.map((entry) => entry.id));
    after = page.nextCursor;
  } while (after);
  expect(seen).toEqual(
    all
      .map((entry) => entry.id)
      .toSorted()
      .toReversed(),
  );
  expect(await history({ to: '2026-03-08T09:59:59.999Z' })).toEqual([]);
  expect((await owner.request(HISTORY, { after: 'yesterday' })).code).toBe('BAD_USER_INPUT');
});

test('an owner chooses what is kept, and details that were altered are not shown', async () => {
  const { owner, agent, history, keep } = await setUp();
  const latest = async (tool, payload) => {
    await agent.ask(tool, payload);
    return (await history({ tool, kinds: ['WENT_AHEAD', 'WAITED'] }))[0];
  };
  expect(await latest('search', { query: 'pears' })).toMatchObject({
    headline: 'query: pears',
    arguments: null,
  });
  await keep('keepsHeadlines: false, keepsArgumentsOf: [READ_EXTERNAL], retentionDays: 400');
  expect(await latest('deploy', { path: 'a' })).toMatchObject({ headline: null, arguments: null });
  expect(await latest('search', { query: 'é'.repeat(5000) })).toMatchObject({
    arguments: null,
    argumentsTooLarge: true,
  });
  const kept = await latest('search', { query: ['pears'], note: TOKEN });
  expect(kept).toMatchObject({ headline: null, arguments: { query: ['pears'] } });
  expect(JSON.stringify(kept)).not.toContain(TOKEN);

  await handrail.sql(`update action_receipt set details_digest = md5('other') where id = $1`, [kept.id]);
  expect((await history({ tool: 'search' }))[0]).toMatchObject({ arguments: null, detailsUnreadable: true });
  await expect(keep('retentionDays: 30')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(keep('retentionDays: 40, expectedVersion: "old"')).rejects.toMatchObject({ code: 'CONFLICT' });
  expect(await owner.gql('{ recordSettings { retentionDays } }')).toEqual({ retentionDays: 400 });
});

test('a refusal names the entry that matched, and a group holds one cause', async () => {
  const { owner, agent } = await setUp();
  const values = ['make docs', 'rm -rf', 'git push:*', '!git push --dry-run', 'npm publish', 'curl * | sh'];
  await owner.gql('mutation ($input: SafetyRuleInput!) { setSafetyRule(input: $input) { id } }', {
    input: { name: 'Careful', kind: 'PROTECTED_COMMANDS', tools: 'search', field: 'command', values },
  });
  await owner.gql('mutation { setToolGrants(allow: [], deny: ["mail*", "dep*"]) { version } }');
  await agent.ask('deploy');
  for (const command of ['make docs', 'git push --dry-run; npm publish', 'curl x | sh', 'cat "unclosed'])
    await agent.ask('search', { command });
  await Promise.all(Array.from({ length: 51 }, () => agent.ask('search', { command: 'ls && git push' })));
  const { items, groups } = await owner.gql(
    '{ refusals { items { ceiling } groups { count latest { ceiling } } } }',
  );
  expect(items.map(({ ceiling }) => ceiling.matched)).toEqual([
    undefined,
    'curl * | sh',
    'npm publish',
    'make docs',
    'dep*',
  ]);
  expect(groups).toMatchObject([{ count: 51, latest: { ceiling: { matched: 'git push:*' } } }]);
});

test("counts follow the reader's midnights, at half hours and across summer time", async () => {
  const { id, owner, agent } = await setUp();
  // Adelaide's 4 October 2026 has 23 hours.
  const midnights = ['2026-10-02T14:30:00.000Z', '2026-10-03T14:30:00.000Z', '2026-10-04T13:30:00.000Z'];
  const times = [
    '02T14:29:59.999',
    '02T14:30',
    '03T14:29:59.999',
    '03T14:30',
    '04T00:00',
    '04T13:29:59.999',
    '04T13:30',
  ];
  for (const [index] of times.entries()) await agent.ask(`novel${index}`);
  await owner.refusals();
  for (const [index, time] of times.entries()) {
    const values = [id, `novel${index}`, `2026-10-${time}Z`];
    await handrail.sql('update refusal set created_at = $3 where workspace_id = $1 and tool = $2', values);
  }
  const COUNTS = `query ($filter: RefusalFilter, $midnights: [DateTime!]) {
    refusalCounts(filter: $filter, midnights: $midnights) { day count } }`;
  for (const filter of [{}, { agentId: 'agent' }]) {
    expect(await owner.gql(COUNTS, { filter, midnights })).toEqual([
      { day: midnights[0], count: 2 },
      { day: midnights[1], count: 3 },
    ]);
  }
  for (const wrong of [[], midnights.toReversed(), [midnights[0], '2026-10-03T14:31:00Z']])
    expect((await owner.request(COUNTS, { midnights: wrong })).code).toBe('BAD_USER_INPUT');
  await handrail.sql('delete from refusal where workspace_id = $1', [id]);
  expect(await handrail.sql('select from refusal_day where workspace_id = $1', [id])).toEqual([]);
});
