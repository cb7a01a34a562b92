import type { HeldActionState, HeldDetailFragment } from '../../generated/graphql.ts';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

export interface DecisionDialogProps {
  action: HeldDetailFragment;
  onClose: () => void;
}

/** Why this person cannot make a decision that needs the action to be in `needed`. */
export function useObstacle({ state }: HeldDetailFragment, needed: HeldActionState): string | undefined {
  const t = useText();
  const term = useTerms();
  return (
    useMissingRole('APPROVER') ??
    (state === needed ? undefined : t('wrongState', { state: term(`state.${state}`) }))
  );
}
