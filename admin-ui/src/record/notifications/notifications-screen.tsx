import { useLiveQuery } from '../../api/use-live-query.ts';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useViewer } from '../../access/session/viewer.ts';
import { ChannelTest } from './channel-test.tsx';
import { useText } from './messages.ts';
import { RecentNotifications } from './notification-list.tsx';
import { Preferences } from './preferences.tsx';
import { NotificationSettings, type Settings } from './settings.ts';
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
      <ChannelTest channel="EMAIL" problem={settings.emailProblem} />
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
            {({ safetyNotificationSettings: settings }) => (
              <>
                <Panel title={t('preferences')} description={t('preferencesHint')}>
                  <Preferences settings={settings} />
                </Panel>
                <Panel title={t('channel.EMAIL')}>
                  <Email settings={settings} />
                </Panel>
                <Panel title={t('webhook')}>
                  <Webhook settings={settings} />
                </Panel>
              </>
            )}
          </Loaded>
        </div>
      </div>
    </Page>
  );
}
