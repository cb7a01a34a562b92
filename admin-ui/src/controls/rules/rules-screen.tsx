import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { CallTrialPanel } from '../../actions/reading/call-trial.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { CapsPanel } from './caps-panel.tsx';
import { GrantsPanel } from './grants-panel.tsx';
import { useText } from './messages.ts';
import { RulesPanel } from './rules-panel.tsx';
import { SettingProblems } from './setting-problems.tsx';

const WorkspaceGrants = graphql(`
  query WorkspaceGrants {
    safetySettings {
      grants {
        allow
        deny
        version
      }
    }
  }
`);

export function RulesScreen() {
  const t = useText();
  return (
    <Page title={t('title')} description={t('intro')}>
      <SettingProblems />
      <RulesPanel />
      <CallTrialPanel />
      <CapsPanel />
      <Loaded query={useLiveQuery(WorkspaceGrants, {}, ['SETTINGS'])}>
        {({ safetySettings }) => <GrantsPanel grants={safetySettings.grants} />}
      </Loaded>
    </Page>
  );
}
