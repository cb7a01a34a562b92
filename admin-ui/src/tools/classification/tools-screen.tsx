import { ConnectionPage } from '../connections/connection-page.tsx';
import { ConnectionsPanel } from '../connections/connections-panel.tsx';
import { Page } from '../../kit/page.tsx';
import { ManifestsPanel } from '../manifests/manifests-panel.tsx';
import { ExpiredSignInNotice } from '../sign-in/sign-in-status.tsx';
import { ClassificationsPanel } from './classifications-panel.tsx';
import { useText } from './messages.ts';
import { toolsRoute } from './route.ts';

export function ToolsScreen() {
  const t = useText();
  const { connection, signIn } = toolsRoute.useSearch();
  if (connection) return <ConnectionPage key={connection} id={connection} />;
  return (
    <Page title={t('title')} description={t('intro')}>
      {signIn && <ExpiredSignInNotice />}
      <ConnectionsPanel />
      <ClassificationsPanel />
      <ManifestsPanel />
    </Page>
  );
}
