import { Plus } from 'lucide-react';
import { useState } from 'react';
import { FormattedList } from 'react-intl';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useAct } from '../../api/use-act.ts';
import type { SafetyNotificationKind as Kind } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { DialogButton, RemoveButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { AddressDialog } from './address-dialog.tsx';
import { ChannelTest, useTestOutcome } from './channel-test.tsx';
import { useText } from './messages.ts';
import type { SharedChannel as Channel } from './settings.ts';

const SaveSharedChannel = graphql(`
  mutation SaveSharedChannel(
    $input: SafetyNotificationWebhookInput!
    $withSecret: Boolean!
    $version: String
  ) {
    setSafetySharedChannel(input: $input, expectedVersion: $version) {
      format
    }
    issued: issueSafetySharedChannelSecret @include(if: $withSecret) {
      secret
    }
  }
`);

const ConfigureSharedChannel = graphql(`
  mutation ConfigureSharedChannel(
    $kinds: [SafetyNotificationKind!]
    $includesHeadlines: Boolean
    $version: String
  ) {
    configureSafetySharedChannel(
      kinds: $kinds
      includesHeadlines: $includesHeadlines
      expectedVersion: $version
    ) {
      savedAt
    }
  }
`);

const RemoveSharedChannel = graphql(`
  mutation RemoveSharedChannel {
    removeSafetySharedChannel
  }
`);

const TestSharedChannel = graphql(`
  mutation TestSharedChannel {
    sendSafetySharedChannelTest {
      delivered
    }
  }
`);

function ChoicesDialog({ channel, allKinds, onClose }: Closable & { channel: Channel; allKinds: Kind[] }) {
  const t = useText();
  const [kinds, setKinds] = useState(channel.kinds);
  const [includesHeadlines, setIncludesHeadlines] = useState(channel.includesHeadlines);
  const [version] = useState(channel.version);
  const act = useSave(ConfigureSharedChannel, onClose);
  return (
    <Dialog
      title={t('sharedChoices')}
      onClose={onClose}
      submit={{ label: t('save'), act, onSubmit: () => act.run({ kinds, includesHeadlines, version }) }}
    >
      <div role="group" aria-label={t('events')} className="flex flex-col gap-2">
        {allKinds.map((kind) => (
          <Checkbox
            key={kind}
            isSelected={kinds.includes(kind)}
            onChange={(isOn) => setKinds(isOn ? [...kinds, kind] : kinds.filter((other) => other !== kind))}
          >
            {t(`kind.${kind}`)}
          </Checkbox>
        ))}
      </div>
      <div className="flex flex-col gap-1 border-t pt-4">
        <Checkbox isSelected={includesHeadlines} onChange={setIncludesHeadlines}>
          {t('includeHeadlines')}
        </Checkbox>
        <p className="text-muted">{t('headlinesHint')}</p>
      </div>
    </Dialog>
  );
}

function Saved({ channel, allKinds }: { channel: Channel; allKinds: Kind[] }) {
  const t = useText();
  const tell = useTestOutcome();
  const test = useAct(TestSharedChannel, (data) => tell(data.sendSafetySharedChannelTest));
  const { format, savedAt, kinds, includesHeadlines, problem } = channel;
  const events =
    kinds.length === allKinds.length
      ? t('allEvents')
      : kinds.length > 0 && <FormattedList type="unit" value={kinds.map((kind) => t(`kind.${kind}`))} />;
  return (
    <>
      <Facts
        facts={[
          [t('format'), t(`format.${format}`)],
          [t('events'), events],
          [t('headlines'), t(includesHeadlines ? 'included' : 'leftOut')],
          [t('savedAt'), <RelativeTime value={savedAt} />],
        ]}
      />
      <ChannelTest
        problem={problem}
        isSilent={kinds.length === 0}
        act={test}
        onSend={() => test.run({})}
        disabledReason={useMissingRole('OWNER')}
      >
        <DialogButton name="shared-choices" label={t('choose')}>
          {(onClose) => <ChoicesDialog channel={channel} allKinds={allKinds} onClose={onClose} />}
        </DialogButton>
        <RemoveButton
          name="remove-shared-channel"
          subject={t('shared')}
          consequence={t('removal')}
          mutation={RemoveSharedChannel}
          variables={{}}
        />
      </ChannelTest>
    </>
  );
}

export function SharedChannel({ channel, allKinds }: { channel: Channel | null; allKinds: Kind[] }) {
  const t = useText();
  return (
    <>
      {channel && <Saved channel={channel} allKinds={allKinds} />}
      {/* One button for both cases, so that its dialog stays open to show a new channel's secret. */}
      <div>
        <DialogButton
          name="shared-channel"
          label={t(channel ? 'replaceAddress' : 'addShared')}
          icon={channel ? undefined : Plus}
        >
          {(onClose) => (
            <AddressDialog
              title={t('shared')}
              initial={channel?.format}
              version={channel?.version ?? ''}
              mutation={SaveSharedChannel}
              onClose={onClose}
            />
          )}
        </DialogButton>
      </div>
    </>
  );
}
