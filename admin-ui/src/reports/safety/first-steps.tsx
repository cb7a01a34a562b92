import { Link } from '@tanstack/react-router';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { buttonLook } from '../../kit/button.tsx';
import { Notice } from '../../kit/notice.tsx';
import { useText } from './messages.ts';

const HasActions = graphql(`
  query HasActions {
    safetyOverview {
      hasGatedActions
      lastAllowedAt
    }
    decisions: safetyActivity(kinds: [ACTION_APPROVED, ACTION_REJECTED], first: 1) {
      items {
        id
      }
    }
  }
`);

/** Offers the guide until an action has gone ahead or been decided. A refused call is no such progress. */
export function FirstSteps() {
  const t = useText();
  const { data } = useLiveQuery(HasActions, {}, ['HELD_ACTIONS', 'REFUSALS']);
  if (!data || data.safetyOverview.lastAllowedAt || data.decisions.items.length > 0) return null;
  return (
    <Notice
      tone="good"
      title={t(data.safetyOverview.hasGatedActions ? 'unfinished' : 'firstSteps')}
      action={
        <Link to="/start" className={buttonLook({ variant: 'primary' })}>
          {t('getStarted')}
        </Link>
      }
    >
      {t('firstStepsDetail')}
    </Notice>
  );
}
