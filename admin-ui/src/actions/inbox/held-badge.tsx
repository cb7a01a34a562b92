import type { HeldActionState } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import type { Tone } from '../../kit/tone.ts';
import { useTerms } from '../../terms/messages.ts';

export const STATE_TONES: Record<HeldActionState, Tone> = {
  WAITING: 'warn',
  APPROVED: 'info',
  EXECUTING: 'info',
  EXECUTED: 'good',
  FAILED: 'danger',
  UNKNOWN: 'danger',
  REJECTED: 'neutral',
  WITHDRAWN: 'neutral',
  EXPIRED: 'neutral',
  DISCARDED: 'neutral',
  UNREPORTED: 'neutral',
};

export function HeldBadge({ state }: { state: HeldActionState }) {
  return <Badge tone={STATE_TONES[state]}>{useTerms()(`state.${state}`)}</Badge>;
}
