import { useState } from 'react';
import type { MembersQuery } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useViewer } from '../session/viewer.ts';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useText } from './messages.ts';
import { RemoveDialog } from './remove-dialog.tsx';
import { RoleField, type Role } from './role-field.tsx';

const SetMemberRole = graphql(`
  mutation SetMemberRole($id: ID!, $role: SafetyRole!) {
    setSafetyMemberRole(id: $id, role: $role) {
      id
    }
  }
`);

type Member = MembersQuery['safetyMembers'][number];

function RoleDialog({ member, onClose }: Closable & { member: Member }) {
  const t = useText();
  const isOwn = useViewer().id === member.id;
  const [role, setRole] = useState(member.role as Role);
  const act = useSave(SetMemberRole, onClose);
  return (
    <Dialog
      title={t('roleOf', { name: <Untrusted text={member.email} /> })}
      onClose={onClose}
      submit={{
        label: t('changeRole'),
        act,
        isDisabled: role === member.role,
        onSubmit: () => act.run({ id: member.id, role }),
      }}
    >
      <RoleField value={role} onChange={setRole} />
      {isOwn && <Notice tone="warn">{t('ownRole')}</Notice>}
    </Dialog>
  );
}

export function MemberActions({ member, isLastOwner }: { member: Member; isLastOwner: boolean }) {
  const t = useText();
  const { id, email } = member;
  const isOwn = useViewer().id === id;
  const removeLabel = t(isOwn ? 'leave' : 'remove');
  if (isLastOwner) {
    return [t('changeRole'), removeLabel].map((label) => (
      <Button key={label} size="small" aria-label={`${label}: ${email}`} disabledReason={t('lastOwner')}>
        {label}
      </Button>
    ));
  }
  return (
    <>
      <DialogButton name={`role-${id}`} label={t('changeRole')} subject={email}>
        {(onClose) => <RoleDialog member={member} onClose={onClose} />}
      </DialogButton>
      <DialogButton name={`remove-${id}`} label={removeLabel} subject={email}>
        {(onClose) => <RemoveDialog id={id} email={email} onClose={onClose} />}
      </DialogButton>
    </>
  );
}
