import { useLiveQuery } from '../../api/use-live-query.ts';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useViewer } from '../../access/session/viewer.ts';
import { OwnChannelTest } from './channel-test.tsx';
import { useText } from './messages.ts';
import { RecentNotifications } from './notification-list.tsx';
import { Preferences } from './preferences.tsx';
import { Push } from './push.tsx';
import { NotificationSettings, type Settings } from './settings.ts';
import { SharedChannel } from './shared-channel.tsx';
import { Webhook } from './webhook.tsx';

function Email({ settings }: { settings: Settings }) {
  const t = useText();
  const { email } = useViewer();
  if (!settings.emailAvailable)
    return (
      <Notice>{t('noEmail', { variables: <Code text="HANDRAIL_SMTP_URL, HANDRAIL_SMTP_FROM" /> })}</Notice>
    );
  return (
    <>
      <p className="text-muted">{t('emailTo', { email: <Untrusted text={email} /> })}</p>
      <OwnChannelTest channel="EMAIL" settings={settings} problem={settings.emailProblem} />
    </>
  );
}

export function NotificationsScreen() {
  const t = useText();
  const query = useLiveQuery(NotificationSettings, {}, ['NOTIFICATIONS', 'ACCESS']);
  return (
    <Page title={t('title')} description={t('intro')}>
      <div className="grid items-start gap-5 xl:grid-cols-2">
        <RecentNotifications />
        <div className="flex min-w-0 flex-col gap-5">
          <Loaded query={query}>
            {({ safetyNotificationSettings: settings, safetySharedChannel }) => (
              <>
                <Panel title={t('push')} description={t('pushHint')}>
                  <Push settings={settings} />
                </Panel>
                <Panel title={t('preferences')} description={t('preferencesHint')}>
                  <Preferences settings={settings} />
                </Panel>
                <Panel title={t('channel.EMAIL')}>
                  <Email settings={settings} />
                </Panel>
                <Panel title={t('webhook')}>
                  <Webhook settings={settings} />
                </Panel>
                <Panel title={t('shared')} description={t('sharedHint')}>
                  <SharedChannel
                    channel={safetySharedChannel}
                    allKinds={settings.preferences.map(({ kind }) => kind)}
                  />
                </Panel>
              </>
            )}
          </Loaded>
        </div>
      </div>
    </Page>
  );
}
