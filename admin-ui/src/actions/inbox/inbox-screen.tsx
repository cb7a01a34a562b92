import { Link } from '@tanstack/react-router';
import { ArrowLeft, ScanEye } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { HeldActionState, InboxItemsQuery } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { Pager } from '../../kit/pager.tsx';
import { EscalationDetail } from './escalation-detail.tsx';
import { HeldDetail } from './held-detail.tsx';
import { InboxList } from './inbox-list.tsx';
import { useText } from './messages.ts';
import { VIEWS } from './route.ts';
import { ShortcutsButton } from './shortcuts.tsx';
import { useInboxSearch } from './use-inbox-search.ts';

const STATES: Record<(typeof VIEWS)[number], HeldActionState[]> = {
  waiting: ['WAITING', 'UNKNOWN'],
  running: ['APPROVED', 'EXECUTING'],
  closed: ['EXECUTED', 'FAILED', 'REJECTED', 'WITHDRAWN', 'EXPIRED', 'DISCARDED', 'UNREPORTED'],
};

const InboxItems = graphql(`
  query InboxItems($states: [HeldActionState!], $after: String, $open: Boolean!, $withEscalations: Boolean!) {
    heldActions(states: $states, after: $after) {
      items {
        ...HeldRow
      }
      nextCursor
    }
    escalations(open: $open, first: 200, after: $after) @include(if: $withEscalations) {
      items {
        ...EscalationRow
      }
      nextCursor
    }
  }
`);

/** Ids sort by time and a cursor is an id, so one cursor pages both kinds. A page ends where either is cut. */
function interleave(data: InboxItemsQuery | undefined) {
  const pages = [data?.heldActions, data?.escalations];
  const nextCursor = pages
    .flatMap((page) => page?.nextCursor ?? [])
    .toSorted()
    .at(-1);
  const items = [...(data?.heldActions.items ?? []), ...(data?.escalations?.items ?? [])]
    .filter(({ id }) => !nextCursor || id >= nextCursor)
    .toSorted((a, b) => (a.id < b.id ? 1 : -1));
  return { items, nextCursor };
}

function ListPane() {
  const t = useText();
  const [{ view = 'waiting', after }, update] = useInboxSearch();
  const variables = {
    states: STATES[view],
    after,
    open: view === 'waiting',
    withEscalations: view !== 'running',
  };
  const query = useLiveQuery(InboxItems, variables, ['HELD_ACTIONS', 'ESCALATIONS']);
  const { data } = query;
  const { items, nextCursor } = useMemo(() => interleave(data), [data]);
  return (
    <>
      <nav aria-label={t('views')} className="m-2 grid grid-cols-3 rounded-lg bg-sunken p-1">
        {VIEWS.map((name) => (
          <Link
            key={name}
            to="/inbox"
            search={{ view: name }}
            aria-current={name === view ? 'page' : undefined}
            className={`rounded-md py-1 text-center font-medium ${name === view ? 'bg-surface shadow-xs' : 'text-muted hover:text-ink'}`}
          >
            {t(`view.${name}`)}
          </Link>
        ))}
      </nav>
      <div className="[&>[role]]:m-3">
        <Loaded query={query}>
          {() => <InboxList key={`${view} ${after}`} items={items} pageEnd={nextCursor} />}
        </Loaded>
      </div>
      <Pager after={after} nextCursor={nextCursor} onChange={(cursor) => update({ after: cursor })} />
    </>
  );
}

export function InboxScreen() {
  const t = useText();
  const [{ held, escalation }, update] = useInboxSearch();
  const openId = held ?? escalation;

  // Reading starts at the top of each item. On a phone it also replaces the list, which held the focus.
  const detail = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!openId) return;
    window.scrollTo(0, 0);
    if (!document.querySelector('[role=dialog]')) detail.current?.focus({ preventScroll: true });
  }, [openId]);

  return (
    <Page title={t('title')} description={t('intro')} actions={<ShortcutsButton />}>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(18rem,2fr)_minmax(0,3fr)]">
        <div className={`card overflow-hidden ${openId ? 'max-lg:hidden' : ''}`}>
          <ListPane />
        </div>
        <section
          ref={detail}
          tabIndex={-1}
          aria-label={t('detail')}
          className={`card flex flex-col gap-4 p-4 outline-none sm:p-6 ${openId ? '' : 'max-lg:hidden'}`}
        >
          <Button
            variant="quiet"
            size="small"
            icon={ArrowLeft}
            className="-ms-2 -mb-2 self-start lg:hidden rtl:[&>svg]:-scale-x-100"
            onPress={() => update({ held: undefined, escalation: undefined })}
          >
            {t('back')}
          </Button>
          {held && <HeldDetail key={held} id={held} />}
          {!held && escalation && <EscalationDetail key={escalation} id={escalation} />}
          {!openId && (
            <Empty icon={ScanEye} title={t('choose')}>
              {t('chooseDetail')}
            </Empty>
          )}
        </section>
      </div>
    </Page>
  );
}
