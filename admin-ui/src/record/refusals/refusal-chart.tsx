import { useIntl } from 'react-intl';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { RailId, RefusalCountsQuery, RefusalFilter } from '../../generated/graphql.ts';
import { Loaded } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { useNow } from '../../kit/time.tsx';
import { useTerms } from '../../terms/messages.ts';
import { RAILS } from '../../terms/values.ts';
import { useText } from './messages.ts';

const DAY_MS = 86_400_000;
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
  query RefusalCounts($filter: RefusalFilter) {
    refusalCounts(filter: $filter) {
      day
      rail
      count
    }
  }
`);

type Counts = RefusalCountsQuery['refusalCounts'];

const total = (counts: Counts) => counts.reduce((sum, { count }) => sum + count, 0);

function Bars({ counts, until }: { counts: Counts; until: number }) {
  const term = useTerms();
  const intl = useIntl();
  const dayOf = (time: number) => Math.floor(time / DAY_MS);
  const counted = counts.map(({ day }) => dayOf(Date.parse(day)));
  const last = Math.max(dayOf(until), ...counted);
  const first = Math.min(last - FEWEST_DAYS + 1, ...counted);
  const days = Array.from({ length: last - first + 1 }, (_, offset) => ({
    label: intl.formatDate((first + offset) * DAY_MS, { month: 'short', day: 'numeric', timeZone: 'UTC' }),
    parts: counts.filter((_count, index) => counted[index] === first + offset),
  }));
  const tallest = Math.max(1, ...days.map(({ parts }) => total(parts)));
  const describe = (parts: Counts) =>
    intl.formatList(parts.map(({ rail, count }) => `${term(`rail.${rail}`)} ${intl.formatNumber(count)}`));

  return (
    <div className="flex flex-col gap-1 text-xs text-muted">
      <span aria-hidden className="border-b border-dashed">
        {intl.formatNumber(tallest)}
      </span>
      <ul className="flex h-28 gap-[0.4%] border-b">
        {days.map(({ label, parts }) => (
          <li
            key={label}
            aria-hidden={parts.length === 0}
            title={`${label} ${describe(parts)}`}
            className="relative flex flex-1 flex-col-reverse gap-px hover:bg-sunken"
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

export function RefusalChart({ filter }: { filter: RefusalFilter }) {
  const t = useText();
  const now = useNow(60_000);
  const query = useLiveQuery(RefusalCounts, { filter }, ['REFUSALS']);
  if (query.data?.refusalCounts.length === 0) return null;
  const until = filter.to ? Math.min(Date.parse(filter.to), now) : now;
  return (
    <Panel title={t('chart')}>
      <Loaded query={query}>{({ refusalCounts }) => <Bars counts={refusalCounts} until={until} />}</Loaded>
    </Panel>
  );
}
