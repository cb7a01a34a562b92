import { openWorkspace } from '../../api/workspace.ts';
import { Untrusted } from '../../kit/untrusted.tsx';
import { DoorwayForm } from '../session/doorway.tsx';
import { NewPasswordField, useSignIn } from '../session/password.tsx';
import { post } from '../session/requests.ts';
import { LinkPage, Username } from './link-page.tsx';
import { useText } from './messages.ts';

export function RecoverScreen() {
  const t = useText();
  const signIn = useSignIn();

  async function recover(token: string, email: string, password: string) {
    await post('/api/recovery/complete', { token, password });
    await signIn(email, password);
    openWorkspace(null);
  }

  return (
    <LinkPage<{ email: string }> title={t('recover')} path="/api/recovery" whenGone={t('recoveryGone')}>
      {({ email }, token) => (
        <DoorwayForm
          submitLabel={t('recoverSubmit')}
          onSubmit={(field) => recover(token, email, field('password'))}
        >
          <div>
            <p className="font-semibold">
              <Untrusted text={email} />
            </p>
            <p className="text-muted">{t('recoverIntro')}</p>
          </div>
          <Username email={email} />
          <NewPasswordField label={t('newPassword')} />
        </DoorwayForm>
      )}
    </LinkPage>
  );
}
