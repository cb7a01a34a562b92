import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { NavCount } from '../../shell/nav-count.tsx';

const UnreadNotifications = graphql(`
  query UnreadNotifications {
    unreadSafetyNotifications
  }
`);

/** Quieter than the inbox's count, since nothing waits on it. */
export function UnreadCount() {
  const { data, error } = useLiveQuery(UnreadNotifications, {}, ['NOTIFICATIONS']);
  return (
    <NavCount
      count={data?.unreadSafetyNotifications}
      hasFailed={Boolean(error)}
      className="border border-brass text-ink"
    />
  );
}
