import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import type { SafetyNotificationChannel as Channel } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { useText } from './messages.ts';
import type { Settings } from './settings.ts';

const SetChannels = graphql(`
  mutation SetChannels(
    $kind: SafetyNotificationKind!
    $channels: [SafetyNotificationChannel!]!
    $version: String
  ) {
    setSafetyNotificationChannels(kind: $kind, channels: $channels, expectedVersion: $version) {
      preferences {
        kind
        channels
        version
      }
    }
  }
`);

const CHANNELS = ['IN_APP', 'PUSH', 'EMAIL', 'WEBHOOK'] as const;

export function Preferences({ settings }: { settings: Settings }) {
  const t = useText();
  // Until the refetch arrives, a second tick must build on the first one's answer.
  const [saved, setSaved] = useState<{ over: Settings; preferences: Settings['preferences'] }>();
  const act = useAct(SetChannels, (data) =>
    setSaved({ over: settings, ...data.setSafetyNotificationChannels }),
  );
  const { preferences } = saved?.over === settings ? saved : settings;
  const usable = {
    IN_APP: true,
    PUSH: settings.pushDevices.length > 0,
    EMAIL: settings.emailAvailable,
    WEBHOOK: Boolean(settings.webhookFormat),
  };
  const toggle = (channels: Channel[], channel: Channel) =>
    CHANNELS.filter((each) => channels.includes(each) !== (each === channel));

  return (
    <>
      <ErrorNotice error={act.error} />
      <table aria-label={t('preferences')} className="w-full">
        <thead className="text-xs text-muted">
          <tr>
            <th scope="col" className="pb-2 text-start font-semibold">
              {t('event')}
            </th>
            {CHANNELS.map((channel) => (
              <th key={channel} scope="col" className="w-10 px-1 pb-2 font-semibold sm:w-16">
                {t(`channel.${channel}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {preferences.map(({ kind, channels, version }) => (
            <tr key={kind} className="border-t">
              <th scope="row" className="py-2 text-start font-normal">
                {t(`kind.${kind}`)}
              </th>
              {CHANNELS.map((channel) => (
                <td key={channel}>
                  <div className="flex justify-center">
                    <Checkbox
                      aria-label={`${t(`kind.${kind}`)}: ${t(`channel.${channel}`)}`}
                      isSelected={usable[channel] && channels.includes(channel)}
                      isDisabled={!usable[channel]}
                      isReadOnly={act.pending}
                      onChange={() => act.run({ kind, channels: toggle(channels, channel), version })}
                    />
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
