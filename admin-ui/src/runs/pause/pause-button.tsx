import { Pause, Play } from 'lucide-react';
import type { PauseScope } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { useText } from './messages.ts';
import { usePauseDialog, usePauses } from './pause-state.tsx';
import { useMissingPauseRole } from './use-missing-pause-role.ts';

interface PauseButtonProps {
  scope?: PauseScope;
  scopeId?: string;
  size?: 'small';
}

/** Pause or resume, whichever applies. Either opens its dialog. */
export function PauseButton({ scope, scopeId, size }: PauseButtonProps) {
  const t = useText();
  const open = usePauseDialog();
  const verb = usePauses().find(scope ?? 'WORKSPACE', scopeId) ? 'resume' : 'pause';
  const missingRole = useMissingPauseRole(verb, scope);
  return (
    <Button
      size={size}
      icon={verb === 'pause' ? Pause : Play}
      disabledReason={missingRole}
      onPress={() => open(verb, scope, scopeId)}
    >
      {t(`${verb}.${scope ?? 'WORKSPACE'}`)}
    </Button>
  );
}
