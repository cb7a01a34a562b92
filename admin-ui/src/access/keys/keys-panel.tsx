import { Plus } from 'lucide-react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { DialogButton, RemoveButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { IssueDialog } from './issue-dialog.tsx';
import { useText } from './messages.ts';

const Keys = graphql(`
  query Keys($agentId: ID) {
    gateKeys(agentId: $agentId) {
      id
      label
      scope
      viaOAuth
      createdAt
      lastUsedAt
    }
  }
`);

const RevokeKey = graphql(`
  mutation RevokeKey($id: ID!) {
    revokeGateKey(id: $id)
  }
`);

/** One agent's keys or, with no agent, those that belong to none. */
export function KeysPanel({ agentId }: { agentId?: string }) {
  const t = useText();
  const term = useTerms();
  const query = useLiveQuery(Keys, { agentId }, ['ACCESS', 'ACTIVITY']);
  const rows = query.data?.gateKeys.filter(({ scope }) => agentId || scope !== 'AGENT') ?? [];
  const title = agentId ? 'agentKeys' : 'sharedKeys';
  return (
    <Panel
      title={t(title)}
      description={t(`${title}Detail`)}
      actions={
        <DialogButton name="new-key" icon={Plus} label={t('issue')}>
          {(onClose) => <IssueDialog agentId={agentId} onClose={onClose} />}
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {() =>
          rows.length === 0 ? (
            <None>{t('none')}</None>
          ) : (
            <Table
              label={t(title)}
              rows={rows}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: t('label'),
                  cell: ({ label }) => (
                    <b className="font-semibold">
                      <Untrusted text={label} />
                    </b>
                  ),
                },
                {
                  header: t('kind'),
                  cell: ({ scope, viaOAuth }) => t(viaOAuth ? 'viaOAuth' : `scope.${scope}`),
                },
                { header: t('issued'), cell: ({ createdAt }) => <RelativeTime value={createdAt} /> },
                {
                  header: term('word.lastUsed'),
                  cell: ({ lastUsedAt }) =>
                    lastUsedAt ? <RelativeTime value={lastUsedAt} /> : term('word.never'),
                },
              ]}
              actions={({ id, label, viaOAuth }) => (
                <RemoveButton
                  name={`revoke-${id}`}
                  label={t('revoke')}
                  subject={label}
                  consequence={t(viaOAuth ? 'revokeClientDetail' : 'revokeDetail')}
                  mutation={RevokeKey}
                  variables={{ id }}
                />
              )}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
