import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { SettingsQuery } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { useViewer } from '../../access/session/viewer.ts';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const Settings = graphql(`
  query Settings {
    safetySettings {
      name
      unclassifiedTools
      undoDelaySeconds
      version
    }
  }
`);

const UpdateSettings = graphql(`
  mutation UpdateSettings($name: String, $policy: UnclassifiedToolPolicy, $undo: Int, $version: String) {
    updateSafetySettings(
      name: $name
      unclassifiedTools: $policy
      undoDelaySeconds: $undo
      expectedVersion: $version
    ) {
      name
    }
  }
`);

function SettingsDialog({ safetySettings: stored, onClose }: SettingsQuery & Closable) {
  const t = useText();
  const term = useTerms();
  const [values, field] = useFields({
    name: stored.name,
    policy: stored.unclassifiedTools,
    undo: String(stored.undoDelaySeconds),
    version: stored.version,
  });
  const act = useSave(UpdateSettings, onClose);
  return (
    <Dialog
      title={term('scope.WORKSPACE')}
      onClose={onClose}
      submit={{
        label: term('word.save'),
        act,
        onSubmit: () => act.run({ ...values, undo: Number(values.undo) }),
      }}
    >
      <TextField label={term('word.name')} {...field('name')} isRequired />
      <NumberField label={t('undoField')} description={t('undoHint')} most={3600} {...field('undo')} />
      <Select
        label={t('unclassified')}
        options={(['REFUSE', 'WARN'] as const).map((value) => ({ value, label: t(`policy.${value}`) }))}
        {...field('policy')}
      />
      {values.policy === 'WARN' && <Notice tone="warn">{t('warnDetail')}</Notice>}
    </Dialog>
  );
}

export function WorkspacePanel() {
  const t = useText();
  const term = useTerms();
  const { workspace } = useViewer();
  const query = useLiveQuery(Settings, {}, ['SETTINGS']);
  const { data } = query;
  return (
    <Panel
      title={term('scope.WORKSPACE')}
      actions={
        data && (
          <DialogButton name="settings" label={term('word.edit')}>
            {(onClose) => <SettingsDialog {...data} onClose={onClose} />}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {({ safetySettings: { name, unclassifiedTools, undoDelaySeconds } }) => (
          <>
            <Facts
              facts={[
                [term('word.name'), <Untrusted text={name} />],
                [t('id'), <Code text={workspace.id} />],
                [t('undo'), t('seconds', { count: undoDelaySeconds })],
                [t('unclassified'), t(`policy.${unclassifiedTools}`)],
              ]}
            />
            {unclassifiedTools === 'WARN' && <Notice tone="warn">{t('warnDetail')}</Notice>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
