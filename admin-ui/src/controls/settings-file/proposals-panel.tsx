import { Link } from '@tanstack/react-router';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/gql.ts';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { StateBadge } from './state-badge.tsx';

const Proposals = graphql(`
  query SettingsProposals {
    settingsProposals {
      id
      state
      proposedBy
      proposedAt
    }
  }
`);

/** Every open proposal is listed, and this many of the latest whatever their state. */
const LATEST = 5;

export function ProposalsPanel() {
  const t = useText();
  const term = useTerms();
  return (
    <Panel
      title={t('proposals')}
      description={t('proposalsDetail', { command: <Code key="command" text="handrail config" /> })}
    >
      <Loaded query={useLiveQuery(Proposals, {}, ['ACTIVITY'])}>
        {({ settingsProposals }) =>
          settingsProposals.length === 0 ? (
            <None>{t('noProposals')}</None>
          ) : (
            <Table
              label={t('proposals')}
              rows={settingsProposals.filter(({ state }, index) => state === 'OPEN' || index < LATEST)}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: t('proposedBy'),
                  cell: ({ id, proposedBy }) => (
                    <Link to="/settings/proposal" search={{ id }} className="link">
                      <Untrusted text={proposedBy} />
                    </Link>
                  ),
                },
                { header: term('word.when'), cell: ({ proposedAt }) => <RelativeTime value={proposedAt} /> },
                { header: t('state'), cell: ({ state }) => <StateBadge state={state} /> },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
