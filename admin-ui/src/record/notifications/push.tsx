import { BellRing } from 'lucide-react';
import { useEffect, useState } from 'react';
import { graphql } from '../../generated/index.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { RemoveButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { OwnChannelTest } from './channel-test.tsx';
import { useText } from './messages.ts';
import type { Settings } from './settings.ts';
import { canPush, currentDeviceId, subscribe } from './this-browser.ts';

const AddPushDevice = graphql(`
  mutation AddPushDevice($input: SafetyPushDeviceInput!) {
    addSafetyPushDevice(input: $input) {
      pushProblem
    }
  }
`);

const RemovePushDevice = graphql(`
  mutation RemovePushDevice($id: ID!) {
    removeSafetyPushDevice(id: $id) {
      pushProblem
    }
  }
`);

function TurnOnDialog({ pushKey, onClose }: Closable & { pushKey: string }) {
  const t = useText();
  const [name, setName] = useState(t(matchMedia('(pointer: coarse)').matches ? 'myPhone' : 'myComputer'));
  const [step, setStep] = useState<'asking' | 'pushBlocked' | 'pushFailed'>();
  const act = useSave(AddPushDevice, onClose);
  async function turnOn() {
    setStep('asking');
    try {
      const subscription = await subscribe(pushKey);
      if (subscription) act.run({ input: { ...subscription, name } });
      setStep(subscription ? undefined : 'pushBlocked');
    } catch {
      setStep('pushFailed');
    }
  }
  return (
    <Dialog
      title={t('turnOnHere')}
      onClose={onClose}
      submit={{
        label: t('turnOn'),
        act: { ...act, pending: act.pending || step === 'asking' },
        onSubmit: () => void turnOn(),
      }}
    >
      <TextField
        label={t('deviceName')}
        description={t('deviceHint')}
        value={name}
        onChange={setName}
        maxLength={80}
        isRequired
      />
      {step && step !== 'asking' && (
        <Notice tone="danger" role="alert">
          {t(step)}
        </Notice>
      )}
    </Dialog>
  );
}

export function Push({ settings }: { settings: Settings }) {
  const t = useText();
  const { pushDevices, pushKey, pushProblem } = settings;
  const [isOpen, setOpen] = useState(false);
  const [ownId, setOwnId] = useState<string>();
  useEffect(() => {
    currentDeviceId().then(setOwnId, () => setOwnId(undefined));
  }, [pushDevices]);
  return (
    <>
      {pushDevices.length > 0 && (
        <ul className="flex flex-col gap-3">
          {pushDevices.map(({ id, name, addedAt }) => (
            <li key={id} className="flex items-center justify-between gap-3">
              <span className="flex min-w-0 flex-wrap items-center gap-x-3">
                <Untrusted text={name} />
                {id === ownId && <Badge tone="good">{t('thisDevice')}</Badge>}
                <span className="text-muted">
                  <RelativeTime value={addedAt} />
                </span>
              </span>
              <RemoveButton
                name={`remove-device-${id}`}
                subject={name}
                consequence={t('deviceRemoval')}
                mutation={RemovePushDevice}
                variables={{ id }}
              />
            </li>
          ))}
        </ul>
      )}
      {!canPush && <Notice>{t(isSecureContext ? 'pushUnsupported' : 'pushNeedsHttps')}</Notice>}
      {canPush && !pushDevices.some(({ id }) => id === ownId) && (
        <Button
          size="small"
          variant="primary"
          icon={BellRing}
          className="self-start"
          onPress={() => setOpen(true)}
        >
          {t('turnOnHere')}
        </Button>
      )}
      {pushDevices.length > 0 ? (
        <OwnChannelTest channel="PUSH" settings={settings} problem={pushProblem} />
      ) : (
        pushProblem && <Notice tone="warn">{t('pushDropped')}</Notice>
      )}
      {isOpen && <TurnOnDialog pushKey={pushKey} onClose={() => setOpen(false)} />}
    </>
  );
}
