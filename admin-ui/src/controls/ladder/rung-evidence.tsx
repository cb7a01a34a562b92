import { Link } from '@tanstack/react-router';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { ActionCategory, Rung, RungEvidenceQuery } from '../../generated/graphql.ts';
import { HeldHeadline } from '../../actions/inbox/held-headline.tsx';
import { Badge } from '../../kit/badge.tsx';
import { Counts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const Evidence = graphql(`
  query RungEvidence($category: ActionCategory!, $rung: Rung!, $agentId: ID) {
    ladderReadiness(agentId: $agentId) {
      category
      ready
      answered
      approvedUnedited
      withdrawn
      refusedByOtherRails
    }
    rungPreview(category: $category, rung: $rung, agentId: $agentId) {
      rung
      wouldProceed
      wouldWait
      wouldBeRefused
      overruledCount
      overruled {
        id
        ...Headline
        state
      }
    }
  }
`);

function TrackRecord({ record }: { record: RungEvidenceQuery['ladderReadiness'][number] }) {
  const t = useText();
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-2">
        <h3 className="font-semibold">{t('record')}</h3>
        <Badge tone={record.ready ? 'good' : 'warn'}>{t(record.ready ? 'ready' : 'notReady')}</Badge>
      </div>
      <Counts
        counts={[
          [t('answered'), record.answered],
          [t('approvedUnedited'), record.approvedUnedited],
          [t('withdrawn'), record.withdrawn],
          [t('refusedElsewhere'), record.refusedByOtherRails],
        ]}
      />
      <p className="text-xs/5 text-muted">{t('readyMeans')}</p>
    </div>
  );
}

function Preview({ preview }: { preview: RungEvidenceQuery['rungPreview'] }) {
  const t = useText();
  const term = useTerms();
  return (
    <div className="flex flex-col gap-2">
      <h3 className="font-semibold">{t('preview', { rung: term(`rung.${preview.rung}`) })}</h3>
      <Counts
        counts={[
          [t('wouldProceed'), preview.wouldProceed],
          [t('wouldWait'), preview.wouldWait],
          [t('wouldRefuse'), preview.wouldBeRefused],
        ]}
      />
      {preview.overruledCount > 0 && (
        <Notice tone="warn" title={t('overruled', { count: preview.overruledCount })}>
          <ul>
            {preview.overruled.map((action) => (
              <li key={action.id}>
                <Link to="/inbox" search={{ view: 'closed', held: action.id }} className="link">
                  <HeldHeadline action={action} />
                </Link>
                {' · '}
                {action.state === 'REJECTED' || action.state === 'WITHDRAWN'
                  ? term(`state.${action.state}`)
                  : t('edited')}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}

interface RungEvidenceProps {
  category: ActionCategory;
  rung: Rung;
  agentId: string | undefined;
  withRecord: boolean;
}

export function RungEvidence({ withRecord, ...change }: RungEvidenceProps) {
  return (
    <Loaded query={useLiveQuery(Evidence, change, ['HELD_ACTIONS'])}>
      {({ ladderReadiness, rungPreview }) => {
        const record = ladderReadiness.find(({ category }) => category === change.category);
        return (
          <>
            {withRecord && record && <TrackRecord record={record} />}
            <Preview preview={rungPreview} />
          </>
        );
      }}
    </Loaded>
  );
}
