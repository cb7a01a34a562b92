import type { PauseScope } from '../../generated/graphql.ts';
import { Notice } from '../../kit/notice.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { PauseNote } from './pause-note.tsx';
import { usePauses } from './pause-state.tsx';

/** Who paused one agent, mission or run, and why. Draws nothing while it is not paused. */
export function ScopePauseNotice({ scope, scopeId }: { scope: PauseScope; scopeId: string }) {
  const t = useText();
  const term = useTerms();
  const pause = usePauses().find(scope, scopeId);
  return (
    pause && (
      <Notice tone="warn" role="status" title={t('scopePaused', { scope: term(`scope.${scope}`) })}>
        <PauseNote pause={pause} />
      </Notice>
    )
  );
}
