import { Link } from '@tanstack/react-router';
import { Route } from 'lucide-react';
import { useLiveQuery, usePolling } from '../api/use-live-query.ts';
import { graphql } from '../generated/index.ts';
import type { RunRowFragment } from '../generated/graphql.ts';
import { momentsOf } from '../kit/days.ts';
import { DayFields } from '../kit/filter-field.tsx';
import { Empty, Loaded, None } from '../kit/loaded.tsx';
import { Page } from '../kit/page.tsx';
import { Pager } from '../kit/pager.tsx';
import { Panel } from '../kit/panel.tsx';
import { Select } from '../kit/select.tsx';
import { Table } from '../kit/table.tsx';
import { ExactTime, TimeZoneNote } from '../kit/time.tsx';
import { Untrusted } from '../kit/untrusted.tsx';
import { AgentSelect } from '../terms/agent-select.tsx';
import { AgentLink, RunLink } from '../terms/links.tsx';
import { useTerms } from '../terms/messages.ts';
import { RUN_STATES } from '../terms/values.ts';
import { useText } from './messages.ts';
import { PauseButton } from './pause/pause-button.tsx';
import { ReceiptsPanel } from './receipts-panel.tsx';
import { runsRoute } from './route.ts';
import { mayAskAgain, RunBadge } from './run-badge.tsx';
import { RunPage } from './run-page.tsx';

const Runs = graphql(`
  query Runs($agentId: ID, $states: [GatedRunState!], $from: DateTime, $to: DateTime, $after: String) {
    gatedRuns(agentId: $agentId, states: $states, from: $from, to: $to, after: $after, first: 25) {
      items {
        ...RunRow
      }
      nextCursor
    }
  }
`);

function RunCell({ run: { id, title, isSession } }: { run: RunRowFragment }) {
  const t = useText();
  return (
    <>
      <RunLink id={id}>
        <Untrusted text={title ?? id} />
      </RunLink>
      {isSession && <p className="text-xs/6 text-muted">{t('session')}</p>}
    </>
  );
}

function RunList() {
  const t = useText();
  const term = useTerms();
  const { agent, state, from, to, after } = runsRoute.useSearch();
  const navigate = runsRoute.useNavigate();
  const show = (changes: typeof runsRoute.types.searchSchema) =>
    void navigate({
      search: (search) => ({ ...search, after: undefined, receiptsAfter: undefined, ...changes }),
      replace: true,
    });
  const query = useLiveQuery(
    Runs,
    { agentId: agent, states: state && [state], ...momentsOf({ from, to }), after },
    ['RUNS'],
  );
  usePolling(query, query.data?.gatedRuns.items.some((run) => run.state === 'RUNNING') ?? false);
  const states = RUN_STATES.map((value) => ({ value, label: term(`run.${value}`) }));
  const nothing =
    agent || state || from || to ? (
      <None>{t('noMatch')}</None>
    ) : (
      <Empty icon={Route} title={t('empty')}>
        {t('emptyDetail')}
      </Empty>
    );
  return (
    <Page title={t('title')} description={t('intro')}>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
        <AgentSelect
          label={term('scope.AGENT')}
          noneLabel={term('word.all')}
          value={agent}
          onChange={(id) => show({ agent: id })}
        />
        <Select
          label={t('state')}
          options={[{ value: undefined, label: term('word.all') }, ...states]}
          value={state}
          onChange={(value) => show({ state: value })}
        />
        <DayFields from={from} to={to} onChange={show} />
      </div>
      <Panel title={t('title')} description={<TimeZoneNote />}>
        <Loaded query={query}>
          {({ gatedRuns: { items } }) =>
            items.length === 0 ? (
              nothing
            ) : (
              <Table
                label={t('title')}
                rows={items}
                rowKey={({ id }) => id}
                columns={[
                  { header: term('scope.RUN'), cell: (run) => <RunCell run={run} /> },
                  { header: t('state'), cell: (run) => <RunBadge run={run} /> },
                  { header: term('scope.AGENT'), cell: ({ agentId }) => <AgentLink id={agentId} /> },
                  {
                    header: term('scope.MISSION'),
                    cell: ({ missionId }) => <Untrusted text={missionId ?? '–'} />,
                  },
                  { header: t('started'), cell: ({ startedAt }) => <ExactTime value={startedAt} /> },
                  { header: t('lastSeen'), cell: ({ lastSeenAt }) => <ExactTime value={lastSeenAt} /> },
                  {
                    header: t('action'),
                    cell: (run) =>
                      mayAskAgain(run) ? <PauseButton size="small" scope="RUN" scopeId={run.id} /> : '–',
                  },
                ]}
              />
            )
          }
        </Loaded>
        <Pager
          after={after}
          nextCursor={query.data?.gatedRuns.nextCursor}
          onChange={(cursor) => show({ after: cursor })}
        />
      </Panel>
      {from || to ? (
        <Link to="/history" search={{ agent, from, to }} className="link self-start">
          {t('openHistory')}
        </Link>
      ) : (
        <ReceiptsPanel />
      )}
    </Page>
  );
}

export function RunsScreen() {
  const { run } = runsRoute.useSearch();
  return run ? <RunPage key={run} id={run} /> : <RunList />;
}
