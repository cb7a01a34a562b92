import type { SettingsProposalState } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { useText } from './messages.ts';

export const STATE_TONES = { OPEN: 'info', STALE: 'warn', APPLIED: 'good', REJECTED: 'neutral' } as const;

export function StateBadge({ state }: { state: SettingsProposalState }) {
  return <Badge tone={STATE_TONES[state]}>{useText()(`state.${state}`)}</Badge>;
}
