import { openWorkspace } from '../../api/workspace.ts';
import type { SafetyRole } from '../../generated/graphql.ts';
import { Facts } from '../../kit/facts.tsx';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { DoorwayForm } from '../session/doorway.tsx';
import { useText as useSessionText } from '../session/messages.ts';
import { NewPasswordField, PasswordField, useSignIn } from '../session/password.tsx';
import { post } from '../session/requests.ts';
import { SingleSignOn } from '../session/single-sign-on.tsx';
import { useTerms } from '../../terms/messages.ts';
import { LinkPage, Username } from './link-page.tsx';
import { useText } from './messages.ts';

interface Invitation {
  email: string;
  role: SafetyRole;
  workspaceId: string;
  workspaceName: string;
  hasAccount: boolean;
  isSignedIn: boolean;
}

function Acceptance({ invitation, token }: { invitation: Invitation; token: string }) {
  const t = useText();
  const sessionText = useSessionText();
  const term = useTerms();
  const signIn = useSignIn();
  const { email, role, workspaceId, workspaceName, hasAccount, isSignedIn } = invitation;
  const mustSignIn = hasAccount && !isSignedIn;

  async function submit(field: (name: string) => string) {
    const password = field('password');
    if (mustSignIn) await signIn(email, password);
    await post('/api/invitation/accept', hasAccount ? { token } : { token, name: field('name'), password });
    if (!hasAccount) await signIn(email, password);
    openWorkspace(workspaceId);
  }

  return (
    <>
      <Facts
        facts={[
          [t('workspace'), <Untrusted text={workspaceName} />],
          [t('role'), term(`role.${role}`)],
          [sessionText('email'), <Untrusted text={email} />],
        ]}
      />
      {mustSignIn && <Notice tone="info">{t('hasAccount')}</Notice>}
      {!isSignedIn && <SingleSignOn returnTo={`/?workspace=${workspaceId}`} />}
      <DoorwayForm submitLabel={t('join')} onSubmit={submit}>
        <Username email={email} />
        {mustSignIn && <PasswordField label={sessionText('password')} />}
        {!hasAccount && (
          <>
            <TextField label={sessionText('name')} name="name" autoComplete="name" isRequired />
            <NewPasswordField label={sessionText('password')} />
          </>
        )}
      </DoorwayForm>
    </>
  );
}

export function InvitationScreen() {
  const t = useText();
  return (
    <LinkPage<Invitation> title={t('invitation')} path="/api/invitation" whenGone={t('invitationGone')}>
      {(invitation, token) => <Acceptance invitation={invitation} token={token} />}
    </LinkPage>
  );
}
