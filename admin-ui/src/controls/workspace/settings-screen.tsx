import { Page } from '../../kit/page.tsx';
import { ProposalsPanel } from '../settings-file/proposals-panel.tsx';
import { KeepingPanel } from '../../record/history/keeping-panel.tsx';
import { useText } from './messages.ts';
import { OperatorPanels } from './operator-panels.tsx';
import { WorkspacePanel } from './workspace-panel.tsx';

export function SettingsScreen() {
  const t = useText();
  return (
    <Page title={t('title')} description={t('intro')}>
      <WorkspacePanel />
      <ProposalsPanel />
      <KeepingPanel />
      <OperatorPanels />
    </Page>
  );
}
