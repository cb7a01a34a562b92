import type { HeldActionState, HeldDetailFragment } from '../../generated/graphql.ts';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useTerms } from '../../terms/messages.ts';
import { useApprovalObstacle } from '../approvals/use-approval-obstacle.ts';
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

/** What keeps this person from approving or editing a waiting action, other than their role. */
export function useApproveOrEditObstacle(action: HeldDetailFragment): { approve?: string; edit?: string } {
  const t = useText();
  const byPolicy = useApprovalObstacle(action);
  if (!action.decryptionProblem || action.payload != null) return byPolicy;
  return { approve: t('undecryptableWaits'), edit: t('undecryptableWaits') };
}
