import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import type { InviteMutation } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Snippet } from '../../kit/snippet.tsx';
import { Table } from '../../kit/table.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { RemoveButton, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { RoleField, type Role } from './role-field.tsx';

const OpenInvitations = graphql(`
  query OpenInvitations {
    safetyInvitations {
      id
      email
      role
      expiresAt
    }
  }
`);

const Invite = graphql(`
  mutation Invite($email: String!, $role: SafetyRole!) {
    inviteSafetyMember(email: $email, role: $role) {
      url
      emailed
      emailProblem
    }
  }
`);

const CanEmail = graphql(`
  query CanEmail {
    safetyNotificationSettings {
      emailAvailable
    }
  }
`);

const RevokeInvitation = graphql(`
  mutation RevokeInvitation($id: ID!) {
    revokeSafetyInvitation(id: $id)
  }
`);

export function InviteDialog({ onClose }: Closable) {
  const t = useText();
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('APPROVER');
  const [issued, setIssued] = useState<InviteMutation['inviteSafetyMember']>();
  const act = useAct(Invite, (data) => setIssued(data.inviteSafetyMember));
  const canEmail = useLiveQuery(CanEmail, {}, []).data?.safetyNotificationSettings.emailAvailable;

  if (issued) {
    const { url, emailed, emailProblem } = issued;
    return (
      <Dialog key="link" title={t('linkFor', { email: <Untrusted text={email} /> })} onClose={onClose}>
        {emailed ? (
          <Notice tone="good" title={t('emailed')}>
            {t('emailedHint')}
          </Notice>
        ) : (
          <Notice tone="warn" title={t(emailProblem ? 'emailFailed' : 'notEmailed')}>
            {emailProblem && (
              <p>
                <Untrusted text={emailProblem} />
              </p>
            )}
            {t('linkHint')}
          </Notice>
        )}
        <Snippet text={url} />
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t('invite')}
      onClose={onClose}
      submit={{
        label: t(canEmail ? 'sendInvitation' : 'makeLink'),
        act,
        onSubmit: () => act.run({ email, role }),
      }}
    >
      <TextField
        label={t('email')}
        type="email"
        autoComplete="off"
        value={email}
        onChange={setEmail}
        isRequired
      />
      <RoleField value={role} onChange={setRole} />
    </Dialog>
  );
}

export function Invitations() {
  const t = useText();
  const term = useTerms();
  const query = useLiveQuery(OpenInvitations, {}, ['ACCESS']);
  return (
    <Panel title={t('invitations')} description={t('invitationsHint')}>
      <Loaded query={query}>
        {({ safetyInvitations: invitations }) =>
          invitations.length === 0 ? (
            <None>{t('noInvitations')}</None>
          ) : (
            <Table
              label={t('invitations')}
              rows={invitations}
              rowKey={({ id }) => id}
              columns={[
                { header: t('email'), cell: ({ email }) => <Untrusted text={email} /> },
                { header: t('role'), cell: ({ role }) => term(`role.${role}`) },
                { header: t('expires'), cell: ({ expiresAt }) => <RelativeTime value={expiresAt} /> },
              ]}
              actions={({ id, email }) => (
                <RemoveButton
                  name={`revoke-${id}`}
                  label={t('revoke')}
                  subject={email}
                  consequence={t('revocation')}
                  mutation={RevokeInvitation}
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
