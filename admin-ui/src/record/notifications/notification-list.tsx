import { Link } from '@tanstack/react-router';
import { Bell, CheckCheck } from 'lucide-react';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import type { NotificationListQuery, PauseScope } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { Pager } from '../../kit/pager.tsx';
import { Panel } from '../../kit/panel.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { parseSearch } from '../../shell/search.ts';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { notificationsRoute } from './route.ts';

const NotificationList = graphql(`
  query NotificationList($after: String) {
    unreadSafetyNotifications
    safetyNotifications(first: 15, after: $after) {
      nextCursor
      items {
        id
        kind
        count
        path
        happenedAt
        readAt
        subject {
          agentId
          tool
          scope
          scopeId
          by
        }
      }
    }
  }
`);

const MarkRead = graphql(`
  mutation MarkRead($ids: [ID!]) {
    markSafetyNotificationsRead(ids: $ids)
  }
`);

type Item = NotificationListQuery['safetyNotifications']['items'][number];

function Row({ item, onOpen }: { item: Item; onOpen: () => void }) {
  const t = useText();
  const term = useTerms();
  const { kind, count, happenedAt, readAt, subject } = item;
  const { pathname, search } = new URL(item.path, location.origin);
  const scope = subject.scope ? term(`scope.${subject.scope as PauseScope}`) : '';
  const names = [subject.agentId, subject.tool, subject.scopeId, subject.by].filter((name) => name != null);
  return (
    <li className="border-t first:border-0">
      <Link
        to={pathname}
        search={parseSearch(search)}
        onClick={readAt ? undefined : onOpen}
        className="-mx-2 flex gap-3 rounded-lg px-2 py-3 hover:bg-sunken"
      >
        <span aria-hidden className={`mt-2 size-2 shrink-0 rounded-full ${readAt ? '' : 'bg-accent'}`} />
        <span className="min-w-0 flex-1">
          <span className={`block ${readAt ? '' : 'font-semibold'}`}>
            {!readAt && <span className="sr-only">{t('unread')} </span>}
            {t(`said.${kind}`, { count, scope })}
          </span>
          <span className="flex flex-wrap gap-x-3 text-muted">
            {count > 1 && !scope && <span>{t('latest')}</span>}
            {names.map((name, index) => (
              <Untrusted key={index} text={name} />
            ))}
            <RelativeTime value={happenedAt} />
          </span>
        </span>
      </Link>
    </li>
  );
}

export function RecentNotifications() {
  const t = useText();
  const { after } = notificationsRoute.useSearch();
  const navigate = notificationsRoute.useNavigate();
  const query = useLiveQuery(NotificationList, { after }, ['NOTIFICATIONS']);
  const mark = useAct(MarkRead);
  return (
    <Panel
      title={t('recent')}
      actions={
        <Button
          size="small"
          icon={CheckCheck}
          isDisabled={!query.data?.unreadSafetyNotifications}
          isPending={mark.pending}
          onPress={() => mark.run({})}
        >
          {t('markAll')}
        </Button>
      }
    >
      <ErrorNotice error={mark.error} />
      <Loaded query={query}>
        {({ safetyNotifications: { items } }) =>
          items.length === 0 ? (
            <Empty icon={Bell} title={t('none')}>
              {t('noneDetail')}
            </Empty>
          ) : (
            <ul className="-my-2">
              {items.map((item) => (
                // An unread one changes its id as it gathers, and must keep the focus.
                <Row
                  key={item.readAt ? item.id : `${item.kind} ${item.subject.scope} ${item.subject.scopeId}`}
                  item={item}
                  onOpen={() => mark.run({ ids: [item.id] })}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Pager
        after={after}
        nextCursor={query.data?.safetyNotifications.nextCursor}
        onChange={(cursor) => void navigate({ search: { after: cursor } })}
      />
    </Panel>
  );
}
