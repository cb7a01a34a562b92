import { useSearch } from '@tanstack/react-router';
import { DeadEnd } from './link-page.tsx';
import { useText } from './messages.ts';
import { SIGN_IN_FAILURES } from './sign-in-failures.ts';

/** Anyone can write this page's address, so it shows none of the provider's own words. */
export function SignInFailed() {
  const t = useText();
  const { error } = useSearch({ from: '/sign-in-failed' });
  return <DeadEnd title={t('failed')} why={t(error ? SIGN_IN_FAILURES[error] : 'unfinished')} />;
}
