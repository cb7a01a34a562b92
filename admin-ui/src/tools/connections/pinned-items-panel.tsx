import { useState } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { ItemRowFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Pager } from '../../kit/pager.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { itemId, ReviewItemsDialog, WithdrawItemDialog } from './item-dialogs.tsx';
import { useItemText } from './item-messages.ts';
import { useText } from './messages.ts';
import { TONES } from './pinned-tools-panel.tsx';
import { needsReview } from './review-dialog.tsx';

const ConnectionItems = graphql(`
  query ConnectionItems {
    toolConnections {
      id
      itemListing {
        error
      }
      pinnedItems {
        ...ItemRow
      }
    }
  }
`);

const PAGE = 25;

/** What has changed comes first, and resources, of which there may be hundreds, come last. */
const rank = ({ status, kind }: ItemRowFragment) => (status === 'CHANGED' ? -1 : Number(kind === 'RESOURCE'));

/** Shown only for a server that offers more than tools. */
export function PinnedItemsPanel({ connectionId }: { connectionId: string }) {
  const t = useItemText();
  const shared = useText();
  const [after, setAfter] = useState<string>();
  const query = useLiveQuery(ConnectionItems, {}, ['SETTINGS']);
  const connection = query.data?.toolConnections.find(({ id }) => id === connectionId);
  const items = (connection?.pinnedItems ?? []).toSorted((a, b) => rank(a) - rank(b));
  const problem = connection?.itemListing?.error;
  if (items.length === 0 && !problem) return <ErrorNotice error={query.error} />;
  const waiting = items.filter(needsReview);
  const start = Number(after) < items.length ? Number(after) : 0;
  const nameOf = ({ kind, key }: ItemRowFragment) => key || t(`kind.${kind}`);
  return (
    <Panel
      title={t('title')}
      description={t('detail')}
      actions={
        waiting.length > 1 && (
          <DialogButton name="review-items" label={t('reviewAll', { count: waiting.length })}>
            {(onClose) => <ReviewItemsDialog connectionId={connectionId} items={waiting} onClose={onClose} />}
          </DialogButton>
        )
      }
    >
      {problem && (
        <Notice tone="warn" title={t('incomplete')}>
          <Untrusted text={problem} />
        </Notice>
      )}
      {items.length > 0 && (
        <Table
          label={t('title')}
          rows={items.slice(start, start + PAGE)}
          rowKey={itemId}
          columns={[
            { header: t('name'), cell: (item) => (item.key ? <Code text={item.key} /> : nameOf(item)) },
            { header: shared('kind'), cell: ({ kind }) => t(`kind.${kind}`) },
            {
              header: shared('status'),
              cell: ({ status }) => <Badge tone={TONES[status]}>{shared(`status.${status}`)}</Badge>,
            },
          ]}
          actions={(item) => (
            <>
              {needsReview(item) && (
                <DialogButton name={`review ${itemId(item)}`} label={shared('review')} subject={nameOf(item)}>
                  {(onClose) => (
                    <ReviewItemsDialog connectionId={connectionId} items={[item]} onClose={onClose} />
                  )}
                </DialogButton>
              )}
              {item.status !== 'NEW' && (
                <DialogButton
                  name={`withdraw ${itemId(item)}`}
                  label={t('withdraw')}
                  subject={nameOf(item)}
                  variant="quiet"
                >
                  {(onClose) => (
                    <WithdrawItemDialog connectionId={connectionId} item={item} onClose={onClose} />
                  )}
                </DialogButton>
              )}
            </>
          )}
        />
      )}
      <Pager
        after={start > 0 ? after : undefined}
        nextCursor={start + PAGE < items.length ? String(start + PAGE) : null}
        onChange={setAfter}
      />
    </Panel>
  );
}
