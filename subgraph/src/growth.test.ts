import { stageHolds, useHandrail } from '@handrail/testing';
import { FILL_CLOSED_HOLDS, FILL_RECEIPTS, FILL_REFUSALS } from '@handrail/testing/history';
import { startStatementCounter } from '@handrail/testing/statement-counter';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { tallyDecisions } from './actions/holds/held-action-reports.store.ts';
import { pruneReceipts } from './record/receipts/action-receipt.store.ts';
import { countRefusalsByDay, findRefusalsAndGroups } from './record/refusals/refusal.store.ts';
import { foldDailyTotals } from './record/totals/daily-total.store.ts';
import { AGENTS_IN_SNAPSHOT } from './settings/gated-agent.store.ts';
import { SettingsReader } from './settings/read-settings.ts';
import { LONG_LISTS } from './settings/snapshot.ts';
import { SNAPSHOT_PARTS } from './snapshot-parts.ts';

const handrail = useHandrail({ workers: 0 });
const services = () => handrail.replicas[0].services;

describe('settings', () => {
  test('asks, new agents, names and pauses neither read nor compile the long lists again', async () => {
    const { workspace, owner, agent, hold, raiseToAuto } = await stageHolds(handrail);
    const service = await workspace.issueKey('SERVICE');
    await owner.gql('mutation { setSpendCap(unit: CALLS, period: DAY, limit: 100) { id } }');
    const { settings, platform } = services();
    const read = (stamp) => new SettingsReader(SNAPSHOT_PARTS).read(platform.database, workspace.id, stamp);
    const [{ stamp }, { classify }] = [await read(), await settings.cached(workspace.id)];

    const held = await hold('shell');
    await service.gql('mutation { registerGatedAgent(id: "agent", name: "Renamed") { id } }');
    await raiseToAuto();
    expect((await agent.invoke('deploy')).outcome).toBe('PERFORMED');
    expect((await service.ask('shell', {}, { agentId: 'new' })).outcome).toBe('ALLOW');
    await owner.pause();

    expect(await read(stamp)).toMatchObject({ stamp, longLists: null });
    const after = await settings.cached(workspace.id);
    expect(after.workspacePaused).toBe(true);
    expect(after.classify).toBe(classify);
    expect(await owner.gql(`{ heldAction(id: "${held.id}") { agentName } }`)).toEqual({
      agentName: 'Renamed',
    });
  });

  test('a new agent is registered once', async () => {
    const workspace = await handrail.workspace();
    const service = await workspace.issueKey('SERVICE');
    const counter = await startStatementCounter(handrail.databaseUrl);
    handrail.env.DATABASE_URL = counter.url;
    const replica = await handrail
      .startReplica()
      .finally(() => (handrail.env.DATABASE_URL = handrail.databaseUrl));
    onTestFinished(() => replica.close().then(counter.close));
    const registrations = () => counter.statements.filter((sql) => sql.startsWith('insert into gated_agent'));
    for (let ask = 0; ask < 3; ask++) await service.at(replica).ask('novel', {}, { agentId: 'new' });
    expect(registrations()).toHaveLength(1);
    expect(await workspace.owner.gql('{ gatedAgents { id } }')).toEqual([{ id: 'new' }]);
  });

  test.each([
    `update gated_agent set rungs = '{"machine.run": "OFF"}' where workspace_id = $1`,
    `update tool_classification set category = 'spend.commitment' where workspace_id = $1`,
    `insert into safety_rule (id, workspace_id, name, kind, effect, tools, field, "values", max_amount)
     values (gen_random_uuid(), $1, 'Small', 'MAX_AMOUNT', 'REFUSE', '*', 'amount', '[]', 1)`,
  ])('a change that nobody announced stops the very next action: %s', async (change) => {
    const { workspace, agent, raiseToAuto, delivered } = await stageHolds(handrail);
    await raiseToAuto();
    await agent.invoke('deploy', { amount: 2 });
    await handrail.sql(change, [workspace.id]);
    expect((await agent.invoke('deploy', { amount: 3 })).outcome).toBe('REFUSE');
    expect(delivered()).toEqual([{ amount: 2 }]);
  });

  test('a trigger watches every column that a long list reads', async () => {
    const lists = { agents: AGENTS_IN_SNAPSHOT, ...SNAPSHOT_PARTS.lists };
    const columns = await services().platform.database.transaction(async (tx) => {
      for (const name of LONG_LISTS)
        await tx.query(
          `create temp view long_${name} as ${lists[name].replaceAll('$1', 'gen_random_uuid()')}`,
        );
      return tx.query(`
        select table_name, column_name, exists (
          select from pg_trigger t join pg_attribute a on a.attrelid = t.tgrelid and a.attname = column_name
          where t.tgrelid = table_name::text::regclass and t.tgname = 'restamp_settings'
            and (t.tgattr = '' or a.attnum = any(t.tgattr))) as watched
        from information_schema.view_column_usage where view_name like 'long%'`);
    });
    expect(columns.length).toBeGreaterThan(30);
    expect(columns.filter(({ watched }) => !watched)).toEqual([]);
  });
});

describe('a month of history', () => {
  const ROWS = 6000;
  let workspace;
  const fold = () => services().platform.database.transaction(foldDailyTotals);

  beforeAll(async () => {
    workspace = await handrail.workspace();
    for (const fill of [FILL_CLOSED_HOLDS, FILL_RECEIPTS, FILL_REFUSALS])
      await handrail.sql(fill, [workspace.id, ROWS, 500]);
    await fold();
    await handrail.sql('vacuum analyze held_action, action_receipt, refusal, refusal_tally, daily_total');
  });

  const scanned = (plan, table) =>
    (plan['Relation Name'] === table
      ? (plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0)) * plan['Actual Loops']
      : 0) + (plan.Plans ?? []).reduce((sum, child) => sum + scanned(child, table), 0);

  /** How many of a table's rows PostgreSQL goes through for a store's statements. */
  async function rowsRead(table, work) {
    let rows = 0;
    await work({
      async query(statement, values) {
        const [explained] = await handrail.sql(`explain (analyze, format json) ${statement}`, values);
        rows += scanned(explained['QUERY PLAN'][0].Plan, table);
        return [{ count: 0 }];
      },
    });
    return rows;
  }

  test('reports and pruning read a small part of it', async () => {
    const all = { workspaceId: workspace.id, agentId: null };
    const firstPage = { before: null, head: null, limit: 51 };
    const reads = [
      ['held_action', (database) => tallyDecisions(database, all, ['message.external'])],
      [
        'held_action',
        (database) => tallyDecisions(database, { ...all, agentId: 'agent9' }, ['message.external']),
      ],
      ['refusal_tally', (database) => findRefusalsAndGroups(database, all, firstPage)],
      ['refusal_tally', (database) => countRefusalsByDay(database, all)],
      [
        'action_receipt',
        (database) => pruneReceipts(database, workspace.id, new Date(Date.now() - 90 * 86_400_000)),
      ],
      [
        'action_receipt',
        (database) =>
          database.query(
            `select * from action_receipt where workspace_id = $1 and agent_id = 'quiet' order by id desc limit 51`,
            [workspace.id],
          ),
      ],
    ];
    for (const [table, read] of reads) expect(await rowsRead(table, read), `${read}`).toBeLessThan(ROWS / 20);
  });

  test.each([
    [0, 3],
    [2.4, 4.7],
  ])('the pages from %d to %d days ago show every refusal once', async (...daysAgo) => {
    const [to, from] = daysAgo.map((days) => new Date(Date.now() - days * 86_400_000).toISOString());
    const query = `query ($filter: RefusalFilter, $after: String) {
      refusals(filter: $filter, first: 40, after: $after) { items { id } nextCursor } }`;
    const shown = [];
    let page;
    do {
      page = await workspace.owner.gql(query, { filter: { from, to }, after: page?.nextCursor });
      shown.push(...page.items);
    } while (page.nextCursor);
    expect(shown.length).toBeGreaterThan(400);
    expect(shown).toEqual(
      await handrail.sql(
        'select id from refusal where workspace_id = $1 and created_at between $2 and $3 order by id desc',
        [workspace.id, from, to],
      ),
    );
  });

  test('the totals follow each change to a decision, folded or not', async () => {
    const change = (set, every) =>
      handrail.sql(`update held_action set ${set} where workspace_id = $1 and agent_id like $2`, [
        workspace.id,
        every,
      ]);
    // No decision stays so near the period's start that it could leave the period during the test.
    await handrail.sql(
      `delete from held_action where workspace_id = $1 and decided_at < now() - interval '29 days 22 hours'`,
      [workspace.id],
    );
    await change(`state = 'WITHDRAWN'`, 'agent1_');
    await change('decided_at = null', 'agent2_');
    await change(`decided_at = now() - interval '30 days 1 second'`, 'agent3_');
    await change('edited = true', 'agent4_');
    const [expected] = await handrail.sql(
      `select count(*)::int as answered, count(*) filter (where state = 'WITHDRAWN')::int as withdrawn,
         count(*) filter (where state = 'REJECTED')::int as rejected,
         count(*) filter (where edited and state = 'EXECUTED')::int as edited
       from held_action where workspace_id = $1 and category = 'message.external' and decided_at > now() - interval '30 days'`,
      [workspace.id],
    );
    const readiness = () =>
      workspace.owner.gql('{ ladderReadiness { category answered withdrawn rejected edited } }');
    expect(await readiness()).toContainEqual({ category: 'MESSAGE_EXTERNAL', ...expected });
    await fold();
    expect(await readiness()).toContainEqual({ category: 'MESSAGE_EXTERNAL', ...expected });
  });
});
