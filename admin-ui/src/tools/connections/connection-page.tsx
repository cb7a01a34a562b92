import { Link, useNavigate } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Badge } from '../../kit/badge.tsx';
import { Facts } from '../../kit/facts.tsx';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { ManifestsPanel } from '../manifests/manifests-panel.tsx';
import { OpenApiButton } from '../openapi/openapi-button.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { ClassificationsPanel } from '../classification/classifications-panel.tsx';
import { RemoveCategories } from '../classification/remove-categories.tsx';
import { SignInPanel } from '../sign-in/sign-in-panel.tsx';
import { EditConnectionDialog } from './connection-dialog.tsx';
import { ContextPanel } from './context-panel.tsx';
import { CredentialsPanel } from './credentials-panel.tsx';
import { useText } from './messages.ts';
import { PinnedItemsPanel } from './pinned-items-panel.tsx';
import { PinnedToolsPanel } from './pinned-tools-panel.tsx';
import { ValuesPanel } from './values-panel.tsx';

const ConnectionDetails = graphql(`
  query ConnectionDetails {
    toolConnections {
      ...ConnectionRow
      ...ConnectionContext
      openHeldActions
      tools {
        name
        category
      }
      pinnedTools {
        ...Pinned
      }
      suggestedManifest {
        name
      }
    }
  }
`);

const RemoveConnection = graphql(`
  mutation RemoveConnection($id: ID!, $confirmName: String) {
    removeToolConnection(id: $id, confirmName: $confirmName)
  }
`);

export function ConnectionPage({ id }: { id: string }) {
  const t = useText();
  const term = useTerms();
  const navigate = useNavigate();
  const isOwner = !useMissingRole('OWNER');
  const query = useLiveQuery(ConnectionDetails, {}, ['SETTINGS', 'ESCALATIONS', 'HELD_ACTIONS']);
  const connection = query.data?.toolConnections.find((candidate) => candidate.id === id);
  const signInFirst = connection?.signIn?.state !== 'NONE' || connection.signIn.problem !== null;
  return (
    <Page
      title={escapeHidden(connection?.name ?? t('title'))}
      back={
        <Link to="/tools" className="link">
          {t('all')}
        </Link>
      }
      description={
        connection && (
          <>
            <Badge>{t(`kind.${connection.kind}`)}</Badge> <Code text={connection.destination} />
          </>
        )
      }
      actions={
        connection && (
          <>
            {connection.kind === 'OPENAPI' ? (
              <OpenApiButton label={term('word.edit')} connection={id} />
            ) : (
              <DialogButton name="edit" label={term('word.edit')} subject={connection.name}>
                {(onClose) => <EditConnectionDialog connection={connection} onClose={onClose} />}
              </DialogButton>
            )}
            <RemoveCategories
              id={id}
              subject={connection.name}
              consequence={t('removeDetail', {
                credentials: connection.credentials.length,
                heldActions: connection.openHeldActions,
              })}
              mutation={RemoveConnection}
              onRemoved={() => void navigate({ to: '/tools', replace: true })}
            />
          </>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          connection ? (
            <>
              {signInFirst && <SignInPanel connection={connection} />}
              {connection.kind === 'MCP' || connection.kind === 'OPENAPI' ? (
                <>
                  <ManifestsPanel connectionId={id} suggested={connection.suggestedManifest?.name} />
                  <PinnedToolsPanel connection={connection} tools={connection.pinnedTools} />
                  {connection.kind === 'MCP' && <PinnedItemsPanel connectionId={id} />}
                </>
              ) : (
                connection.tools.length > 0 && (
                  <Panel title={t('tools')}>
                    <Facts
                      facts={connection.tools.map(({ name, category }) => [
                        term(`category.${category}`),
                        <Code text={name} />,
                      ])}
                    />
                  </Panel>
                )
              )}
              {!signInFirst && <SignInPanel connection={connection} />}
              {connection.kind !== 'QUEUE' && <CredentialsPanel connection={connection} />}
              {isOwner && connection.kind !== 'QUEUE' && connection.kind !== 'SMTP' && (
                <ValuesPanel connectionId={id} />
              )}
              <ClassificationsPanel connectionId={id} />
              {connection.kind !== 'SMTP' && <ContextPanel connection={connection} />}
            </>
          ) : (
            <Empty icon={SearchX} title={t('notFound')} />
          )
        }
      </Loaded>
    </Page>
  );
}
