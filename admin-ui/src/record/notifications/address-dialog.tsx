import { useState } from 'react';
import type { TypedDocumentNode } from 'urql';
import { useAct } from '../../api/use-act.ts';
import type {
  SafetyNotificationFormat as Format,
  SafetyNotificationWebhookInput,
} from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Select } from '../../kit/select.tsx';
import { Snippet } from '../../kit/snippet.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { toast } from '../../kit/toast.tsx';
import type { Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

interface AddressDialogProps extends Closable {
  title: string;
  initial: Format | null | undefined;
  /** The stored address's version, or empty if there is none. */
  version: string;
  mutation: TypedDocumentNode<
    { issued?: { secret: string } },
    { input: SafetyNotificationWebhookInput; withSecret: boolean; version?: string | null }
  >;
}

/** Saves a webhook's address, and then shows its signing secret, for which Slack has no use. */
export function AddressDialog({ title, initial, version, mutation, onClose }: AddressDialogProps) {
  const t = useText();
  const term = useTerms();
  const [url, setUrl] = useState('');
  const [format, setFormat] = useState(initial ?? 'SLACK');
  const [opened] = useState(version);
  const [secret, setSecret] = useState<string | null>(null);
  const act = useAct(mutation, ({ issued }) => {
    if (issued) return setSecret(issued.secret);
    toast(term('word.saved'));
    onClose();
  });
  if (secret) {
    return (
      <Dialog key="secret" title={t('secret')} onClose={onClose}>
        <Notice tone="warn">{t('secretHint')}</Notice>
        <Snippet text={secret} />
      </Dialog>
    );
  }
  const formats = (['SLACK', 'JSON'] as const).map((value) => ({ value, label: t(`format.${value}`) }));
  return (
    <Dialog
      title={title}
      onClose={onClose}
      submit={{
        label: t('save'),
        act,
        onSubmit: () => act.run({ input: { url, format }, withSecret: format === 'JSON', version: opened }),
      }}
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
