import { Link } from '@tanstack/react-router';
import { Mail, MessageCircleQuestionMark, SquareTerminal, Wrench } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { graphql } from '../../generated/index.ts';
import { Badge } from '../../kit/badge.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { isCommand, isEmail } from '../payload/shapes.ts';
import { useTerms } from '../../terms/messages.ts';
import { headline } from './headline.ts';
import { HeldBadge } from './held-badge.tsx';
import { useText } from './messages.ts';
import type { InboxItem, InboxRowState } from './use-inbox-rows.ts';

graphql(`
  fragment HeldRow on HeldAction {
    __typename
    id
    state
    rung
    staleReason
    heldAt
    digest
    payload
    ...HeldFacts
  }
`);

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
    <Badge tone="warn">{term(`rung.${item.rung}`)}</Badge>
  );
}

interface InboxRowProps {
  row: InboxRowState;
  isOpen: boolean;
  /** Given when the row can join a batch. */
  tick: { isSelected: boolean; onChange: () => void } | undefined;
}

export function InboxRow({ row, isOpen, tick }: InboxRowProps) {
  const t = useText();
  const term = useTerms();
  const { item, hasLeft } = row;
  const held = item.__typename === 'HeldAction' ? item : undefined;
  const [title, time] =
    item.__typename === 'HeldAction' ? [headline(item), item.heldAt] : [item.summary, item.lastRaisedAt];
  const reason = held?.state === 'WAITING' ? held.findings.find(({ decisive }) => decisive) : undefined;
  const folder = (held?.context?.projectDir ?? held?.context?.cwd)?.split(/[/\\]/).at(-1);
  const Icon = !held
    ? MessageCircleQuestionMark
    : isEmail(held.payload)
      ? Mail
      : isCommand(held.payload)
        ? SquareTerminal
        : Wrench;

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
        from="/inbox"
        search={(search) => ({ view: search.view, after: search.after, ...addressOf(item) })}
        resetScroll={false}
        className="flex h-full min-w-0 flex-1 flex-col justify-center gap-0.5 ps-1.5 pe-3.5 -outline-offset-2"
      >
        <span className="flex items-center justify-between gap-2">
          <span dir="auto" className={`truncate ${hasLeft ? 'text-muted' : 'font-semibold'}`}>
            {escapeHidden(title)}
          </span>
          <Status {...row} />
        </span>
        <span className="flex justify-between gap-2 text-xs/5 text-muted">
          <span className="truncate">
            <Untrusted text={held?.agentName ?? item.agentId ?? ''} />
            {held && ' · '}
            {reason ? (
              <b className="font-medium text-warn">
                <Untrusted text={reason.summary} />
              </b>
            ) : (
              held && term(`category.${held.category}`)
            )}
            {folder && ' · '}
            {folder && <Untrusted text={folder} />}
          </span>
          <RelativeTime value={time} />
        </span>
      </Link>
      <div className="-order-1 ms-3 w-6 shrink-0">
        {tick ? (
          <Checkbox aria-label={t('select', { name: escapeHidden(title) })} {...tick} />
        ) : (
          <Icon aria-hidden className="size-5 text-edge" />
        )}
      </div>
    </li>
  );
}
