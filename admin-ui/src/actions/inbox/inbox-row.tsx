import { Link } from '@tanstack/react-router';
import { FilePen, Mail, MessageCircleQuestionMark, SquareTerminal, Wrench } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { graphql } from '../../generated/index.ts';
import type { HeldRowFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useTerms } from '../../terms/messages.ts';
import { ApprovalBadge } from '../approvals/approval-badge.tsx';
import { useText as useBatchText } from './batch/messages.ts';
import { whyAlone, type Selection } from './batch/use-selection.ts';
import { HeldBadge } from './held-badge.tsx';
import { isCode } from './held-headline.tsx';
import { closedAtOf, isHold, type InboxItem } from './inbox-items.ts';
import { useText } from './messages.ts';
import type { InboxRowState } from './use-inbox-rows.ts';
import { rowIdOf } from './use-kept-place.ts';

graphql(`
  fragment HeldRow on HeldAction {
    __typename
    id
    state
    rung
    reason
    staleReason
    heldAt
    expiresAt
    closedAt
    digest
    agentName
    category
    headline {
      kind
      text
      why
      folder
      hasHiddenCharacters
    }
    repeatOf {
      id
    }
    ...ApprovalBadge
  }
`);

const ICONS = { COMMAND: SquareTerminal, FILE: FilePen, MESSAGE: Mail, OTHER: Wrench };

export const addressOf = ({ __typename, id }: InboxItem) =>
  __typename === 'HeldAction' ? { held: id, escalation: undefined } : { held: undefined, escalation: id };

function Status({ item, hasLeft, isPushedOff, outcome }: InboxRowState) {
  const t = useText();
  const term = useTerms();
  if (item.__typename !== 'HeldAction') {
    if (isPushedOff && !item.resolvedAt) return <Badge>{t('pushedOff')}</Badge>;
    return hasLeft || item.resolvedAt ? (
      <Badge>{t('resolved')}</Badge>
    ) : (
      <Badge tone="info">{t('escalation')}</Badge>
    );
  }
  if (hasLeft && outcome && outcome !== item.state) return <HeldBadge state={outcome} />;
  if (hasLeft) return <Badge>{t(isPushedOff ? 'pushedOff' : 'movedOn')}</Badge>;
  if (item.state !== 'WAITING') return <HeldBadge state={item.state} />;
  return item.staleReason ? (
    <Badge tone="danger">{t('stale')}</Badge>
  ) : (
    <ApprovalBadge hold={item} otherwise={term(`rung.${item.rung}`)} />
  );
}

export function RowTitle({ item, hasLeft }: { item: InboxItem; hasLeft?: boolean }) {
  const asCode = isHold(item) && isCode(item.headline);
  return (
    <span
      dir={asCode ? 'ltr' : 'auto'}
      className={`line-clamp-2 leading-5 wrap-anywhere ${asCode ? 'font-mono text-[0.8125rem]' : ''} ${hasLeft ? 'text-muted' : 'font-semibold'}`}
    >
      {escapeHidden(isHold(item) ? item.headline.text : item.summary)}
    </span>
  );
}

/** Who asks, why it waits and where. */
export function RowAbout({ hold: { agentName, state, category, headline } }: { hold: HeldRowFragment }) {
  const term = useTerms();
  const { why, folder } = headline;
  return (
    // Each text is cut at its own end, since English in a right-to-left line would lose its beginning.
    <span className="flex whitespace-pre [&_bdi]:truncate">
      <span className="flex max-w-full shrink-0">
        <Untrusted text={agentName} />
        {' · '}
      </span>
      {state === 'WAITING' && why ? (
        <b className="flex min-w-0 font-medium text-warn">
          <Untrusted text={why} />
        </b>
      ) : (
        <span className="truncate">{term(`category.${category}`)}</span>
      )}
      {folder && (
        <span className="flex flex-1 overflow-hidden">
          {' · '}
          <Untrusted text={folder} />
        </span>
      )}
    </span>
  );
}

/** A tick box, or the reason why there is none, or else an icon for the kind of item. */
function Tick({ row: { item, hasLeft }, selection }: Omit<InboxRowProps, 'isOpen'>) {
  const t = useBatchText();
  const hold = isHold(item) && !hasLeft && selection.isOffered ? item : undefined;
  const why = hold && whyAlone(hold);
  if (why) {
    return (
      <Button
        variant="quiet"
        size="small"
        className="-ms-0.5 w-6 px-0!"
        aria-label={t('cannotTick')}
        disabledReason={t(`cannotTick.${why}`)}
      />
    );
  }
  if (hold && selection.canTick(hold)) {
    return (
      <Checkbox
        aria-label={t('select', { name: escapeHidden(hold.headline.text) })}
        isSelected={selection.has(hold)}
        onChange={(isTicked) => selection.set([hold], isTicked)}
      />
    );
  }
  const Icon = isHold(item) ? ICONS[item.headline.kind] : MessageCircleQuestionMark;
  return <Icon aria-hidden className="size-5 text-edge" />;
}

interface InboxRowProps {
  row: InboxRowState;
  isOpen: boolean;
  selection: Selection;
}

export function InboxRow({ row, isOpen, selection }: InboxRowProps) {
  const { item, hasLeft } = row;
  const time = closedAtOf(item) ?? (isHold(item) ? item.heldAt : item.lastRaisedAt);

  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  return (
    <li
      ref={element}
      className={`flex h-18 items-center border-s-3 border-t border-t-line ${isOpen ? 'border-s-brass bg-sunken' : 'border-s-transparent hover:bg-canvas'}`}
    >
      <Link
        id={rowIdOf(item.id)}
        from="/inbox"
        search={(search) => ({ ...search, dialog: undefined, reason: undefined, ...addressOf(item) })}
        resetScroll={false}
        className="flex h-full min-w-0 flex-1 flex-col justify-center gap-0.5 ps-1.5 pe-3.5 -outline-offset-2"
      >
        <span className="flex items-center justify-between gap-2">
          <RowTitle item={item} hasLeft={hasLeft} />
          <Status {...row} />
        </span>
        <span className="flex justify-between gap-2 text-xs/5 text-muted">
          <span className="truncate">
            {isHold(item) ? <RowAbout hold={item} /> : <Untrusted text={item.agentId ?? ''} />}
          </span>
          <RelativeTime value={time} />
        </span>
      </Link>
      <div className="-order-1 ms-3 w-6 shrink-0">
        <Tick row={row} selection={selection} />
      </div>
    </li>
  );
}
