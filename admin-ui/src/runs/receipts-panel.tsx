import { Link } from '@tanstack/react-router';
import { FormattedNumber } from 'react-intl';
import { useLiveQuery, usePolling } from '../api/use-live-query.ts';
import { graphql } from '../generated/index.ts';
import { Loaded, None } from '../kit/loaded.tsx';
import { Pager } from '../kit/pager.tsx';
import { Panel } from '../kit/panel.tsx';
import { Table } from '../kit/table.tsx';
import { ExactTime } from '../kit/time.tsx';
import { CallLine } from '../record/history/call-line.tsx';
import { AgentLink, RunLink } from '../terms/links.tsx';
import { useTerms } from '../terms/messages.ts';
import { PermissionSubject } from '../terms/permission-subject.tsx';
import { useText } from './messages.ts';
import { runsRoute } from './route.ts';
import { RunName } from './run-name.tsx';

const Receipts = graphql(`
  query Receipts($agentId: ID, $runId: ID, $after: String) {
    actionReceipts(agentId: $agentId, runId: $runId, after: $after, first: 25) {
      items {
        id
        tool
        headline
        category
        cost
        held
        permissions {
          id
          command
          tool
        }
        agentId
        runId
        createdAt
      }
      nextCursor
    }
  }
`);

/** What went ahead in the run, or for the agent, that the address names. */
export function ReceiptsPanel() {
  const t = useText();
  const term = useTerms();
  const { agent, run, receiptsAfter: after } = runsRoute.useSearch();
  const navigate = runsRoute.useNavigate();
  const query = useLiveQuery(Receipts, { agentId: agent, runId: run, after }, ['RUNS', 'HELD_ACTIONS']);
  usePolling(query);
  return (
    <Panel title={t('receipts')} description={t('receiptsDetail')}>
      <Loaded query={query}>
        {({ actionReceipts: { items } }) =>
          items.length === 0 ? (
            <None>{t('noReceipts')}</None>
          ) : (
            <Table
              label={t('receipts')}
              rows={items}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: term('word.tool'),
                  cell: ({ id, tool, headline, held, permissions }) => (
                    <>
                      <CallLine tool={tool} headline={headline} />
                      {permissions.map((permission) => (
                        <p key={permission.id} className="text-xs/6 text-muted">
                          {term('word.permitted', { subject: <PermissionSubject permission={permission} /> })}
                        </p>
                      ))}
                      {held && (
                        <p className="text-xs/6">
                          <Link to="/inbox" search={{ held: id }} className="link">
                            {t('approved')}
                          </Link>
                        </p>
                      )}
                    </>
                  ),
                },
                {
                  header: term('word.category'),
                  cell: ({ category }) => (category ? term(`category.${category}`) : t('unclassified')),
                },
                { header: term('scope.AGENT'), cell: ({ agentId }) => <AgentLink id={agentId} /> },
                {
                  header: term('scope.RUN'),
                  cell: ({ runId }) =>
                    runId ? (
                      <RunLink id={runId}>
                        <RunName id={runId} />
                      </RunLink>
                    ) : (
                      '–'
                    ),
                },
                { header: term('word.credits'), cell: ({ cost }) => <FormattedNumber value={cost} /> },
                { header: term('word.when'), cell: ({ createdAt }) => <ExactTime value={createdAt} /> },
              ]}
            />
          )
        }
      </Loaded>
      <Pager
        after={after}
        nextCursor={query.data?.actionReceipts.nextCursor}
        onChange={(receiptsAfter) =>
          void navigate({ search: (search) => ({ ...search, receiptsAfter }), resetScroll: false })
        }
      />
    </Panel>
  );
}
