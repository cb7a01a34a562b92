import { ChevronRight, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLiveQuery } from '../../../api/use-live-query.ts';
import type { HeldRowFragment } from '../../../generated/graphql.ts';
import { Button } from '../../../kit/button.tsx';
import { Empty, Loaded } from '../../../kit/loaded.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { HeldCall } from '../held-call.tsx';
import { HeldActionById } from '../held-detail.tsx';
import { HeldFacts } from '../held-facts.tsx';
import { RowAbout, RowTitle } from '../inbox-row.tsx';
import { useText as useInboxText } from '../messages.ts';
import { useText } from './messages.ts';

const SHOWN_AT_ONCE = 50;

function InFull({ hold }: { hold: HeldRowFragment }) {
  const t = useText();
  const inbox = useInboxText();
  return (
    <div className="flex flex-col gap-3 px-3 pb-3">
      <Loaded query={useLiveQuery(HeldActionById, { id: hold.id }, [])}>
        {({ heldAction: action }) =>
          action ? (
            <>
              {action.digest !== hold.digest && <Notice tone="warn">{t('changed')}</Notice>}
              <HeldFacts action={action} />
              {action.decryptionProblem && action.payload == null ? (
                <Notice tone="danger" title={inbox('undecryptablePayload')}>
                  {inbox('undecryptableWhy')}
                </Notice>
              ) : (
                <HeldCall action={action} isBrief />
              )}
            </>
          ) : (
            <Empty icon={SearchX} title={inbox('notFound')} />
          )
        }
      </Loaded>
    </div>
  );
}

export interface BatchLine {
  hold: HeldRowFragment;
  /** Under the headline. */
  note?: ReactNode;
  /** At the end of the line. */
  end?: ReactNode;
}

/** One line for each hold, which opens to show it in full. The list scrolls, so the dialog's buttons stay in sight. */
export function BatchList<Item>({
  items,
  lineOf,
  isShort,
}: {
  items: readonly Item[];
  lineOf: (item: Item) => BatchLine;
  /** Leaves room on a phone for fields under it. */
  isShort?: boolean;
}) {
  const t = useText();
  const [openId, setOpenId] = useState<string>();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    <div
      className={`relative max-h-[42dvh] overflow-y-auto rounded-lg border ${isShort ? 'max-sm:max-h-[24dvh]' : ''}`}
    >
      <ol aria-label={t('list')} className="divide-y">
        {items.slice(0, shown).map((item) => {
          const { hold, note, end } = lineOf(item);
          const isOpen = hold.id === openId;
          return (
            <li key={hold.id}>
              <div className="flex items-center gap-1 pe-2">
                <button
                  type="button"
                  aria-expanded={isOpen}
                  className="flex min-w-0 flex-1 cursor-pointer items-center gap-2 px-2 py-1.5 text-start -outline-offset-2"
                  onClick={() => setOpenId(isOpen ? undefined : hold.id)}
                >
                  <ChevronRight
                    aria-hidden
                    className={`size-4 shrink-0 text-muted ${isOpen ? 'rotate-90' : 'rtl:rotate-180'}`}
                  />
                  <span className="flex min-w-0 flex-col items-start *:first:line-clamp-none">
                    <RowTitle item={hold} />
                    <span className="max-w-full truncate text-xs/5 text-muted">
                      <RowAbout hold={hold} />
                    </span>
                    {note}
                  </span>
                </button>
                {end}
              </div>
              {isOpen && <InFull hold={hold} />}
            </li>
          );
        })}
      </ol>
      {items.length > shown && (
        <Button variant="quiet" className="w-full" onPress={() => setShown(shown * 2)}>
          {t('more', { count: items.length - shown })}
        </Button>
      )}
    </div>
  );
}
