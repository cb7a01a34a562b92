import { Link } from '@tanstack/react-router';
import { ScanEye } from 'lucide-react';
import { Empty } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { BackToList } from './back-to-list.tsx';
import { BatchBar } from './batch/batch-bar.tsx';
import { useSelection, type Selection } from './batch/use-selection.ts';
import { EscalationDetail } from './escalation-detail.tsx';
import { InboxFilters } from './filters/inbox-filters.tsx';
import { InboxGroups } from './filters/inbox-groups.tsx';
import { useHeldFilter } from './filters/use-held-filter.ts';
import { HeldDetail } from './held-detail.tsx';
import { InboxList } from './inbox-list.tsx';
import { useText } from './messages.ts';
import { VIEWS } from './route.ts';
import { ShortcutsButton } from './shortcuts.tsx';
import { useInboxSearch } from './use-inbox-search.ts';
import { useKeptPlace } from './use-kept-place.ts';

function ListPane({ selection }: { selection: Selection }) {
  const t = useText();
  const [{ view = 'waiting', agent, category, tool, run, q, group }] = useInboxSearch();
  const filter = useHeldFilter();
  return (
    <div className="card overflow-hidden">
      <nav aria-label={t('views')} className="m-2 grid grid-cols-3 rounded-lg bg-sunken p-1">
        {VIEWS.map((name) => (
          <Link
            key={name}
            to="/inbox"
            search={{ view: name, agent, category, tool, run, q, group }}
            aria-current={name === view ? 'page' : undefined}
            className={`rounded-md py-1 text-center font-medium ${name === view ? 'bg-surface shadow-xs' : 'text-muted hover:text-ink'}`}
          >
            {t(`view.${name}`)}
          </Link>
        ))}
      </nav>
      {group ? (
        <InboxGroups by={group} filter={filter} selection={selection}>
          {(ofGroup) => <InboxList filter={ofGroup} selection={selection} />}
        </InboxGroups>
      ) : (
        <InboxList filter={filter} selection={selection} />
      )}
    </div>
  );
}

export function InboxScreen() {
  const t = useText();
  const [{ held, escalation }] = useInboxSearch();
  const openId = held ?? escalation;
  const detail = useKeptPlace(openId);
  const selection = useSelection();
  const withList = openId ? 'max-lg:hidden' : '';

  return (
    <Page title={t('title')} description={t('intro')} actions={<ShortcutsButton />}>
      <div className={withList}>
        <InboxFilters />
      </div>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(18rem,2fr)_minmax(0,3fr)]">
        <div className={`flex flex-col gap-2 ${withList}`}>
          <ListPane selection={selection} />
          <BatchBar selection={selection} />
        </div>
        <section
          ref={detail}
          tabIndex={-1}
          aria-label={t('detail')}
          className={`card flex flex-col gap-4 p-4 outline-none sm:p-6 ${openId ? '' : 'max-lg:hidden'}`}
        >
          {held ? (
            <HeldDetail key={held} id={held} />
          ) : escalation ? (
            <>
              <BackToList className="-ms-2 -mb-2 self-start" />
              <EscalationDetail key={escalation} id={escalation} />
            </>
          ) : (
            <Empty icon={ScanEye} title={t('choose')}>
              {t('chooseDetail')}
            </Empty>
          )}
        </section>
      </div>
    </Page>
  );
}
