import { useSearch } from '@tanstack/react-router';
import { CancelDialog } from './cancel-dialog.tsx';
import { PauseDialog } from './pause-dialog.tsx';
import { usePauseDialog } from './pause-state.tsx';
import { ResumeDialog } from './resume-dialog.tsx';

/** Whichever dialog the address asks for. It is part of the first load, so a pause never waits for a download. */
export function PauseDialogs() {
  const { control, scope = 'WORKSPACE', scopeId, reason } = useSearch({ from: '/shell' });
  const open = usePauseDialog();
  const props = { scope, scopeId, onClose: () => open() };
  if (control === 'pause') return <PauseDialog {...props} reason={reason} />;
  if (control === 'resume') return <ResumeDialog {...props} />;
  return control && <CancelDialog onClose={props.onClose} />;
}
