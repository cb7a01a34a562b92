import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { GateKeyScope } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Select } from '../../kit/select.tsx';
import { Snippet } from '../../kit/snippet.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useFields } from '../../kit/use-fields.ts';
import type { Closable } from '../../shell/dialog-button.tsx';
import { useText } from './messages.ts';

export const IssueKey = graphql(`
  mutation IssueKey($label: String!, $scope: GateKeyScope!, $agentId: ID) {
    issueGateKey(label: $label, scope: $scope, agentId: $agentId) {
      key
    }
  }
`);

export function IssuedKey({ text }: { text: string }) {
  const t = useText();
  return (
    <>
      <Notice tone="warn" role="status">
        {t('shownOnce')}
      </Notice>
      <Snippet text={text} />
    </>
  );
}

export function IssueDialog({ agentId, onClose }: Closable & { agentId?: string }) {
  const t = useText();
  const [values, field] = useFields({ label: '', scope: (agentId ? 'AGENT' : 'SERVICE') as GateKeyScope });
  const [key, setKey] = useState<string>();
  const act = useAct(IssueKey, ({ issueGateKey }) => setKey(issueGateKey.key));
  if (key)
    return (
      <Dialog key="issued" title={t('copyNow')} onClose={onClose}>
        <IssuedKey text={key} />
      </Dialog>
    );
  return (
    <Dialog
      title={t('issue')}
      onClose={onClose}
      submit={{ label: t('issue'), act, onSubmit: () => act.run({ ...values, agentId }) }}
    >
      <TextField label={t('label')} {...field('label')} isRequired autoComplete="off" />
      {!agentId && (
        <Select
          label={t('kind')}
          options={(['SERVICE', 'LADDER_READ'] as const).map((value) => ({
            value,
            label: t(`scope.${value}`),
          }))}
          {...field('scope')}
        />
      )}
      <Notice>{t(`may.${values.scope}`)}</Notice>
    </Dialog>
  );
}
