import { Link, useLocation } from '@tanstack/react-router';
import { openWorkspace } from '../../api/workspace.ts';
import { buttonLook } from '../../kit/button.tsx';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Doorway, DoorwayForm } from './doorway.tsx';
import { useText } from './messages.ts';
import { NewPasswordField } from './password.tsx';
import { post, signIn, useSetupNeeded } from './requests.ts';

export function SetupScreen() {
  const t = useText();
  const needed = useSetupNeeded();
  const token = useLocation().hash.trim();

  async function submit(field: (name: string) => string) {
    const [email, password] = [field('email').trim(), field('password')];
    await post('/api/setup', {
      token,
      email,
      password,
      name: field('name'),
      workspaceName: field('workspaceName'),
    });
    await signIn(email, password);
    openWorkspace(null);
  }

  if (needed === false) {
    return (
      <Doorway title={t('setup')}>
        <Notice>{t('setupDone')}</Notice>
        <Link to="/" className={buttonLook({ variant: 'primary' })}>
          {t('signIn')}
        </Link>
      </Doorway>
    );
  }
  if (!token)
    return (
      <Doorway title={t('setup')}>
        <Notice tone="info">{t('setupNeeded')}</Notice>
      </Doorway>
    );
  return (
    <Doorway title={t('setup')}>
      <p className="-mt-2 text-muted">{t('setupIntro')}</p>
      <DoorwayForm submitLabel={t('create')} onSubmit={submit}>
        <TextField label={t('name')} name="name" autoComplete="name" isRequired />
        <TextField label={t('email')} name="email" type="email" autoComplete="username" isRequired />
        <NewPasswordField label={t('password')} />
        <TextField label={t('workspaceName')} name="workspaceName" autoComplete="organization" isRequired />
      </DoorwayForm>
    </Doorway>
  );
}
