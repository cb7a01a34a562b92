import { useLiveQuery } from '../../api/use-live-query.ts';
import { Button } from '../../kit/button.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { Pager } from '../../kit/pager.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Select } from '../../kit/select.tsx';
import { momentsOf } from '../../kit/days.ts';
import { DayFields } from '../../kit/filter-field.tsx';
import { TimeZoneNote } from '../../kit/time.tsx';
import { AgentSelect } from '../../terms/agent-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { CATEGORIES, RAILS } from '../../terms/values.ts';
import { RefusalExport } from './refusal-export.tsx';
import { useText } from './messages.ts';
import { RefusalChart } from './refusal-chart.tsx';
import { RefusalLog, RefusalTable } from './refusal-table.tsx';
import { refusalsRoute } from './route.ts';

export function RefusalsScreen() {
  const t = useText();
  const term = useTerms();
  const { rail, category, agent, from, to, group, after } = refusalsRoute.useSearch();
  const navigate = refusalsRoute.useNavigate();
  const narrow = (changes: typeof refusalsRoute.types.searchSchema) =>
    void navigate({ search: (search) => ({ ...search, after: undefined, ...changes }), replace: true });

  const filter = {
    rail,
    category,
    agentId: agent,
    collapseKey: group,
    ...momentsOf({ from, to }),
  };
  const isFiltered = Object.values(filter).some(Boolean);
  const query = useLiveQuery(RefusalLog, { filter, after }, ['REFUSALS']);
  const all = { value: undefined, label: t('all') };

  return (
    <Page title={t('title')} description={t('intro')} actions={<RefusalExport filter={filter} />}>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-5 max-md:[&>div:first-of-type]:col-span-2">
        <AgentSelect
          label={t('agent')}
          noneLabel={t('all')}
          value={agent}
          onChange={(value) => narrow({ agent: value })}
        />
        <Select
          label={t('rail')}
          options={[all, ...RAILS.map((value) => ({ value, label: term(`rail.${value}`) }))]}
          value={rail}
          onChange={(value) => narrow({ rail: value })}
        />
        <Select
          label={t('category')}
          options={[all, ...CATEGORIES.map((value) => ({ value, label: term(`category.${value}`) }))]}
          value={category}
          onChange={(value) => narrow({ category: value })}
        />
        <DayFields from={from} to={to} onChange={narrow} />
      </div>
      <RefusalChart filter={filter} days={{ from, to }} />
      <Panel
        title={t('log')}
        description={<TimeZoneNote />}
        actions={
          isFiltered && (
            <Button size="small" onPress={() => void navigate({ search: {} })}>
              {t('clear')}
            </Button>
          )
        }
      >
        {group && (
          <Notice
            tone="info"
            action={
              <Button size="small" onPress={() => narrow({ group: undefined })}>
                {t('leaveGroup')}
              </Button>
            }
          >
            {t('inGroup')}
          </Notice>
        )}
        <Loaded query={query}>
          {({ refusals }) => (
            <RefusalTable
              page={refusals}
              isFiltered={isFiltered}
              search={{ rail, category, agent, from, to }}
            />
          )}
        </Loaded>
        <Pager
          after={after}
          nextCursor={query.data?.refusals.nextCursor}
          onChange={(cursor) => narrow({ after: cursor })}
        />
      </Panel>
    </Page>
  );
}
