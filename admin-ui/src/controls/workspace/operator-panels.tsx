import { Plus } from 'lucide-react';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery, usePolling } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { PauseButton } from '../../runs/pause/pause-button.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useText } from './messages.ts';
import { WorkspaceDialog } from './workspace-dialog.tsx';

const Encryption = graphql(`
  query Encryption {
    encryptionStatus {
      outdatedValues
      requestedAt
    }
  }
`);

const Reencrypt = graphql(`
  mutation Reencrypt {
    reencryptStoredValues {
      requestedAt
    }
  }
`);

function RotationStatus() {
  const t = useText();
  const query = useLiveQuery(Encryption, {}, []);
  usePolling(query, Boolean(query.data?.encryptionStatus.requestedAt));
  return (
    <Loaded query={query}>
      {({ encryptionStatus: { outdatedValues: count, requestedAt } }) => (
        <Notice role="status" tone={requestedAt ? 'info' : count > 0 ? 'warn' : 'good'}>
          {t(requestedAt ? 'moving' : count > 0 ? 'outdated' : 'current', { count })}
        </Notice>
      )}
    </Loaded>
  );
}

export function OperatorPanels() {
  const t = useText();
  const missingRole = useMissingRole('OPERATOR');
  const reencrypt = useAct(Reencrypt);
  return (
    <>
      <Panel
        title={t('platform')}
        description={t('platformDetail')}
        actions={<PauseButton size="small" scope="PLATFORM" />}
      />
      <Panel
        title={t('workspaces')}
        description={t('workspacesDetail')}
        actions={
          <DialogButton name="new-workspace" needs="OPERATOR" icon={Plus} label={t('newWorkspace')}>
            {(onClose) => <WorkspaceDialog onClose={onClose} />}
          </DialogButton>
        }
      />
      <Panel
        title={t('rotation')}
        description={t('rotationDetail')}
        actions={
          <Button
            size="small"
            disabledReason={missingRole}
            isPending={reencrypt.pending}
            onPress={() => reencrypt.run({})}
          >
            {t('reencrypt')}
          </Button>
        }
      >
        {!missingRole && <RotationStatus />}
        <ErrorNotice error={reencrypt.error} />
      </Panel>
    </>
  );
}
