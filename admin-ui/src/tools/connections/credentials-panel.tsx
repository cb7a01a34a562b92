import { Plus } from 'lucide-react';
import { graphql } from '../../generated/index.ts';
import type { ConnectionRowFragment } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { None } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { DialogButton, RemoveButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { RunLink } from '../../terms/links.tsx';
import { useTerms } from '../../terms/messages.ts';
import { SIGN_IN_CREDENTIAL } from '../sign-in/sign-in-status.tsx';
import { useText } from './messages.ts';

const SetCredential = graphql(`
  mutation SetCredential($connectionId: ID!, $name: String!, $value: String!) {
    setConnectionCredential(connectionId: $connectionId, name: $name, value: $value) {
      id
    }
  }
`);

export const RemoveCredential = graphql(`
  mutation RemoveCredential($connectionId: ID!, $name: String!) {
    removeConnectionCredential(connectionId: $connectionId, name: $name) {
      id
    }
  }
`);

/** "new-password" keeps a browser from filling in the person's own sign-in password. */
export const SECRET = { type: 'password', autoComplete: 'new-password', isCode: true } as const;

const ONLY_CREDENTIAL: Partial<Record<string, string>> = { WEBHOOK: 'signingSecret', SMTP: 'password' };

function CredentialDialog({
  connectionId,
  name,
  onClose,
}: Closable & { connectionId: string; name: string | undefined }) {
  const t = useText();
  const term = useTerms();
  const [values, field] = useFields({ name: name ?? '', value: '' });
  const act = useSave(SetCredential, onClose);
  return (
    <Dialog
      title={t('credentials')}
      onClose={onClose}
      submit={{ label: term('word.save'), act, onSubmit: () => act.run({ ...values, connectionId }) }}
    >
      <TextField
        label={term('word.name')}
        description={!name && t('headerHint')}
        {...field('name')}
        isReadOnly={Boolean(name)}
        isCode
        isRequired
        autoComplete="off"
      />
      <TextField label={t('value')} description={t('valueHint')} {...field('value')} {...SECRET} isRequired />
    </Dialog>
  );
}

export function CredentialsPanel({
  connection: { id, kind, destination, credentials: stored },
}: {
  connection: ConnectionRowFragment;
}) {
  const t = useText();
  const term = useTerms();
  const credentials = stored.filter(({ name }) => name !== SIGN_IN_CREDENTIAL);
  const only = ONLY_CREDENTIAL[kind];
  // A command gets its secrets from the operator's file. Any that are stored for it can only be removed.
  const isCommand = destination.startsWith('stdio:');
  if (isCommand && credentials.length === 0) return null;
  return (
    <Panel
      title={t('credentials')}
      description={t(isCommand ? 'unusedByCommand' : 'detail')}
      actions={
        !isCommand &&
        !(only && credentials.length > 0) && (
          <DialogButton name="new-credential" icon={Plus} label={t('addCredential')}>
            {(onClose) => <CredentialDialog connectionId={id} name={only} onClose={onClose} />}
          </DialogButton>
        )
      }
    >
      {credentials.length === 0 ? (
        <None>{t('noCredentials')}</None>
      ) : (
        <Table
          label={t('credentials')}
          rows={credentials}
          rowKey={({ name }) => name}
          columns={[
            { header: term('word.name'), cell: ({ name }) => <Code text={name} /> },
            { header: t('value'), cell: ({ mask }) => <Code text={mask} /> },
            { header: t('savedAt'), cell: ({ savedAt }) => <RelativeTime value={savedAt} /> },
            {
              header: term('word.lastUsed'),
              cell: ({ lastUsedAt, lastUsedByRunId: runId }) => (
                <>
                  {lastUsedAt ? <RelativeTime value={lastUsedAt} /> : term('word.never')}
                  {runId && (
                    <>
                      {' '}
                      · <RunLink id={runId} />
                    </>
                  )}
                </>
              ),
            },
          ]}
          actions={({ name }) => (
            <>
              {!isCommand && (
                <DialogButton name={`replace-${name}`} label={t('replace')} subject={name}>
                  {(onClose) => <CredentialDialog connectionId={id} name={name} onClose={onClose} />}
                </DialogButton>
              )}
              <RemoveButton
                name={`remove-credential-${name}`}
                subject={name}
                consequence={t('removeCredential')}
                mutation={RemoveCredential}
                variables={{ connectionId: id, name }}
              />
            </>
          )}
        />
      )}
    </Panel>
  );
}
