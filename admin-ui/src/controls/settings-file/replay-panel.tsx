import { FormattedNumber } from 'react-intl';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/gql.ts';
import type { SettingsReplayQuery } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Counts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { AgentLink } from '../../terms/links.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const ReplayQuery = graphql(`
  query SettingsReplay($id: ID!) {
    settingsProposalReplay(id: $id) {
      inFull
      byName
      notReplayed
      changed
      groups {
        agentId
        tool
        was
        wouldBe
        count
        overruled
      }
    }
  }
`);

function Replay({ replay }: { replay: NonNullable<SettingsReplayQuery['settingsProposalReplay']> }) {
  const t = useText();
  const term = useTerms();
  const { inFull, byName, notReplayed, changed, groups } = replay;
  const notListed = groups.reduce((rest, { count }) => rest - count, changed);
  return (
    <>
      <p className="font-semibold">
        {inFull + byName === 0 ? t('nothingToReplay') : t('replayed', { count: changed })}
      </p>
      {groups.length > 0 && (
        <Table
          label={t('replay')}
          rows={groups}
          rowKey={(group) => JSON.stringify(group)}
          columns={[
            { header: term('word.tool'), cell: ({ tool }) => <Code text={tool} /> },
            { header: t('agent'), cell: ({ agentId }) => <AgentLink id={agentId} /> },
            { header: t('was'), cell: ({ was }) => t(`outcome.${was}`) },
            { header: t('wouldBe'), cell: ({ wouldBe }) => <strong>{t(`outcome.${wouldBe}`)}</strong> },
            {
              header: t('calls'),
              cell: ({ count, overruled }) => (
                <span className="flex flex-wrap items-center gap-x-2">
                  <FormattedNumber value={count} />
                  {overruled > 0 && <Badge tone="danger">{t('overruled', { count: overruled })}</Badge>}
                </span>
              ),
            },
          ]}
        />
      )}
      {notListed > 0 && <p>{t('notListed', { count: notListed })}</p>}
      <Counts
        counts={[
          [t('inFull'), inFull],
          [t('byName'), byName],
          [t('notReplayed'), notReplayed],
        ]}
      />
      <Notice title={t('limits')}>{t('limitsDetail')}</Notice>
    </>
  );
}

export function ReplayPanel({ id }: { id: string }) {
  const t = useText();
  return (
    <Panel title={t('replay')}>
      <Loaded query={useLiveQuery(ReplayQuery, { id }, [])}>
        {({ settingsProposalReplay: replay }) => replay && <Replay replay={replay} />}
      </Loaded>
    </Panel>
  );
}
