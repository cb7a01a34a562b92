import { TextField } from '../../kit/text-field.tsx';
import { useText } from './messages.ts';
import { signIn, type RequestError } from './requests.ts';

const SHORTEST_PASSWORD = 8;

export function PasswordField({ label, name = 'password' }: { label: string; name?: string }) {
  return <TextField label={label} name={name} type="password" autoComplete="current-password" isRequired />;
}

export function NewPasswordField({ label }: { label: string }) {
  return (
    <TextField
      label={label}
      description={useText()('passwordHint', { count: SHORTEST_PASSWORD })}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={SHORTEST_PASSWORD}
      isRequired
    />
  );
}

/** Signs in, or throws what to show in the reader's language. */
export function useSignIn() {
  const t = useText();
  return (email: string, password: string) =>
    signIn(email, password).catch((error: RequestError) => {
      if (error.status === 401) throw new Error(t('wrongPassword'));
      throw error.status === 429 ? new Error(t('tooManyTries')) : error;
    });
}
