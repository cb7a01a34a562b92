import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { SafetyNotificationFormat as Format } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { ChannelTest } from './channel-test.tsx';
import { useText } from './messages.ts';
import { notificationsRoute } from './route.ts';
import type { Settings } from './settings.ts';

const SaveOwnWebhook = graphql(`
  mutation SaveOwnWebhook($input: SafetyNotificationWebhookInput!) {
    setSafetyNotificationWebhook(input: $input) {
      webhookFormat
    }
  }
`);

const RemoveOwnWebhook = graphql(`
  mutation RemoveOwnWebhook {
    removeSafetyNotificationWebhook {
      webhookFormat
    }
  }
`);

function SaveDialog({ initial, onClose }: Closable & { initial: Format }) {
  const t = useText();
  const [url, setUrl] = useState('');
  const [format, setFormat] = useState(initial);
  const act = useSave(SaveOwnWebhook, onClose);
  const formats = (['SLACK', 'JSON'] as const).map((value) => ({ value, label: t(`format.${value}`) }));
  return (
    <Dialog
      title={t('webhook')}
      onClose={onClose}
      submit={{ label: t('save'), act, onSubmit: () => act.run({ input: { url, format } }) }}
    >
      <TextField
        label={t('address')}
        description={t('addressHint')}
        inputMode="url"
        autoComplete="off"
        value={url}
        onChange={setUrl}
        isCode
        isRequired
      />
      <Select label={t('format')} options={formats} value={format} onChange={setFormat} />
    </Dialog>
  );
}

function RemoveDialog({ onClose }: Closable) {
  const t = useText();
  const act = useSave(RemoveOwnWebhook, onClose, 'removed');
  return (
    <Dialog
      title={t('webhook')}
      onClose={onClose}
      submit={{ label: t('remove'), variant: 'danger', act, onSubmit: () => act.run({}) }}
    >
      <p>{t('removal')}</p>
    </Dialog>
  );
}

export function Webhook({
  settings: { webhookFormat, webhookSavedAt, webhookProblem },
}: {
  settings: Settings;
}) {
  const t = useText();
  const { webhook: dialog } = notificationsRoute.useSearch();
  const navigate = notificationsRoute.useNavigate();
  const show = (webhook?: typeof dialog) =>
    void navigate({ search: (search) => ({ ...search, webhook }), replace: true, resetScroll: false });
  return (
    <>
      {webhookFormat ? (
        <>
          <Facts
            facts={[
              [t('address'), '••••••••'],
              [t('format'), t(`format.${webhookFormat}`)],
              [t('savedAt'), webhookSavedAt && <RelativeTime value={webhookSavedAt} />],
            ]}
          />
          <ChannelTest channel="WEBHOOK" problem={webhookProblem}>
            <Button size="small" onPress={() => show('save')}>
              {t('replace')}
            </Button>
            <Button size="small" onPress={() => show('remove')}>
              {t('remove')}
            </Button>
          </ChannelTest>
        </>
      ) : (
        <>
          <p className="text-muted">{t('noWebhook')}</p>
          <Button size="small" icon={Plus} className="self-start" onPress={() => show('save')}>
            {t('add')}
          </Button>
        </>
      )}
      {dialog === 'save' && <SaveDialog initial={webhookFormat ?? 'SLACK'} onClose={() => show()} />}
      {dialog === 'remove' && <RemoveDialog onClose={() => show()} />}
    </>
  );
}
