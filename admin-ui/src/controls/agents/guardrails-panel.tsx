import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useText } from './messages.ts';

const SetGuardrails = graphql(`
  mutation SetGuardrails($agentId: ID!, $requireApproval: Boolean!) {
    setAgentGuardrails(agentId: $agentId, requireApproval: $requireApproval) {
      id
    }
  }
`);

function ReleaseDialog({ agentId, onClose }: Closable & { agentId: string }) {
  const t = useText();
  const act = useSave(SetGuardrails, onClose);
  return (
    <Dialog
      title={t('release')}
      onClose={onClose}
      submit={{ label: t('release'), act, onSubmit: () => act.run({ agentId, requireApproval: false }) }}
    >
      <p>{t('releaseDetail')}</p>
    </Dialog>
  );
}

/** As on the ladder, tightening is immediate and loosening asks first. */
export function GuardrailsPanel({ agentId, isOn }: { agentId: string; isOn: boolean }) {
  const t = useText();
  const missingRole = useMissingRole('OWNER');
  const act = useAct(SetGuardrails);
  return (
    <Panel
      title={t('guardrails')}
      description={<span role="status">{t(isOn ? 'guardrailsOn' : 'guardrailsOff')}</span>}
      actions={
        isOn ? (
          <DialogButton name="release" label={t('release')}>
            {(onClose) => <ReleaseDialog agentId={agentId} onClose={onClose} />}
          </DialogButton>
        ) : (
          <Button
            size="small"
            disabledReason={missingRole}
            isPending={act.pending}
            onPress={() => act.run({ agentId, requireApproval: true })}
          >
            {t('require')}
          </Button>
        )
      }
    >
      <ErrorNotice error={act.error} />
    </Panel>
  );
}
