import { Link } from '@tanstack/react-router';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { dayOf, midnightOf } from '../../kit/days.ts';
import { useNow } from '../../kit/time.tsx';
import { Counts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { useText } from './messages.ts';

const TodayTotals = graphql(`
  query TodayTotals($midnights: [DateTime!]) {
    refusalCounts(midnights: $midnights) {
      count
      holds
    }
    safetyOverview {
      waiting
      unknown
      openEscalations
      runningRuns
    }
  }
`);

export function Today() {
  const t = useText();
  const today = dayOf(new Date(useNow(60_000)));
  const midnights = [midnightOf(today).toJSON(), midnightOf(today, 1).toJSON()];
  return (
    <Panel
      title={t('glance')}
      actions={
        <Link to="/inbox" className="link">
          {t('openInbox')}
        </Link>
      }
    >
      <Loaded
        query={useLiveQuery(TodayTotals, { midnights }, ['HELD_ACTIONS', 'ESCALATIONS', 'REFUSALS', 'RUNS'])}
      >
        {({ safetyOverview: totals, refusalCounts }) => (
          <Counts
            counts={[
              [t('needsPerson'), totals.waiting + totals.unknown + totals.openEscalations],
              [t('heldToday'), refusalCounts.reduce((sum, { holds }) => sum + holds, 0)],
              [t('refusedToday'), refusalCounts.reduce((sum, { count, holds }) => sum + count - holds, 0)],
              [t('runningRuns'), totals.runningRuns],
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
