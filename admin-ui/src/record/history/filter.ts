import type { HistoryFilter, HistoryKind } from '../../generated/graphql.ts';
import { momentsOf } from '../../kit/days.ts';
import { KINDS } from '../activity/areas.ts';
import type { HistorySearch } from './route.ts';

const CALLS = { allowed: 'WENT_AHEAD', held: 'WAITED', refused: 'REFUSED' } satisfies Record<
  string,
  HistoryKind
>;

const isCall = (area: string): area is keyof typeof CALLS => area in CALLS;

export const filterOf = ({ area, agent, run, tool, person, from, to }: HistorySearch): HistoryFilter => ({
  ...(area && (isCall(area) ? { kinds: [CALLS[area]] } : { activityKinds: KINDS[area] })),
  agentId: agent,
  runId: run,
  tool,
  personId: person,
  ...momentsOf({ from, to }),
});
