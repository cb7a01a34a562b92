import { setTimeout as sleep } from 'node:timers/promises';
import { startWebhookReceiver } from '@handrail/testing/receivers';
import { FILL_CLOSED_HOLDS, FILL_RECEIPTS, FILL_REFUSALS } from '@handrail/testing/history';
import { median, pairedRounds, ratios, spread, timeEach, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const USUAL = { agents: 200, tools: 200, rules: 20, holds: 20_000, receipts: 100_000, refusals: 100_000 };
const CALLS_A_ROUND = 20;

const FILL_SETTINGS = `
  with agents as (
    insert into gated_agent (workspace_id, id, name, grants)
    select $1, 'agent' || n, 'Agent ' || n, json_build_object('allow', array['service' || n || '.*', 'search'], 'deny', '[]'::json)
    from generate_series(0, $2::int - 1) n),
  tools as (
    insert into tool_classification (workspace_id, pattern, category, cost)
    select $1, 'service' || n || '.update', 'write.internal', 0 from generate_series(1, $3::int) n)
  insert into safety_rule (id, workspace_id, name, kind, effect, tools, field, "values")
  select gen_random_uuid(), $1, 'Rule ' || n, 'PROTECTED_PATHS', 'REFUSE', 'service' || n || '.*', 'path',
    json_build_array('/srv/' || n || '/**') from generate_series(1, $4::int) n`;

function check(what: string, holds: boolean): void {
  if (!holds) throw new Error(`${what} was not the expected one.`);
}

async function grownTo(stage: Stage, scale: number) {
  const { pool, url, workspace } = await stage.handrail();
  const { id, owner, issueKey, connectWebhook } = await workspace();
  const agents = USUAL.agents * scale;
  await Promise.all([
    pool.query(FILL_SETTINGS, [id, agents, USUAL.tools * scale, USUAL.rules * scale]),
    pool.query(FILL_CLOSED_HOLDS, [id, USUAL.holds * scale, agents]),
    pool.query(FILL_RECEIPTS, [id, USUAL.receipts * scale, agents]),
    pool.query(FILL_REFUSALS, [id, USUAL.refusals * scale, agents]),
  ]);
  // The workers fold a month's totals here, where they usually have ten seconds' worth.
  while ((await pool.query('select from daily_total where not folded limit 1')).rowCount) await sleep(200);
  await pool.query('vacuum analyze');
  await pool.query('checkpoint');

  const receiver = await startWebhookReceiver();
  stage.defer(receiver.close);
  await connectWebhook(receiver, { search: 'READ_EXTERNAL' });
  const service = await issueKey('SERVICE');
  let newAgents = 0;
  const readiness = (scope: string) => async () => {
    const records: { answered: number }[] = await owner.gql(
      `{ ladderReadiness${scope} { category answered ready } }`,
    );
    check(
      'Readiness',
      records.some(({ answered }) => answered > 0),
    );
  };
  const fullPage = (query: string) => async () =>
    check('A page', (await owner.gql(query)).nextCursor !== null);
  return {
    'An `invokeTool`': async () =>
      check('A verdict', (await service.invoke('search', {}, { agentId: 'agent1' })).outcome === 'PERFORMED'),
    "A new agent's first ask": async () =>
      check(
        'A verdict',
        (await service.ask('search', {}, { agentId: `new${newAgents++}` })).outcome === 'ALLOW',
      ),
    'Readiness for a higher rung': readiness(''),
    "One agent's readiness": readiness('(agentId: "agent100")'),
    '`/readyz`': async () =>
      check('The status', (await (await fetch(`${url}/readyz`)).text()).includes('"ok"')),
    "The refusals' first page": fullPage(
      '{ refusals { items { id summary } groups { count latest { id summary } } nextCursor } }',
    ),
    "The refusals' chart": () => owner.gql('{ refusalCounts { day rail count } }'),
    "A quiet agent's receipts": fullPage(
      '{ actionReceipts(agentId: "quiet") { items { id tool } nextCursor } }',
    ),
    'The overview': () => owner.gql('{ safetyOverview { waiting refusedToday heldToday agents } }'),
  };
}

export async function growth(stage: Stage, { rounds }: Options): Promise<Row[]> {
  const [usual, tenfold] = [await grownTo(stage, 1), await grownTo(stage, 10)];
  const rows: Row[] = [];
  for (const figure of Object.keys(usual) as (keyof typeof usual)[]) {
    const { small, large } = await pairedRounds(rounds, {
      small: async () => median(await timeEach(CALLS_A_ROUND, usual[figure])),
      large: async () => median(await timeEach(CALLS_A_ROUND, tenfold[figure])),
    });
    const grown = ratios(large, small);
    rows.push({
      measure: `${figure}, at ten times the usual size`,
      handrail: `${spread(large, ' ms')}; ${spread(grown, ' ×')}`,
      beside: `at the usual size ${spread(small, ' ms')}`,
      goal: 'at most 2 ×',
      met: median(grown) <= 2,
    });
  }
  return rows;
}
