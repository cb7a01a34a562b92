import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { toast } from '../../kit/toast.tsx';
import { useMissingPauseRole } from './use-missing-pause-role.ts';
import { AgentSelect } from '../../terms/agent-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { MissionPicker, UnknownMissionNotice } from './mission-picker.tsx';
import { PauseEffects } from './pause-effects.tsx';
import { isNarrow, NARROW_SCOPES, usePauses } from './pause-state.tsx';
import { PauseTarget, type PauseTargetProps } from './pause-target.tsx';

export const StopPlatform = graphql(`
  mutation StopPlatform($reason: String) {
    stopPlatform(reason: $reason) {
      paused
    }
  }
`);
const PauseWorkspace = graphql(`
  mutation PauseWorkspace($reason: String) {
    pauseWorkspace(reason: $reason) {
      paused
    }
  }
`);
const PauseOne = graphql(`
  mutation PauseOne($scope: PauseScope!, $id: ID!, $reason: String) {
    pauseScope(scope: $scope, id: $id, reason: $reason) {
      paused
      unstored
      warning
    }
  }
`);

export function PauseDialog({
  onClose,
  ...given
}: PauseTargetProps & { reason: string | undefined; onClose: () => void }) {
  const t = useText();
  const term = useTerms();
  const [scope, setScope] = useState(given.scope);
  const [id, setId] = useState(given.scopeId ?? '');
  const [reason, setReason] = useState(given.reason ?? '');
  const missingRole = useMissingPauseRole('pause', scope);
  const standing = usePauses().find(scope, id.trim());

  const platform = useAct(StopPlatform, onClose);
  const workspace = useAct(PauseWorkspace, onClose);
  const one = useAct(PauseOne, ({ pauseScope }) => {
    if (pauseScope.warning) toast(t(pauseScope.unstored ? 'unstored' : 'noRunHasIt'));
    onClose();
  });
  const act = scope === 'PLATFORM' ? platform : scope === 'WORKSPACE' ? workspace : one;
  const variables = { scope, id: id.trim(), reason: reason.trim() || null };

  return (
    <Dialog
      isWide
      title={t(`pause.${scope}`)}
      onClose={onClose}
      submit={{
        label: t(`pause.${scope}`),
        variant: 'danger',
        isUrgent: true,
        act,
        onSubmit: () => act.run(variables),
        isDisabled: isNarrow(scope) && variables.id === '',
        disabledReason: missingRole ?? (standing && t('alreadyPaused')),
      }}
    >
      {isNarrow(scope) && !given.scopeId ? (
        <div className="grid gap-3 sm:grid-cols-2">
          <Select
            label={t('scopeField')}
            options={NARROW_SCOPES.map((value) => ({ value, label: term(`scope.${value}`) }))}
            value={scope}
            onChange={(chosen) => {
              setScope(chosen);
              setId('');
            }}
          />
          {scope === 'AGENT' && (
            <AgentSelect
              label={term('scope.AGENT')}
              noneLabel={t('choose')}
              value={id || undefined}
              onChange={(chosen) => setId(chosen ?? '')}
            />
          )}
          {scope === 'MISSION' && <MissionPicker value={id} onChange={setId} />}
          {scope === 'RUN' && (
            <TextField label={t('idField')} value={id} onChange={setId} isCode isRequired />
          )}
        </div>
      ) : (
        <PauseTarget scope={scope} scopeId={id} />
      )}
      {scope === 'MISSION' && variables.id && <UnknownMissionNotice id={variables.id} />}
      <PauseEffects />
      {(scope === 'RUN' || scope === 'MISSION') && <Notice tone="warn">{t('trustNote')}</Notice>}
      <TextField
        label={t('reasonField')}
        description={t('reasonHint')}
        value={reason}
        onChange={setReason}
        maxLength={500}
      />
    </Dialog>
  );
}
