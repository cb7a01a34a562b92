import { Form } from 'react-aria-components';
import { useMissingRole, useViewer } from '../../access/session/viewer.ts';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { useConfirmed } from '../../tools/classification/use-confirmed.tsx';
import { ManifestEntries } from '../../tools/manifests/manifest-dialog.tsx';
import { useText } from './messages.ts';

const ConnectManifests = graphql(`
  query ConnectManifests {
    toolManifests {
      name
      connectionId
      entries {
        ...ManifestEntry
      }
    }
    shippedToolManifests {
      name
      entries {
        ...ManifestEntry
      }
    }
  }
`);

const ConnectCodingAgent = graphql(`
  mutation ConnectCodingAgent($input: CodingAgentInput!) {
    connectCodingAgent(input: $input)
  }
`);

/** The server takes the category's name in English only. */
const CATEGORY_NAME = 'Run commands';

interface ConfirmFormProps {
  tool: string;
  name: string;
  challenge: string;
  host: string | undefined;
  onConfirmed: (keyId: string) => void;
}

function ManifestPanel({ tool }: { tool: string }) {
  const t = useText();
  const query = useLiveQuery(ConnectManifests, {}, ['SETTINGS']);
  const inForce = query.data?.toolManifests.find(({ name, connectionId }) => name === tool && !connectionId);
  const entries =
    (inForce ?? query.data?.shippedToolManifests.find(({ name }) => name === tool))?.entries ?? [];
  return (
    <Panel title={t('manifest')} description={t(inForce ? 'manifestInForce' : 'manifestDetail')}>
      <Loaded query={query}>{() => <ManifestEntries entries={entries} />}</Loaded>
    </Panel>
  );
}

export function ConfirmForm({ tool, name, challenge, host, onConfirmed }: ConfirmFormProps) {
  const t = useText();
  const missingRole = useMissingRole('OWNER');
  const { workspace } = useViewer();
  const [{ agentId, everyday, typed }, field] = useFields({ agentId: tool, everyday: true, typed: '' });
  const connect = useAct(ConnectCodingAgent, (data) => onConfirmed(data.connectCodingAgent));
  const { act, confirmName, field: confirmation } = useConfirmed(connect);
  const machine = host?.slice(0, 100);
  const input = {
    challenge,
    agentId,
    label: machine ? `${name} (${machine})` : name,
    manifest: tool,
    everydayConfirmName: everyday ? typed : null,
    confirmName,
  };
  return (
    <Form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!act.pending && !missingRole) connect.run({ input });
      }}
    >
      {missingRole && <Notice tone="warn">{t('askOwner')}</Notice>}
      <Panel title={t('code')} description={t('codeDetail')}>
        <p
          className="rounded-lg bg-sunken p-3 text-center font-mono text-2xl font-semibold tracking-widest"
          dir="ltr"
        >
          {`${challenge.slice(0, 4)}-${challenge.slice(4, 8)}`.toUpperCase()}
        </p>
        <Facts
          facts={[
            [t('machine'), machine && <Code text={machine} />],
            [t('workspace'), <Untrusted key="workspace" text={workspace.name} />],
          ]}
        />
        <TextField
          label={t('agentId')}
          description={t('agentIdHint')}
          isCode
          isRequired
          {...field('agentId')}
        />
      </Panel>
      <ManifestPanel tool={tool} />
      <Panel title={t('everyday')} description={t('everydayDetail')}>
        <Checkbox isSelected={everyday} onChange={field('everyday').onChange}>
          {t('grant')}
        </Checkbox>
        {everyday ? (
          <TextField
            label={t('typeName', { name: CATEGORY_NAME })}
            autoComplete="off"
            isRequired
            {...field('typed')}
          />
        ) : (
          <Notice>{t('withoutEveryday')}</Notice>
        )}
      </Panel>
      {confirmation}
      <ErrorNotice error={act.error} />
      <Button
        type="submit"
        variant="primary"
        className="self-start"
        disabledReason={missingRole}
        isPending={act.pending}
      >
        {t('titleFor', { name })}
      </Button>
    </Form>
  );
}
