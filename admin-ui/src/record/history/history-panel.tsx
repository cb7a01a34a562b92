import { Link } from '@tanstack/react-router';
import { History } from 'lucide-react';
import { useLiveQuery, usePolling } from '../../api/use-live-query.ts';
import { useSettled } from '../../api/use-settled.ts';
import type { HistoryRowFragment as Entry } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { Pager } from '../../kit/pager.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { ExactTime, TimeZoneNote } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useTerms } from '../../terms/messages.ts';
import { AgentAndRun } from './call-line.tsx';
import { HistoryEntries } from './entries.ts';
import { filterOf } from './filter.ts';
import { HistoryEntry } from './history-entry.tsx';
import { HistoryExport } from './history-export.tsx';
import { HistoryFilters, type HistoryProps } from './history-filters.tsx';
import { useText } from './messages.ts';

const FILTERS = ['area', 'agent', 'run', 'tool', 'person', 'from', 'to'] as const;

function Person({ activity }: Entry) {
  if (!activity?.actor) return '–';
  return (
    <Link to="/history" search={{ person: activity.actor.id }} className="link">
      <Untrusted text={activity.actor.name} />
    </Link>
  );
}

export function HistoryPanel({ search, onChange, of }: HistoryProps) {
  const t = useText();
  const term = useTerms();
  const narrow: typeof onChange = (changes) => onChange({ after: undefined, ...changes });
  const filter = filterOf(search);
  const { settled } = useSettled({ filter, after: search.after });
  const query = useLiveQuery(HistoryEntries, settled, ['ACTIVITY', 'REFUSALS', 'HELD_ACTIONS']);
  usePolling(query, !search.after);
  const chosen = FILTERS.filter((name) => search[name] && name !== of);
  const clear = () => narrow(Object.fromEntries(chosen.map((name) => [name, undefined])));
  return (
    <>
      <HistoryFilters search={search} onChange={narrow} of={of} />
      <Panel
        title={t('entries')}
        description={<TimeZoneNote />}
        actions={
          <>
            {chosen.length > 0 && <Button onPress={clear}>{t('clear')}</Button>}
            <HistoryExport filter={filter} />
          </>
        }
      >
        <Loaded query={query}>
          {({ safetyHistory: { items } }) =>
            items.length === 0 ? (
              <Empty icon={History} title={t(chosen.length > 0 ? 'noMatch' : 'empty')} />
            ) : (
              <Table
                label={t('entries')}
                rows={items}
                rowKey={({ id }) => id}
                columns={[
                  { header: t('what'), cell: (entry) => <HistoryEntry entry={entry} /> },
                  { header: term('scope.AGENT'), cell: (entry) => <AgentAndRun {...entry} /> },
                  { header: t('person'), cell: (entry) => <Person {...entry} /> },
                  { header: term('word.when'), cell: ({ createdAt }) => <ExactTime value={createdAt} /> },
                ]}
              />
            )
          }
        </Loaded>
        <Pager
          after={search.after}
          nextCursor={query.data?.safetyHistory.nextCursor}
          onChange={(after) => onChange({ after })}
        />
      </Panel>
    </>
  );
}
