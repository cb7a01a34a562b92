import { useState } from 'react';
import { graphql } from '../../generated/index.ts';
import type { ItemRowFragment } from '../../generated/graphql.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { visibleJson } from '../../kit/hidden-characters.ts';
import { Notice } from '../../kit/notice.tsx';
import { Code, CodeBlock } from '../../kit/untrusted.tsx';
import { PayloadDiff } from '../../actions/payload/payload-diff.tsx';
import { HiddenWarning } from '../../actions/payload/payload-view.tsx';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useItemText } from './item-messages.ts';

graphql(`
  fragment ItemRow on PinnedItem {
    kind
    key
    status
    digest
    offered
    accepted
  }
`);

const AcceptItems = graphql(`
  mutation AcceptItems($connectionId: ID!, $items: [ItemAcceptanceInput!]!) {
    acceptConnectionItems(connectionId: $connectionId, items: $items) {
      id
    }
  }
`);

const WithdrawItems = graphql(`
  mutation WithdrawItems($connectionId: ID!, $items: [PinnedItemInput!]!) {
    withdrawConnectionItems(connectionId: $connectionId, items: $items) {
      id
    }
  }
`);

export const itemId = ({ kind, key }: ItemRowFragment) => `${kind}:${key}`;

function ItemTitle({ item: { kind, key } }: { item: ItemRowFragment }) {
  const t = useItemText();
  return (
    <>
      <span className="font-semibold">{t(`kind.${kind}`)}</span> {key && <Code text={key} />}
    </>
  );
}

function Definition({ item: { kind, status, offered, accepted } }: { item: ItemRowFragment }) {
  const shown = offered ?? accepted;
  return (
    <>
      <HiddenWarning within={[shown]} />
      {status === 'CHANGED' ? (
        <PayloadDiff before={accepted} after={offered} />
      ) : (
        <CodeBlock text={kind === 'INSTRUCTIONS' ? (shown as { text: string }).text : visibleJson(shown)} />
      )}
    </>
  );
}

export function ReviewItemsDialog({
  connectionId,
  onClose,
  ...given
}: Closable & { connectionId: string; items: ItemRowFragment[] }) {
  const t = useItemText();
  // Held still, so that what is accepted is what was read. The server refuses a digest that has moved on.
  const [shown] = useState(given.items);
  const [left, leave] = useState<ReadonlySet<ItemRowFragment>>(new Set());
  const act = useSave(AcceptItems, onClose);
  const items = shown
    .filter((item) => !left.has(item))
    .map(({ kind, key, digest }) => ({ kind, key, digest: digest! }));
  const toggle = (item: ItemRowFragment, chosen: boolean) =>
    leave(new Set(chosen ? [...left].filter((other) => other !== item) : [...left, item]));
  return (
    <Dialog
      isWide
      title={t('reviewTitle')}
      onClose={onClose}
      submit={{
        label: t('accept', { count: items.length }),
        act,
        onSubmit: () => act.run({ connectionId, items }),
      }}
    >
      <Notice>{t('reviewDetail')}</Notice>
      {shown.length > 1 && (
        <Checkbox isSelected={left.size === 0} onChange={(all) => leave(new Set(all ? [] : shown))}>
          {t('all')}
        </Checkbox>
      )}
      {shown.map((item) => (
        <div key={itemId(item)} className="flex flex-col gap-2 border-t pt-3">
          <Checkbox isSelected={!left.has(item)} onChange={(chosen) => toggle(item, chosen)}>
            <ItemTitle item={item} />
          </Checkbox>
          {item.kind === 'TEMPLATE' && <p className="text-xs text-muted">{t('template')}</p>}
          <Definition item={item} />
        </div>
      ))}
    </Dialog>
  );
}

export function WithdrawItemDialog({
  connectionId,
  item,
  onClose,
}: Closable & { connectionId: string; item: ItemRowFragment }) {
  const t = useItemText();
  const act = useSave(WithdrawItems, onClose);
  const onSubmit = () => act.run({ connectionId, items: [{ kind: item.kind, key: item.key }] });
  return (
    <Dialog isWide title={t('withdraw')} onClose={onClose} submit={{ label: t('withdraw'), act, onSubmit }}>
      <p>{t('withdrawDetail')}</p>
      <p>
        <ItemTitle item={item} />
      </p>
      <Definition item={item} />
    </Dialog>
  );
}
