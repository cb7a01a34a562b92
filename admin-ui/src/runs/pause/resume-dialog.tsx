import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { toast } from '../../kit/toast.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useText } from './messages.ts';
import { PauseNote } from './pause-note.tsx';
import { usePauses } from './pause-state.tsx';
import { PauseTarget, type PauseTargetProps } from './pause-target.tsx';

export const ResumePlatform = graphql(`
  mutation ResumePlatform {
    resumePlatform {
      paused
    }
  }
`);
const ResumeWorkspace = graphql(`
  mutation ResumeWorkspace {
    resumeWorkspace {
      paused
    }
  }
`);
const ResumeOne = graphql(`
  mutation ResumeOne($scope: PauseScope!, $id: ID!) {
    resumeScope(scope: $scope, id: $id) {
      paused
    }
  }
`);

export function ResumeDialog({ scope, scopeId, onClose }: PauseTargetProps & { onClose: () => void }) {
  const t = useText();
  const missingRole = useMissingRole(scope === 'PLATFORM' ? 'OPERATOR' : 'OWNER');
  const { query, find } = usePauses();
  const pause = find(scope, scopeId);

  function done({ paused }: { paused: boolean }) {
    toast(t(paused ? 'pausedAgain' : 'resumed'));
    onClose();
  }
  const platform = useAct(ResumePlatform, (data) => done(data.resumePlatform));
  const workspace = useAct(ResumeWorkspace, (data) => done(data.resumeWorkspace));
  const one = useAct(ResumeOne, (data) => done(data.resumeScope));
  const whole = scope === 'PLATFORM' ? platform : scope === 'WORKSPACE' ? workspace : undefined;

  return (
    <Dialog
      title={t(`resume.${scope}`)}
      onClose={onClose}
      submit={{
        label: t('resume'),
        act: whole ?? one,
        onSubmit: () => (whole ? whole.run({}) : one.run({ scope, id: scopeId ?? '' })),
        isDisabled: !pause,
        disabledReason:
          missingRole ?? (pause ? undefined : query.error ? t('unreadable') : query.data && t('notPaused')),
      }}
    >
      <PauseTarget scope={scope} scopeId={scopeId} />
      {pause && (
        <p className="rounded-lg bg-sunken px-3.5 py-2.5">
          <PauseNote pause={pause} />
        </p>
      )}
      <p>{t('resumeDetail')}</p>
    </Dialog>
  );
}
