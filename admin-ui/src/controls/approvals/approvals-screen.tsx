import { useMissingRole } from '../../access/session/viewer.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { WhoMayPause } from '../../runs/pause/use-missing-pause-role.ts';
import { useSave } from '../../shell/dialog-button.tsx';
import { useText } from './messages.ts';
import { PoliciesPanel } from './policies-panel.tsx';

const SetWhoMayPause = graphql(`
  mutation SetWhoMayPause($approversMayPause: Boolean!) {
    updateSafetySettings(approversMayPause: $approversMayPause) {
      approversMayPause
    }
  }
`);

function PausingPanel() {
  const t = useText();
  const missingRole = useMissingRole('OWNER');
  const save = useSave(SetWhoMayPause, () => undefined);
  return (
    <Panel title={t('pausing')} description={t('pausingDetail')}>
      <Loaded query={useLiveQuery(WhoMayPause, {}, ['SETTINGS'])}>
        {({ safetySettings }) => (
          <Checkbox
            isSelected={safetySettings.approversMayPause}
            isDisabled={missingRole !== undefined}
            onChange={(approversMayPause) => save.run({ approversMayPause })}
          >
            {t('approversMayPause')}
          </Checkbox>
        )}
      </Loaded>
      {missingRole && <p className="text-muted">{missingRole}</p>}
      <ErrorNotice error={save.error} />
    </Panel>
  );
}

export function ApprovalsScreen() {
  const t = useText();
  return (
    <Page title={t('title')} description={t('intro')}>
      <PoliciesPanel />
      <PausingPanel />
    </Page>
  );
}
