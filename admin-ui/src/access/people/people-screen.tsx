import { UserPlus } from 'lucide-react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Badge } from '../../kit/badge.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useViewer } from '../session/viewer.ts';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { Invitations, InviteDialog } from './invitations.tsx';
import { MemberActions } from './member-actions.tsx';
import { useText } from './messages.ts';

const Members = graphql(`
  query Members {
    safetyMembers {
      id
      name
      email
      emailConfirmed
      role
      joinedAt
    }
  }
`);

export function PeopleScreen() {
  const t = useText();
  const term = useTerms();
  const viewer = useViewer();
  const query = useLiveQuery(Members, {}, ['ACCESS']);
  const owners = query.data?.safetyMembers.filter(({ role }) => role === 'OWNER') ?? [];
  return (
    <Page
      title={t('title')}
      description={t('intro')}
      actions={
        <DialogButton name="invite" label={t('invite')} icon={UserPlus} variant="primary" size="normal">
          {(onClose) => <InviteDialog onClose={onClose} />}
        </DialogButton>
      }
    >
      <Panel title={t('members')}>
        <Loaded query={query}>
          {({ safetyMembers }) => (
            <Table
              label={t('members')}
              rows={safetyMembers}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: t('person'),
                  cell: ({ id, name, email, emailConfirmed }) => (
                    <>
                      <p className="flex flex-wrap items-center gap-x-2 font-semibold">
                        <Untrusted text={name} />
                        {id === viewer.id && <Badge>{t('you')}</Badge>}
                        {emailConfirmed && <Badge tone="good">{t('confirmed')}</Badge>}
                      </p>
                      <p className="text-muted">
                        <Untrusted text={email} />
                      </p>
                    </>
                  ),
                },
                { header: t('role'), cell: ({ role }) => term(`role.${role}`) },
                { header: t('joined'), cell: ({ joinedAt }) => <RelativeTime value={joinedAt} /> },
              ]}
              actions={(member) => (
                <MemberActions member={member} isLastOwner={owners.length === 1 && owners[0] === member} />
              )}
            />
          )}
        </Loaded>
      </Panel>
      <div id="invitations">
        <Invitations />
      </div>
    </Page>
  );
}
