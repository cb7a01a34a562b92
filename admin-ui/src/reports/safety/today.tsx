import { Link } from '@tanstack/react-router';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Counts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { useText } from './messages.ts';

const TodayTotals = graphql(`
  query TodayTotals {
    safetyOverview {
      waiting
      unknown
      openEscalations
      heldToday
      refusedToday
      runningRuns
    }
  }
`);

export function Today() {
  const t = useText();
  return (
    <Panel
      title={t('glance')}
      actions={
        <Link to="/inbox" className="link">
          {t('openInbox')}
        </Link>
      }
    >
      <Loaded query={useLiveQuery(TodayTotals, {}, ['HELD_ACTIONS', 'ESCALATIONS', 'REFUSALS', 'RUNS'])}>
        {({ safetyOverview: totals }) => (
          <Counts
            counts={[
              [t('needsPerson'), totals.waiting + totals.unknown + totals.openEscalations],
              [t('heldToday'), totals.heldToday],
              [t('refusedToday'), totals.refusedToday],
              [t('runningRuns'), totals.runningRuns],
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
