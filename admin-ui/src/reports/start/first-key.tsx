import { useState } from 'react';
import { Form } from 'react-aria-components';
import { useAct } from '../../api/use-act.ts';
import { IssuedKey, IssueKey } from '../../access/keys/issue-dialog.tsx';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useText } from './messages.ts';

export function FirstKey({
  issued,
  onIssued,
}: {
  issued: string | undefined;
  onIssued: (key: string) => void;
}) {
  const t = useText();
  const missingRole = useMissingRole('OWNER');
  const [agentId, setAgentId] = useState('my-agent');
  const act = useAct(IssueKey, ({ issueGateKey }) => onIssued(issueGateKey.key));
  if (issued)
    return (
      <div className="flex flex-col gap-2">
        <IssuedKey text={issued} />
      </div>
    );
  return (
    <Form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (!act.pending) act.run({ agentId, scope: 'AGENT', label: t('keyLabel') });
      }}
    >
      <TextField
        label={t('agentId')}
        value={agentId}
        onChange={setAgentId}
        isDisabled={Boolean(missingRole)}
        isCode
        isRequired
      />
      <Button type="submit" variant="primary" disabledReason={missingRole} isPending={act.pending}>
        {t('issue')}
      </Button>
      <ErrorNotice error={act.error} />
    </Form>
  );
}
