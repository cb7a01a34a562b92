import { Link } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { ConnectionRowFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { OpenApiButton } from '../openapi/openapi-button.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { awaitsSignIn, SignInBadge } from '../sign-in/sign-in-status.tsx';
import { ConnectionDialog } from './connection-dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { useText } from './messages.ts';
import { needsCategory } from './no-category.tsx';
import { needsReview } from './review-dialog.tsx';

graphql(`
  fragment ConnectionRow on ToolConnection {
    id
    name
    kind
    destination
    idempotent
    version
    credentials {
      name
      mask
      savedAt
      lastUsedAt
      lastUsedByRunId
    }
    signIn {
      state
      issuer
      problem
    }
    listing {
      checkedAt
      error
      skippedTools {
        name
        reason
      }
    }
    pinnedTools {
      status
      categories
    }
    pinnedItems {
      status
    }
  }
`);

const Connections = graphql(`
  query Connections {
    toolConnections {
      ...ConnectionRow
    }
  }
`);

function Name({
  connection: { id, name, listing, signIn, pinnedTools, pinnedItems },
}: {
  connection: ConnectionRowFragment;
}) {
  const t = useText();
  const count =
    pinnedTools.filter((tool) => needsReview(tool) || needsCategory(tool)).length +
    pinnedItems.filter(({ status }) => status === 'CHANGED').length;
  return (
    <div className="flex min-w-24 flex-wrap gap-x-2 gap-y-1">
      <Link to="/tools" search={{ connection: id }} className="link">
        <Untrusted text={name} />
      </Link>
      {count > 0 && <Badge tone="warn">{t('toReview', { count })}</Badge>}
      {Boolean(listing?.skippedTools.length) && <Badge tone="warn">{t('toolsSkipped')}</Badge>}
      {signIn && awaitsSignIn({ signIn }) ? (
        <SignInBadge state={signIn.state} />
      ) : (
        listing?.error && <Badge tone="danger">{t('unreachable')}</Badge>
      )}
    </div>
  );
}

export function ConnectionsPanel() {
  const t = useText();
  const term = useTerms();
  return (
    <Panel
      title={t('title')}
      description={t('detail')}
      actions={
        <div className="flex flex-wrap gap-2">
          <DialogButton name="import" label={t('import')}>
            {(onClose) => <ImportDialog onClose={onClose} />}
          </DialogButton>
          <OpenApiButton label={t('addOpenApi')} />
          <DialogButton name="new-connection" icon={Plus} label={t('add')}>
            {(onClose) => <ConnectionDialog onClose={onClose} />}
          </DialogButton>
        </div>
      }
    >
      <Loaded query={useLiveQuery(Connections, {}, ['SETTINGS', 'ESCALATIONS'])}>
        {({ toolConnections }) =>
          toolConnections.length === 0 ? (
            <None>{t('none')}</None>
          ) : (
            <Table
              label={t('title')}
              rows={toolConnections}
              rowKey={({ id }) => id}
              columns={[
                { header: term('word.name'), cell: (connection) => <Name connection={connection} /> },
                { header: t('kind'), cell: ({ kind }) => t(`kind.${kind}`) },
                { header: t('destination'), cell: ({ destination }) => <Code text={destination} /> },
                {
                  header: t('credentials'),
                  cell: ({ credentials }) =>
                    credentials.length === 0
                      ? '–'
                      : credentials.map(({ name, mask }) => (
                          <p key={name}>
                            <Code text={`${name} ${mask}`} />
                          </p>
                        )),
                },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
