import { Plus } from 'lucide-react';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { AddressDialog } from './address-dialog.tsx';
import { OwnChannelTest } from './channel-test.tsx';
import { useText } from './messages.ts';
import { notificationsRoute } from './route.ts';
import type { Settings } from './settings.ts';

const SaveOwnWebhook = graphql(`
  mutation SaveOwnWebhook($input: SafetyNotificationWebhookInput!, $withSecret: Boolean!, $version: String) {
    setSafetyNotificationWebhook(input: $input, expectedVersion: $version) {
      webhookFormat
    }
    issued: issueSafetyNotificationWebhookSecret @include(if: $withSecret) {
      secret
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

export function Webhook({ settings }: { settings: Settings }) {
  const { webhookFormat, webhookSavedAt, webhookProblem } = settings;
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
          <OwnChannelTest channel="WEBHOOK" settings={settings} problem={webhookProblem}>
            <Button size="small" onPress={() => show('save')}>
              {t('replace')}
            </Button>
            <Button size="small" onPress={() => show('remove')}>
              {t('remove')}
            </Button>
          </OwnChannelTest>
        </>
      ) : (
        <>
          <p className="text-muted">{t('noWebhook')}</p>
          <Button size="small" icon={Plus} className="self-start" onPress={() => show('save')}>
            {t('add')}
          </Button>
        </>
      )}
      {dialog === 'save' && (
        <AddressDialog
          title={t('webhook')}
          initial={webhookFormat}
          version={settings.webhookVersion}
          mutation={SaveOwnWebhook}
          onClose={() => show()}
        />
      )}
      {dialog === 'remove' && <RemoveDialog onClose={() => show()} />}
    </>
  );
}
