import { Link } from '@tanstack/react-router';
import { History } from 'lucide-react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { ActivityQuery } from '../../generated/graphql.ts';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { Pager } from '../../kit/pager.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Select } from '../../kit/select.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useTerms } from '../../terms/messages.ts';
import { KINDS } from './areas.ts';
import { ChangedValues } from './changed-values.tsx';
import { GapEntry } from './gap-entry.tsx';
import { useText } from './messages.ts';
import { activityRoute, AREAS } from './route.ts';

const Activity = graphql(`
  query Activity($kinds: [SafetyActivityKind!], $subjectId: ID, $after: String) {
    safetyActivity(kinds: $kinds, subjectId: $subjectId, after: $after) {
      items {
        id
        kind
        summary
        note
        subjectId
        before
        after
        createdAt
        actor {
          name
        }
      }
      nextCursor
    }
  }
`);

function Entry({
  entry: { kind, summary, note, subjectId, before, after },
}: {
  entry: ActivityQuery['safetyActivity']['items'][number];
}) {
  const t = useText();
  if (kind === 'RECORD_GAP') return <GapEntry gap={after} />;
  return (
    <>
      <p className="font-medium">
        <Untrusted text={summary} />
      </p>
      {note && (
        <q className="block text-muted">
          <Untrusted text={note} />
        </q>
      )}
      <ChangedValues before={before} after={after} />
      {kind.startsWith('ACTION_') && subjectId && (
        <Link to="/inbox" search={{ held: subjectId }} className="link text-xs/6">
          {t('openHeld')}
        </Link>
      )}
    </>
  );
}

export function ActivityScreen() {
  const t = useText();
  const term = useTerms();
  const { area, subject, after } = activityRoute.useSearch();
  const navigate = activityRoute.useNavigate();
  const show = (changes: typeof activityRoute.types.searchSchema) =>
    void navigate({ search: { area, subject, ...changes }, replace: true });
  const query = useLiveQuery(Activity, { kinds: area && KINDS[area], subjectId: subject, after }, [
    'ACTIVITY',
  ]);
  const areas = AREAS.map((value) => ({ value, label: t(`area.${value}`) }));
  return (
    <Page
      title={t('title')}
      description={t('intro')}
      actions={
        <div className="w-56">
          <Select
            label={t('area')}
            options={[{ value: undefined, label: term('word.all') }, ...areas]}
            value={area}
            onChange={(value) => show({ area: value })}
          />
        </div>
      }
    >
      {subject && (
        <Notice
          tone="info"
          action={
            <Link to="/activity" className="link">
              {t('clear')}
            </Link>
          }
        >
          {t('about', { subject: <Code text={subject} /> })}
        </Notice>
      )}
      <Panel title={t('record')}>
        <Loaded query={query}>
          {({ safetyActivity: { items } }) =>
            items.length === 0 ? (
              <Empty icon={History} title={t('empty')} />
            ) : (
              <Table
                label={t('record')}
                rows={items}
                rowKey={({ id }) => id}
                columns={[
                  { header: t('what'), cell: (entry) => <Entry entry={entry} /> },
                  {
                    header: t('who'),
                    cell: ({ actor }) => (
                      <div className="min-w-24">
                        <Untrusted text={actor?.name ?? t('system')} />
                      </div>
                    ),
                  },
                  { header: term('word.when'), cell: ({ createdAt }) => <RelativeTime value={createdAt} /> },
                ]}
              />
            )
          }
        </Loaded>
        <Pager
          after={after}
          nextCursor={query.data?.safetyActivity.nextCursor}
          onChange={(cursor) => show({ after: cursor })}
        />
      </Panel>
    </Page>
  );
}
