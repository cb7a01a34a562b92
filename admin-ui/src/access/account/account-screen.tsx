import { useState } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Facts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { toast } from '../../kit/toast.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { DoorwayForm } from '../session/doorway.tsx';
import { useText as useSessionText } from '../session/messages.ts';
import { NewPasswordField, PasswordField } from '../session/password.tsx';
import { post } from '../session/requests.ts';
import { useViewer } from '../session/viewer.ts';
import { useTerms } from '../../terms/messages.ts';
import { Username } from './link-page.tsx';
import { useText } from './messages.ts';

const HasPassword = graphql(`
  query HasPassword {
    safetyViewer {
      hasPassword
    }
  }
`);

function PasswordForm({ email }: { email: string }) {
  const t = useText();
  // A new key empties the form.
  const [changes, setChanges] = useState(0);

  async function submit(field: (name: string) => string) {
    await post('/api/auth/change-password', {
      currentPassword: field('current'),
      newPassword: field('password'),
    });
    toast(t('changed'));
    setChanges(changes + 1);
  }

  return (
    <DoorwayForm key={changes} submitLabel={t('change')} onSubmit={submit}>
      <p className="-mt-3 text-muted">{t('changeHint')}</p>
      <Username email={email} />
      <PasswordField label={t('currentPassword')} name="current" />
      <NewPasswordField label={t('newPassword')} />
    </DoorwayForm>
  );
}

export function AccountScreen() {
  const t = useText();
  const sessionText = useSessionText();
  const term = useTerms();
  const { name, email, memberships } = useViewer();
  const query = useLiveQuery(HasPassword, {}, []);
  const workspaces = memberships.map(({ workspace, role }) => (
    <li key={workspace.id}>
      <Untrusted text={workspace.name} /> <span className="text-muted">({term(`role.${role}`)})</span>
    </li>
  ));
  return (
    <Page title={t('account')} description={t('accountIntro')}>
      <div className="grid items-start gap-5 md:grid-cols-2">
        <Panel title={t('profile')}>
          <Facts
            facts={[
              [t('name'), <Untrusted text={name} />],
              [sessionText('email'), <Untrusted text={email} />],
              [t('workspaces'), <ul>{workspaces}</ul>],
            ]}
          />
        </Panel>
        <Panel title={sessionText('password')}>
          <Loaded query={query}>
            {({ safetyViewer }) =>
              safetyViewer.hasPassword ? <PasswordForm email={email} /> : <Notice>{t('noPassword')}</Notice>
            }
          </Loaded>
        </Panel>
      </div>
    </Page>
  );
}
