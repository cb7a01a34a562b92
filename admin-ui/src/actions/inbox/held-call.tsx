import type { HeldDetailFragment } from '../../generated/graphql.ts';
import { PayloadBody, PayloadView } from '../payload/payload-view.tsx';
import { PartList } from '../reading/part-list.tsx';
import { decisiveSpans } from '../reading/parts.ts';
import { useText } from './messages.ts';

interface HeldCallProps {
  action: Pick<HeldDetailFragment, 'state' | 'payload' | 'findings'>;
  /** Leaves out the heading and the switch to JSON. */
  isBrief?: boolean;
}

/** What will run, and what each part of it does. */
export function HeldCall({ action: { state, payload, findings }, isBrief }: HeldCallProps) {
  const t = useText();
  // Findings follow today's settings, so they cannot say why an action waited in the past.
  const isWaiting = state === 'WAITING';
  const Payload = isBrief ? PayloadBody : PayloadView;
  return (
    <>
      <Payload payload={payload} marked={isWaiting ? decisiveSpans(findings, 'command') : []} />
      <PartList findings={findings} mark={isWaiting ? t('whyPart') : undefined} />
    </>
  );
}
