import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { NavCount } from '../../shell/nav-count.tsx';

const InboxTotals = graphql(`
  query InboxTotals {
    safetyOverview {
      waiting
      unknown
      openEscalations
    }
  }
`);

/** How many things need a person. */
export function useInboxCount() {
  const { data, error } = useLiveQuery(InboxTotals, {}, ['HELD_ACTIONS', 'ESCALATIONS']);
  const totals = data?.safetyOverview;
  const count = totals && totals.waiting + totals.unknown + totals.openEscalations;
  return { count, hasFailed: Boolean(error) };
}

export function InboxCount() {
  return <NavCount {...useInboxCount()} className="bg-brass text-pine" />;
}
