import { FILL_REFUSALS } from '@handrail/testing/history';
import { median, pairedRounds, ratios, spread, timeEach, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const PAGE = `{
  refusals { items { id summary rail createdAt } groups { collapseKey count latest { id summary } } nextCursor }
  safetyOverview { waiting refusedToday heldToday agents pause { paused } } }`;

async function roundAt(stage: Stage, refusals: number) {
  const handrail = await stage.handrail();
  const { id, owner } = await handrail.workspace();
  await handrail.pool.query(FILL_REFUSALS, [id, refusals, 50]);
  await handrail.pool.query('vacuum analyze');
  const { items, groups } = await owner.gql(PAGE);
  if (items.length === 0 || groups.length === 0)
    throw new Error('The first page should have both rows and groups.');
  return async () => median(await timeEach(40, () => owner.gql(PAGE)));
}

export async function log(stage: Stage, { rounds }: Options): Promise<Row[]> {
  const { small, large } = await pairedRounds(rounds, {
    small: await roundAt(stage, 100_000),
    large: await roundAt(stage, 1_000_000),
  });
  const growth = ratios(large, small);
  return [
    {
      measure: "The log's first page and the overview, at 1,000,000 refusals",
      handrail: `${spread(large, ' ms')}; ${spread(growth, ' ×')}`,
      beside: `at 100,000 ${spread(small, ' ms')}`,
      goal: 'at most 1.5 ×',
      met: median(growth) <= 1.5,
    },
  ];
}
