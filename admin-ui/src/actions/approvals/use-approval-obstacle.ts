import type { WhoApprovedFragment } from '../../generated/graphql.ts';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { useText } from './messages.ts';

/** Why the policies keep this person from approving a waiting action, or from editing it. */
export function useApprovalObstacle({ approval, edited }: WhoApprovedFragment): {
  approve?: string;
  edit?: string;
} {
  const t = useText();
  if (!approval) return {};
  const { viewerMayApprove, viewerMayEdit, viewerHasApproved, editsForbiddenBy } = approval;
  const whyNot =
    edited && editsForbiddenBy ? 'editedTooSoon' : viewerHasApproved ? 'yoursCounts' : 'notNamed';
  const whyNoEdit = editsForbiddenBy ? t('noEdits', { name: escapeHidden(editsForbiddenBy) }) : t('notNamed');
  return { approve: viewerMayApprove ? undefined : t(whyNot), edit: viewerMayEdit ? undefined : whyNoEdit };
}
