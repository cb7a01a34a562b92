import { Plus } from 'lucide-react';
import { useState } from 'react';
import { FormattedNumber } from 'react-intl';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery, usePolling } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { PermissionsQuery } from '../../generated/graphql.ts';
import { useMissingRole } from '../../access/session/viewer.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { Loaded, None } from '../../kit/loaded.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { toast } from '../../kit/toast.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { RunName } from '../../runs/run-name.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { AgentLink, RunLink } from '../../terms/links.tsx';
import { useTerms } from '../../terms/messages.ts';
import { PermissionSubject } from '../../terms/permission-subject.tsx';
import { GrantDialog } from './grant-dialog.tsx';
import { useText } from './messages.ts';
import { Suggestions } from './suggestions.tsx';

const Permissions = graphql(`
  query Permissions($agentId: ID) {
    standingPermissions(agentId: $agentId) {
      id
      command
      tool
      agentId
      runId
      expiresAt
      maxUses
      uses
      lastUsedAt
      active
      grantedAt
      grantedBy {
        name
      }
    }
  }
`);

const Revoke = graphql(`
  mutation RevokePermission($id: ID!) {
    revokeStandingPermission(id: $id)
  }
`);

type Permission = PermissionsQuery['standingPermissions'][number];

function Subject({ permission }: { permission: Permission }) {
  const t = useText();
  const name = <Untrusted text={permission.grantedBy.name} />;
  return (
    <>
      <p className="font-semibold">
        <PermissionSubject permission={permission} />
      </p>
      <p className="text-xs/5 text-muted">
        {t('grantedBy', { name, when: <RelativeTime value={permission.grantedAt} /> })}
      </p>
    </>
  );
}

function End({ permission: { active, runId, expiresAt } }: { permission: Permission }) {
  const t = useText();
  if (!active) return <Badge>{t('ended')}</Badge>;
  if (!runId && !expiresAt) return t('untilRevoked');
  return (
    <>
      {runId && (
        <p>
          {t('withRun', {
            run: (
              <RunLink id={runId}>
                <RunName id={runId} />
              </RunLink>
            ),
          })}
        </p>
      )}
      {expiresAt && <RelativeTime value={expiresAt} />}
    </>
  );
}

function Uses({ permission: { uses, maxUses, lastUsedAt } }: { permission: Permission }) {
  const t = useText();
  return (
    <>
      {maxUses == null ? <FormattedNumber value={uses} /> : t('usesOf', { uses, most: maxUses })}
      {lastUsedAt && (
        <p className="text-xs/5 text-muted">{t('lastUse', { when: <RelativeTime value={lastUsedAt} /> })}</p>
      )}
    </>
  );
}

/** The workspace's permissions, or those that apply to one agent. */
export function PermissionsPanel({ agentId }: { agentId?: string }) {
  const t = useText();
  const term = useTerms();
  const missingRole = useMissingRole('OWNER');
  const [showsEnded, setShowsEnded] = useState(false);
  const query = useLiveQuery(Permissions, { agentId }, ['SETTINGS', 'RUNS']);
  const all = query.data?.standingPermissions ?? [];
  const active = all.filter((permission) => permission.active);
  const rows = showsEnded ? all : active;
  usePolling(query, active.length > 0);
  // Revoking only tightens, so it asks for no confirmation.
  const revoke = useAct(Revoke, () => toast(t('revoked')));
  return (
    <Panel
      title={t('title')}
      description={t('detail')}
      actions={
        <DialogButton name="new-permission" icon={Plus} label={t('add')}>
          {(onClose) => <GrantDialog given={{ agentId }} onClose={onClose} />}
        </DialogButton>
      }
    >
      <ErrorNotice error={revoke.error} />
      <Loaded query={query}>
        {() =>
          rows.length === 0 ? (
            <None>{t('none')}</None>
          ) : (
            <Table
              label={t('title')}
              rows={rows}
              rowKey={({ id }) => id}
              columns={[
                { header: t('covers'), cell: (row) => <Subject permission={row} /> },
                {
                  header: t('for'),
                  cell: (row) => (row.agentId ? <AgentLink id={row.agentId} /> : t('everyAgent')),
                },
                { header: t('ends'), cell: (row) => <End permission={row} /> },
                { header: t('uses'), cell: (row) => <Uses permission={row} /> },
              ]}
              actions={({ id, command, tool, active: isActive }) =>
                isActive && (
                  <Button
                    size="small"
                    aria-label={`${t('revoke')}: ${escapeHidden(command ?? tool ?? term('word.everyday'))}`}
                    disabledReason={missingRole}
                    isDisabled={revoke.pending}
                    onPress={() => revoke.run({ id })}
                  >
                    {t('revoke')}
                  </Button>
                )
              }
            />
          )
        }
      </Loaded>
      {all.length > active.length && (
        <Checkbox isSelected={showsEnded} onChange={setShowsEnded}>
          {t('showEnded', { count: all.length - active.length })}
        </Checkbox>
      )}
      <Suggestions agentId={agentId} />
    </Panel>
  );
}
