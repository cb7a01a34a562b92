import { useIntl } from 'react-intl';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { RailId, RefusalCountsQuery, RefusalFilter } from '../../generated/graphql.ts';
import { dayOf, isDay, midnightOf, type Days } from '../../kit/days.ts';
import { Loaded } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { useNow } from '../../kit/time.tsx';
import { useTerms } from '../../terms/messages.ts';
import { RAILS } from '../../terms/values.ts';
import { useText } from './messages.ts';

const MOST_DAYS = 366;
const FEWEST_DAYS = 14;

const COLOURS: Record<RailId, string> = {
  PLATFORM_STOP: 'bg-danger',
  WORKSPACE_PAUSE: 'bg-brass',
  SCOPE_PAUSE: 'bg-warn',
  GRANTS: 'bg-info',
  LADDER: 'bg-accent',
  CAPS: 'bg-danger/50',
  RULES: 'bg-info/45',
  TAXONOMY: 'bg-edge',
};

const RefusalCounts = graphql(`
  query RefusalCounts($filter: RefusalFilter, $midnights: [DateTime!]) {
    refusalCounts(filter: $filter, midnights: $midnights) {
      day
      rail
      count
    }
  }
`);

type Counts = RefusalCountsQuery['refusalCounts'];

const total = (counts: Counts) => counts.reduce((sum, { count }) => sum + count, 0);

/** Where each day of the chart begins, and the last one ends. */
function midnightsOf({ from, to }: Days, today: string): string[] {
  const end = isDay(to) && to < today ? to : today;
  const last = isDay(from) && from > end ? from : end;
  const all = Array.from({ length: MOST_DAYS + 1 }, (_, at) => midnightOf(last, at + 1 - MOST_DAYS));
  return all
    .filter((midnight) => !isDay(from) || midnight >= midnightOf(from))
    .map((midnight) => midnight.toJSON());
}

function Bars({ counts, midnights }: { counts: Counts; midnights: string[] }) {
  const term = useTerms();
  const intl = useIntl();
  const starts = midnights.slice(0, -1);
  const first = Math.min(starts.indexOf(counts[0]?.day ?? ''), starts.length - FEWEST_DAYS);
  const days = starts.slice(Math.max(0, first)).map((start) => ({
    start,
    label: intl.formatDate(start, { month: 'short', day: 'numeric' }),
    parts: counts.filter(({ day }) => day === start),
  }));
  const tallest = Math.max(1, ...days.map(({ parts }) => total(parts)));
  const describe = (parts: Counts) =>
    intl.formatList(parts.map(({ rail, count }) => `${term(`rail.${rail}`)} ${intl.formatNumber(count)}`));

  return (
    <div className="flex flex-col gap-1 text-xs text-muted">
      <span aria-hidden className="border-b border-dashed">
        {intl.formatNumber(tallest)}
      </span>
      <ul className="flex h-28 gap-[0.2%] border-b">
        {days.map(({ start, label, parts }) => (
          <li
            key={start}
            aria-hidden={parts.length === 0}
            title={`${label} ${describe(parts)}`}
            className="relative flex min-w-0 flex-1 flex-col-reverse gap-px hover:bg-sunken"
          >
            <span className="sr-only">{`${label} ${describe(parts)}`}</span>
            {parts.map(({ rail, count }) => (
              <span
                key={rail}
                className={`min-h-0.5 rounded-xs ${COLOURS[rail]}`}
                style={{ height: `${(100 * count) / tallest}%` }}
              />
            ))}
          </li>
        ))}
      </ul>
      <div aria-hidden className="flex justify-between">
        <span>{days[0]?.label}</span>
        <span>{days.at(-1)?.label}</span>
      </div>
      <ul className="mt-2 flex flex-wrap gap-x-5 gap-y-1 text-ink">
        {RAILS.map((rail) => {
          const count = total(counts.filter((part) => part.rail === rail));
          return (
            count > 0 && (
              <li key={rail} className="flex items-center gap-1.5">
                <span className={`size-2.5 rounded-xs ${COLOURS[rail]}`} />
                {term(`rail.${rail}`)} <strong>{intl.formatNumber(count)}</strong>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}

export function RefusalChart({ filter, days }: { filter: RefusalFilter; days: Days }) {
  const t = useText();
  const midnights = midnightsOf(days, dayOf(new Date(useNow(60_000))));
  const query = useLiveQuery(RefusalCounts, { filter, midnights }, ['REFUSALS']);
  const isReversed = filter.from && filter.to && filter.to < filter.from;
  if (isReversed || query.data?.refusalCounts.length === 0) return null;
  return (
    <Panel title={t('chart')}>
      <Loaded query={query}>
        {({ refusalCounts }) => <Bars counts={refusalCounts} midnights={midnights} />}
      </Loaded>
    </Panel>
  );
}
