import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { AssistantModelQuery } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { useText } from './messages.ts';

const SetAssistantModel = graphql(`
  mutation SetAssistantModel($input: AssistantModelInput!, $version: String) {
    setAssistantModel(input: $input, expectedVersion: $version) {
      model
    }
  }
`);
const RemoveAssistantModel = graphql(`
  mutation RemoveAssistantModel {
    removeAssistantModel
  }
`);

interface ModelDialogProps {
  stored: AssistantModelQuery['assistantModel'];
  onClose: () => void;
}

export function ModelDialog({ stored, onClose }: ModelDialogProps) {
  const t = useText();
  const [baseUrl, setBaseUrl] = useState(stored?.baseUrl ?? '');
  const [model, setModel] = useState(stored?.model ?? '');
  const [apiKey, setApiKey] = useState('');
  const [version] = useState(stored?.version ?? '');
  const [isRemoving, setRemoving] = useState(false);
  const save = useAct(SetAssistantModel, onClose);
  const remove = useAct(RemoveAssistantModel, onClose);

  if (isRemoving) {
    return (
      <Dialog
        key="remove"
        title={t('remove')}
        onClose={onClose}
        submit={{ label: t('remove'), variant: 'danger', act: remove, onSubmit: () => remove.run({}) }}
      >
        <p>{t('removeDetail')}</p>
      </Dialog>
    );
  }

  const keyHint = !stored?.keySavedAt
    ? t('keyNew')
    : baseUrl.trim() === stored.baseUrl
      ? t('keyKept', { when: <RelativeTime key="when" value={stored.keySavedAt} /> })
      : t('keyCleared');
  return (
    <Dialog
      title={t('modelTitle')}
      onClose={onClose}
      submit={{
        label: t('save'),
        act: save,
        onSubmit: () => save.run({ input: { baseUrl, model, apiKey }, version }),
      }}
    >
      <TextField
        label={t('address')}
        description={t('addressHint')}
        value={baseUrl}
        onChange={setBaseUrl}
        inputMode="url"
        autoComplete="off"
        isCode
        isRequired
      />
      <TextField
        label={t('model')}
        description={t('modelHint')}
        value={model}
        onChange={setModel}
        autoComplete="off"
        isCode
        isRequired
      />
      <TextField
        label={t('key')}
        description={keyHint}
        value={apiKey}
        onChange={setApiKey}
        type="password"
        autoComplete="new-password"
        isCode
      />
      <Notice tone="info">{t('whatIsSent')}</Notice>
      {stored && (
        <Button size="small" className="self-start" onPress={() => setRemoving(true)}>
          {t('remove')}
        </Button>
      )}
    </Dialog>
  );
}
