import { Undo2 } from 'lucide-react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { HeldOutcomeFragment } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { RelativeTime, useNow } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { usePauses } from '../../runs/pause/pause-state.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { Withdraw } from './decision-dialogs.tsx';
import { STATE_TONES } from './held-badge.tsx';
import { useText } from './messages.ts';
import { useInboxSearch } from './use-inbox-search.ts';

graphql(`
  fragment HeldOutcome on HeldAction {
    id
    agentId
    runId
    state
    decidedBy {
      name
    }
    decidedAt
    settledBy {
      name
    }
    closedAt
    decisionNote
    mayAskAgain
    error
    runsAt
    unclaimed
    awaitingRelease
  }
`);

const Lift = graphql(`
  mutation Lift($id: ID!) {
    liftRejection(id: $id) {
      id
    }
  }
`);

/** What a no means for the agent, and the way to lift it. */
function WhatAgentMayDo({ action: { id, mayAskAgain } }: { action: HeldOutcomeFragment }) {
  const t = useText();
  const missingRole = useMissingRole('APPROVER');
  const lift = useAct(Lift);
  return (
    <>
      <p aria-live="polite">{t(mayAskAgain ? 'mayAskAgain' : 'toldNo')}</p>
      {!mayAskAgain && (
        <Button
          size="small"
          className="mt-2"
          disabledReason={missingRole}
          isPending={lift.pending}
          onPress={() => lift.run({ id })}
        >
          {t('lift')}
        </Button>
      )}
      <ErrorNotice error={lift.error} />
    </>
  );
}

function WhyNotStarted({ action }: { action: HeldOutcomeFragment }) {
  const t = useText();
  const { find } = usePauses();
  const now = useNow(1000);
  const seconds = action.runsAt ? Math.ceil((Date.parse(action.runsAt) - now) / 1000) : 0;
  const runPause = action.runId && find('RUN', action.runId);
  if (find('PLATFORM') ?? find('WORKSPACE') ?? find('AGENT', action.agentId) ?? runPause)
    return <p>{t('waitsForResume')}</p>;
  if (action.awaitingRelease) return <p>{t('waitsItsTurn')}</p>;
  if (seconds > 0) return <p role="timer">{t('startsIn', { seconds })}</p>;
  return action.unclaimed && <p>{t('notPickedUp')}</p>;
}

/** What became of the action, exactly as the server last reported it. */
export function HeldOutcome({ action }: { action: HeldOutcomeFragment }) {
  const t = useText();
  const [, update] = useInboxSearch();
  const missingRole = useMissingRole('APPROVER');
  const withdraw = useAct(Withdraw);
  const { id, state, decidedBy, decidedAt, settledBy, closedAt, decisionNote, error } = action;
  if (state === 'WAITING') return null;

  const next =
    state === 'APPROVED' ? (
      <Button
        size="small"
        icon={Undo2}
        disabledReason={missingRole}
        isPending={withdraw.pending}
        onPress={() => withdraw.run({ id })}
      >
        {t('withdraw')}
      </Button>
    ) : (
      state === 'UNKNOWN' && (
        <Button size="small" disabledReason={missingRole} onPress={() => update({ dialog: 'settle' })}>
          {t('settle')}
        </Button>
      )
    );
  return (
    <>
      <Notice tone={STATE_TONES[state]} title={t(`outcome.${state}`)} action={next}>
        {decidedBy && decidedAt && (
          <p>
            {t('decidedBy', {
              name: <Untrusted text={decidedBy.name} />,
              when: <RelativeTime value={decidedAt} />,
            })}
          </p>
        )}
        {settledBy && closedAt && (
          <p>
            {t('settledBy', {
              name: <Untrusted text={settledBy.name} />,
              when: <RelativeTime value={closedAt} />,
            })}
          </p>
        )}
        {decisionNote && (
          <p>
            <q>
              <Untrusted text={decisionNote} />
            </q>
          </p>
        )}
        {error && (
          <p>
            <Untrusted text={error} />
          </p>
        )}
        {state === 'APPROVED' && <WhyNotStarted action={action} />}
        {state === 'APPROVED' && <p className="text-xs/5">{t('undoTells')}</p>}
        {(state === 'REJECTED' || state === 'WITHDRAWN') && <WhatAgentMayDo action={action} />}
        {state === 'UNKNOWN' && <p>{t('unknownDetail')}</p>}
      </Notice>
      <ErrorNotice error={withdraw.error} />
    </>
  );
}
