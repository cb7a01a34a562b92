import { useState } from 'react';
import { Form } from 'react-aria-components';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { Doorway } from '../session/doorway.tsx';
import { post } from '../session/requests.ts';
import { useMissingRole, useViewer } from '../session/viewer.ts';
import { useText } from './messages.ts';

const ConsentAgents = graphql(`
  query ConsentAgents {
    gatedAgents {
      id
      name
    }
  }
`);

export interface AskingClient {
  name: string;
  returnsTo: string;
  destination: { kind: 'SITE' | 'DEVICE'; name: string };
}

type Answer = 'allow' | 'deny';

const NEW_AGENT = Symbol('A new agent');

/** Loads the same request afresh in another workspace. */
function moveTo(workspaceId: string) {
  const url = new URL(location.href);
  url.searchParams.set('workspace', workspaceId);
  location.replace(url);
}

function WhoAsks({ client: { name, returnsTo, destination } }: { client: AskingClient }) {
  const t = useText();
  const { email, workspace, memberships } = useViewer();
  return (
    <>
      <Facts
        facts={[
          [
            t('client'),
            <b key="name" className="font-semibold">
              <Untrusted text={name} />
            </b>,
          ],
          [t('returnsTo'), <Code key="address" text={returnsTo} />],
          [t('you'), <Untrusted key="email" text={email} />],
          [t('workspace'), memberships.length === 1 && <Untrusted text={workspace.name} />],
        ]}
      />
      <Notice tone="warn">
        <p>
          {t(`goesTo.${destination.kind}`)}{' '}
          <b className="font-semibold">
            <Untrusted text={destination.name} dir="ltr" />
          </b>
        </p>
        <p>{t('unverified')}</p>
      </Notice>
      {memberships.length > 1 && (
        <Select
          label={t('workspace')}
          options={memberships.map(({ workspace: { id, name: label } }) => ({ value: id, label }))}
          value={workspace.id}
          onChange={moveTo}
        />
      )}
    </>
  );
}

export function ConsentForm({ request, client }: { request: string; client: AskingClient }) {
  const t = useText();
  const { workspace } = useViewer();
  const missingRole = useMissingRole('OWNER');
  const query = useLiveQuery(ConsentAgents, {}, ['SETTINGS']);
  const agents = query.data?.gatedAgents ?? [];
  // The page never suggests an existing agent, because a client could name itself after a trusted one.
  const [choice, setChoice] = useState<string | typeof NEW_AGENT>(NEW_AGENT);
  const [newId, setNewId] = useState('');
  const [state, setState] = useState<{ pending?: Answer; given?: Answer; error?: Error }>({});

  function answer(given: Answer) {
    if (state.pending) return;
    const agentId = choice === NEW_AGENT ? newId.trim() : choice;
    if (given === 'allow' && choice === NEW_AGENT && agents.some(({ id }) => id === agentId))
      return setState({ error: new Error(t('taken')) });
    setState({ pending: given });
    post<{ url: string }>(`/api/consent/${given}`, { request, workspaceId: workspace.id, agentId }).then(
      ({ url }) => {
        // This page stays open when the address is a program's.
        setState({ given });
        location.replace(url);
      },
      (error: Error) => setState({ error }),
    );
  }

  if (state.given)
    return (
      <Doorway title={t(`given.${state.given}`)}>
        <p role="status" className="text-muted">
          {t('returning')}
        </p>
      </Doorway>
    );
  return (
    <Doorway title={t('title')}>
      <WhoAsks client={client} />
      <Form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          if (!missingRole && query.data) answer('allow');
        }}
      >
        {missingRole ? (
          <Notice tone="info">{t('askOwner')}</Notice>
        ) : (
          <Loaded query={query}>
            {() => (
              <>
                {agents.length > 0 && (
                  <Select<typeof choice>
                    label={t('agent')}
                    options={[
                      { value: NEW_AGENT, label: t('newAgent') },
                      ...agents.map(({ id, name }) => ({
                        value: id,
                        label: name === id ? id : `${name} (${id})`,
                      })),
                    ]}
                    value={choice}
                    onChange={setChoice}
                  />
                )}
                {choice === NEW_AGENT && (
                  <TextField
                    label={t('newId')}
                    description={t('newIdHint')}
                    value={newId}
                    onChange={setNewId}
                    autoComplete="off"
                    isCode
                    isRequired
                  />
                )}
              </>
            )}
          </Loaded>
        )}
        <p className="text-muted">{t('may')}</p>
        <ErrorNotice error={state.error} />
        <div className="grid grid-cols-2 gap-3">
          <Button isPending={state.pending === 'deny'} onPress={() => answer('deny')}>
            {t('deny')}
          </Button>
          <Button
            type="submit"
            variant="primary"
            disabledReason={missingRole}
            isPending={state.pending === 'allow'}
          >
            {t('allow')}
          </Button>
        </div>
      </Form>
    </Doorway>
  );
}
