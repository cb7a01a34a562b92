import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { useText } from './messages.ts';
import { post, usePublic } from './requests.ts';

/** Draws nothing unless the operator has set up a provider. */
export function SingleSignOn({ returnTo }: { returnTo: string }) {
  const t = useText();
  const provider = usePublic<{ singleSignOn?: string | null }>('/api/auth/methods')?.singleSignOn;
  const [state, setState] = useState<{ pending: boolean; error?: Error }>({ pending: false });
  if (!provider) return null;

  function begin() {
    setState({ pending: true });
    post<{ url: string }>('/api/auth/sign-in/oidc', { returnTo }).then(
      ({ url }) => {
        // The Back button can restore this page as it was left.
        setState({ pending: false });
        location.assign(url);
      },
      (error: Error) => setState({ pending: false, error }),
    );
  }

  return (
    <>
      <Button icon={KeyRound} isPending={state.pending} onPress={begin}>
        {t('continueWith', { provider })}
      </Button>
      <ErrorNotice error={state.error} />
      <p className="flex items-center gap-3 text-xs text-muted before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        {t('orPassword')}
      </p>
    </>
  );
}
