import { Inbox } from 'lucide-react';
import { useState } from 'react';
import type { HeldRowFragment } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Empty } from '../../kit/loaded.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { BatchDialog } from './batch-dialog.tsx';
import { addressOf, InboxRow } from './inbox-row.tsx';
import { useText } from './messages.ts';
import { useShortcuts } from './shortcuts.tsx';
import { useInboxRows, type InboxItem } from './use-inbox-rows.ts';
import { useInboxSearch } from './use-inbox-search.ts';

// A draft must be read in full and a stale action confirmed, so neither can join a batch.
const isBatchable = (item: InboxItem): item is HeldRowFragment =>
  item.__typename === 'HeldAction' && item.state === 'WAITING' && item.rung === 'ASK' && !item.staleReason;

export function InboxList({ items, pageEnd }: { items: readonly InboxItem[]; pageEnd: string | undefined }) {
  const t = useText();
  const [{ view = 'waiting', held, escalation }, update] = useInboxSearch();
  const canDecide = !useMissingRole('APPROVER');
  const { rows, newCount, leftCount, setPointedAt, catchUp } = useInboxRows(items, pageEnd);
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  const [batch, setBatch] = useState<HeldRowFragment[]>();

  const batchable = rows.flatMap(({ item, hasLeft }) =>
    canDecide && !hasLeft && isBatchable(item) ? [item] : [],
  );
  const ticked = batchable.filter(({ id }) => tickedIds.includes(id));
  const toggle = (id: string) =>
    setTickedIds(tickedIds.includes(id) ? tickedIds.filter((other) => other !== id) : [...tickedIds, id]);

  const openId = held ?? escalation;
  function step(by: number) {
    const next = rows[rows.findIndex(({ item }) => item.id === openId) + by];
    if (next) update(addressOf(next.item));
  }
  useShortcuts({ j: () => step(1), k: () => step(-1), x: () => held && toggle(held) });

  if (rows.length === 0)
    return (
      <div className="border-t">
        <Empty icon={Inbox} title={t(`empty.${view}`)}>
          {t('emptyDetail')}
        </Empty>
      </div>
    );
  return (
    <div onPointerEnter={() => setPointedAt(true)} onPointerLeave={() => setPointedAt(false)}>
      <div className="flex h-12 items-center gap-1 border-t ps-[0.9375rem] pe-2 whitespace-nowrap">
        <div className="me-auto text-muted">
          <Checkbox
            aria-label={t('selectAll')}
            isDisabled={batchable.length === 0}
            isSelected={ticked.length > 0 && ticked.length === batchable.length}
            onChange={(all) => setTickedIds(all ? batchable.map(({ id }) => id) : [])}
          >
            {ticked.length === 0 && t('selectAll')}
          </Checkbox>
        </div>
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
        {ticked.length > 0 && (
          <Button size="small" variant="primary" onPress={() => setBatch(ticked)}>
            {t('batch', { count: ticked.length })}
          </Button>
        )}
      </div>
      <ul aria-label={t('list')} className="relative lg:max-h-[calc(100dvh-17rem)] lg:overflow-y-auto">
        {rows.map((row) => {
          const { id } = row.item;
          const tick = batchable.some((item) => item.id === id)
            ? { isSelected: tickedIds.includes(id), onChange: () => toggle(id) }
            : undefined;
          return <InboxRow key={id} row={row} isOpen={id === openId} tick={tick} />;
        })}
      </ul>
      {batch && <BatchDialog actions={batch} onClose={() => setBatch(undefined)} />}
    </div>
  );
}
