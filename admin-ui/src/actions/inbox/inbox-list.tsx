import { Inbox, SearchX } from 'lucide-react';
import { useMemo } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { Pager } from '../../kit/pager.tsx';
import { useText as useBatchText } from './batch/messages.ts';
import type { Selection } from './batch/use-selection.ts';
import { useText as useFilterText } from './filters/messages.ts';
import { isNarrowed, leavesOutEscalations, type HeldFilter } from './filters/use-held-filter.ts';
import { InboxItems, interleave, isHold, type InboxItem } from './inbox-items.ts';
import { addressOf, InboxRow } from './inbox-row.tsx';
import { useText } from './messages.ts';
import { useShortcuts } from './shortcuts.tsx';
import { useInboxRows } from './use-inbox-rows.ts';
import { useInboxSearch } from './use-inbox-search.ts';

interface ListProps {
  filter: HeldFilter;
  selection: Selection;
}

function NoRows({ filter, hasMore }: { filter: HeldFilter; hasMore: boolean }) {
  const t = useText();
  const filters = useFilterText();
  const [{ view = 'waiting' }] = useInboxSearch();
  return (
    <div className="border-t">
      {isNarrowed(filter) ? (
        <Empty icon={SearchX} title={filters(hasMore ? 'noMatchYet' : 'noMatch')}>
          {filters(hasMore ? 'noMatchYetDetail' : 'noMatchDetail')}
        </Empty>
      ) : (
        <Empty icon={Inbox} title={t(`empty.${view}`)}>
          {t('emptyDetail')}
        </Empty>
      )}
    </div>
  );
}

function Rows({
  items,
  pageEnd,
  filter,
  selection,
}: ListProps & { items: readonly InboxItem[]; pageEnd: string | undefined }) {
  const t = useText();
  const batch = useBatchText();
  const [{ after, held, escalation }, update] = useInboxSearch();
  const { rows, newCount, leftCount, setPointedAt, catchUp } = useInboxRows(items, pageEnd);

  const holds = rows.flatMap(({ item, hasLeft }) => (!hasLeft && isHold(item) ? item : []));
  const tickable = holds.filter(selection.canTick);
  const isPaged = Boolean(after ?? pageEnd);
  function tickAll(isTicked: boolean) {
    if (!isPaged) return selection.setAll(holds, isTicked);
    // When every row on screen has been decided, the rest are what the person is asking for.
    const newestId = after || holds.length === 0 ? undefined : rows[0]?.item.id;
    return selection.setMatching(filter, isTicked, newestId);
  }

  const openId = held ?? escalation;
  function step(by: number) {
    const next = rows[rows.findIndex(({ item }) => item.id === openId) + by];
    if (next) update(addressOf(next.item));
  }
  function toggleOpen() {
    const hold = holds.find(({ id }) => id === held);
    if (hold) selection.setAll([hold], !selection.has(hold));
  }
  useShortcuts({ j: () => step(1), k: () => step(-1), x: toggleOpen });

  if (rows.length === 0) return <NoRows filter={filter} hasMore={pageEnd !== undefined} />;
  return (
    <div onPointerEnter={() => setPointedAt(true)} onPointerLeave={() => setPointedAt(false)}>
      <div className="flex h-12 items-center justify-end gap-1 border-t ps-[0.9375rem] pe-2 whitespace-nowrap">
        {selection.isOffered && (
          <div className="me-auto text-muted">
            <Checkbox
              isDisabled={selection.isBusy || (!isPaged && holds.length === 0)}
              isSelected={tickable.length > 0 && tickable.every(selection.has)}
              onChange={tickAll}
            >
              {batch(isPaged ? 'selectMatching' : 'selectAll')}
            </Checkbox>
          </div>
        )}
        {newCount > 0 && (
          <Button size="small" onPress={catchUp}>
            {t('showNew', { count: newCount })}
          </Button>
        )}
        {newCount === 0 && leftCount > 0 && (
          <Button size="small" variant="quiet" onPress={catchUp}>
            {t(rows.some((row) => row.isPushedOff) ? 'refresh' : 'tidy')}
          </Button>
        )}
      </div>
      <ul aria-label={t('list')} className="relative lg:max-h-[max(18rem,100dvh-21rem)] lg:overflow-y-auto">
        {rows.map((row) => (
          <InboxRow key={row.item.id} row={row} isOpen={row.item.id === openId} selection={selection} />
        ))}
      </ul>
    </div>
  );
}

/** One page of what matches a filter. */
export function InboxList({ filter, selection }: ListProps) {
  const [{ view = 'waiting', after }, update] = useInboxSearch();
  const variables = {
    ...filter,
    after,
    order: view === 'closed' ? ('CLOSED' as const) : undefined,
    open: view === 'waiting',
    withEscalations: view !== 'running' && !leavesOutEscalations(filter),
  };
  const query = useLiveQuery(InboxItems, variables, ['HELD_ACTIONS', 'ESCALATIONS']);
  const { data } = query;
  const { items, nextCursor } = useMemo(() => interleave(data), [data]);
  function turnTo(cursor: string | undefined) {
    update({ after: cursor });
    window.scrollTo(0, 0);
  }
  return (
    <>
      <div className="[&>[role]]:m-3">
        <Loaded query={query}>
          {() => (
            <Rows
              key={JSON.stringify(variables)}
              items={items}
              pageEnd={nextCursor}
              filter={filter}
              selection={selection}
            />
          )}
        </Loaded>
      </div>
      <Pager after={after} nextCursor={nextCursor} onChange={turnTo} />
    </>
  );
}
