import { graphql } from '../../generated/index.ts';
import type { ApprovalBadgeFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { useText } from './messages.ts';

graphql(`
  fragment ApprovalBadge on HeldAction {
    approval {
      viewerMayApprove
      requirements {
        policyName
        needed
        approvedBy {
          id
        }
      }
    }
  }
`);

/** Tells in a list which holds wait for this person, and which already have some of their approvals. */
export function ApprovalBadge({ hold, otherwise }: { hold: ApprovalBadgeFragment; otherwise: string }) {
  const t = useText();
  const unmet = hold.approval?.requirements.filter(
    ({ policyName, needed, approvedBy }) => policyName && approvedBy.length < needed,
  );
  if (unmet?.length && !hold.approval?.viewerMayApprove) return <Badge>{t('awaitsOthers')}</Badge>;
  const begun = unmet?.find(({ approvedBy }) => approvedBy.length > 0);
  return (
    <Badge tone="warn">
      {begun ? t('shortCount', { given: begun.approvedBy.length, needed: begun.needed }) : otherwise}
    </Badge>
  );
}
