import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Doorway, DoorwayForm } from './doorway.tsx';
import { useText } from './messages.ts';
import { PasswordField, useSignIn } from './password.tsx';
import { useSetupNeeded } from './requests.ts';
import { SingleSignOn } from './single-sign-on.tsx';

/** Shown in place of whichever page was asked for, so that a link survives signing in. */
export function SignIn() {
  const t = useText();
  const setupNeeded = useSetupNeeded();
  const signIn = useSignIn();

  async function submit(field: (name: string) => string) {
    await signIn(field('email'), field('password'));
    location.reload();
  }

  return (
    <Doorway title={t('signIn')}>
      {setupNeeded && <Notice tone="info">{t('setupNeeded')}</Notice>}
      <SingleSignOn returnTo={location.pathname + location.search} />
      <DoorwayForm submitLabel={t('signIn')} onSubmit={submit}>
        <TextField label={t('email')} name="email" type="email" autoComplete="username" isRequired />
        <PasswordField label={t('password')} />
      </DoorwayForm>
      <p className="text-center text-xs/5 text-muted">{t('forgotten')}</p>
    </Doorway>
  );
}
