import { graphql } from '../generated/index.ts';
import type { GatedRunState, RunRowFragment } from '../generated/graphql.ts';
import { Badge } from '../kit/badge.tsx';
import type { Tone } from '../kit/tone.ts';
import { usePauses } from './pause/pause-state.tsx';
import { useTerms } from '../terms/messages.ts';
import { useText } from './messages.ts';

graphql(`
  fragment RunRow on GatedRun {
    id
    title
    isSession
    agentId
    missionId
    state
    startedAt
    lastSeenAt
    endedAt
  }
`);

const TONES: Record<GatedRunState, Tone> = {
  RUNNING: 'good',
  PARKED: 'warn',
  FINISHED: 'neutral',
  CANCELLED: 'neutral',
  IDLE: 'neutral',
  LOST: 'danger',
};

/** A finished session can be resumed at its terminal, so a pause still matters to it. */
export const mayAskAgain = ({ endedAt, isSession, state }: RunRowFragment): boolean =>
  !endedAt || (isSession && state === 'FINISHED');

export function RunBadge({ run }: { run: RunRowFragment }) {
  const { id, missionId, state } = run;
  const t = useText();
  const term = useTerms();
  const { find } = usePauses();
  const isPaused = mayAskAgain(run) && (find('RUN', id) ?? (missionId && find('MISSION', missionId)));
  return (
    <span className="flex flex-wrap gap-1">
      <Badge tone={TONES[state]}>{term(`run.${state}`)}</Badge>
      {isPaused && <Badge tone="warn">{t('paused')}</Badge>}
    </span>
  );
}
