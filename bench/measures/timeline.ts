import { FILL_DECISIONS, FILL_RECEIPTS, FILL_REFUSALS } from '@handrail/testing/history';
import { median, pairedRounds, ratios, spread, timeEach, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const AGENTS = 200;
const CALLS_A_ROUND = 20;
const DAY_MS = 86_400_000;

const FIRST_PAGE = `query ($filter: HistoryFilter) { safetyHistory(filter: $filter) { nextCursor
  items { id kind createdAt agentId tool headline receipt { cost } refusal { summary } activity { summary } } } }`;

const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString();

const FILTERS = {
  '': {},
  ' for an agent': { agentId: 'agent100' },
  ' for a tool': { tool: 'files.remove' },
  ' for a person': { personId: 'person1' },
  ' for a day three weeks ago': { from: daysAgo(22), to: daysAgo(21) },
};

async function filledWith(stage: Stage, entries: number) {
  const { pool, workspace } = await stage.handrail();
  const { id, owner } = await workspace();
  await Promise.all([
    pool.query(FILL_RECEIPTS, [id, entries * 0.7, AGENTS]),
    pool.query(FILL_REFUSALS, [id, entries * 0.2, AGENTS]),
    pool.query(FILL_DECISIONS, [id, entries * 0.1, AGENTS]),
  ]);
  await pool.query('vacuum analyze');
  await pool.query('checkpoint');
  return (filter: object) => async () => {
    const read = async () => {
      if ((await owner.gql(FIRST_PAGE, { filter })).nextCursor === null)
        throw new Error('A page was not full.');
    };
    return median(await timeEach(CALLS_A_ROUND, read));
  };
}

export async function timeline(stage: Stage, { rounds }: Options): Promise<Row[]> {
  const [usual, tenfold] = [await filledWith(stage, 100_000), await filledWith(stage, 1_000_000)];
  const rows: Row[] = [];
  for (const [which, filter] of Object.entries(FILTERS)) {
    const { small, large } = await pairedRounds(rounds, { small: usual(filter), large: tenfold(filter) });
    const grown = ratios(large, small);
    rows.push({
      measure: `The history's first page${which}, at a million entries`,
      handrail: `${spread(large, ' ms')}; ${spread(grown, ' ×')}`,
      beside: `at 100,000 ${spread(small, ' ms')}`,
      goal: 'at most 1.5 ×',
      met: median(grown) <= 1.5,
    });
  }
  return rows;
}
