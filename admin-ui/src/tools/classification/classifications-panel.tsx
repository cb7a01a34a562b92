import { Link } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import { FormattedNumber } from 'react-intl';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { ClassifyDialog } from './classify-dialog.tsx';
import { useText } from './messages.ts';
import { isGlob, offeredBy } from './performer.ts';
import { RemoveCategories } from './remove-categories.tsx';
import { RolesSummary } from './roles-fields.tsx';
import { toolsRoute } from './route.ts';

const Classifications = graphql(`
  query Classifications {
    toolClassifications {
      pattern
      category
      cost
      connectionId
      version
      roles {
        ...Roles
      }
    }
    toolConnections {
      ...Performer
    }
    escalations(open: true) {
      items {
        id
        kind
        tool
      }
    }
  }
`);

const Unclassify = graphql(`
  mutation Unclassify($id: String!, $confirmName: String!, $confirmLoss: ConnectionLossInput) {
    unclassifyTool(pattern: $id, confirmName: $confirmName, confirmLoss: $confirmLoss)
  }
`);

/** Every classification, or those that point at one connection. */
export function ClassificationsPanel({ connectionId }: { connectionId?: string }) {
  const t = useText();
  const term = useTerms();
  const { tool, category, from } = toolsRoute.useSearch();
  const navigate = toolsRoute.useNavigate();
  const query = useLiveQuery(Classifications, {}, ['SETTINGS', 'ESCALATIONS']);
  const rows =
    query.data?.toolClassifications.filter((row) => !connectionId || row.connectionId === connectionId) ?? [];
  const asked = query.data?.escalations.items.filter(
    ({ kind }) => !connectionId && kind === 'UNCLASSIFIED_TOOL',
  );
  const close = () =>
    void (from === 'inbox'
      ? navigate({ to: '/inbox', search: {}, replace: true })
      : navigate({ search: { connection: connectionId }, replace: true, resetScroll: false }));
  return (
    <Panel
      title={t('classifications')}
      description={t('classificationsDetail')}
      actions={
        <DialogButton name="classify" icon={Plus} label={t('classify')}>
          {() => <ClassifyDialog given={{ pattern: tool, category, connectionId }} onClose={close} />}
        </DialogButton>
      }
    >
      {asked?.map(
        ({ id, tool: name }) =>
          name && (
            <Notice
              key={id}
              tone="warn"
              action={
                <Link
                  to="/tools"
                  search={{ open: 'classify', tool: name }}
                  resetScroll={false}
                  className="link"
                >
                  {t('classifyThis')}
                </Link>
              }
            >
              {t('unclassified', { tool: <Code text={name} /> })}
            </Notice>
          ),
      )}
      <Loaded query={query}>
        {({ toolConnections }) =>
          rows.length === 0 ? (
            <None>{t('none')}</None>
          ) : (
            <Table
              label={t('classifications')}
              rows={rows}
              rowKey={({ pattern }) => pattern}
              columns={[
                { header: term('word.tool'), cell: ({ pattern }) => <Code text={pattern} /> },
                {
                  header: term('word.category'),
                  cell: (row) => (
                    <>
                      {term(`category.${row.category}`)}
                      <RolesSummary roles={row.roles} />
                    </>
                  ),
                },
                {
                  header: t('performer'),
                  cell: (row) => {
                    const connection =
                      toolConnections.find(({ id }) => id === row.connectionId) ??
                      offeredBy(toolConnections, row.pattern);
                    return connection ? (
                      <Untrusted text={connection.name} />
                    ) : (
                      t(isGlob(row.pattern) ? 'eachPerformer' : 'ownProcess')
                    );
                  },
                },
                { header: term('word.credits'), cell: ({ cost }) => <FormattedNumber value={cost} /> },
              ]}
              actions={(row) => (
                <>
                  <DialogButton
                    name={`edit-tool-${row.pattern}`}
                    label={term('word.edit')}
                    subject={row.pattern}
                  >
                    {(onClose) => <ClassifyDialog isEdit given={row} onClose={onClose} />}
                  </DialogButton>
                  <RemoveCategories
                    id={row.pattern}
                    subject={row.pattern}
                    consequence={t('removeDetail')}
                    mutation={Unclassify}
                  />
                </>
              )}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
