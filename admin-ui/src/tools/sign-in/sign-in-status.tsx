import type { McpSignInState } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Notice } from '../../kit/notice.tsx';
import { useText } from './messages.ts';

/** The credential that holds a sign-in's tokens. It has a panel of its own. */
export const SIGN_IN_CREDENTIAL = 'OAuth sign-in';

const TONES = { NONE: 'neutral', NEEDED: 'warn', CONNECTED: 'good', LAPSED: 'danger' } as const;

export const awaitsSignIn = ({ signIn }: { signIn?: { state: McpSignInState } | null }) =>
  signIn?.state === 'NEEDED' || signIn?.state === 'LAPSED';

export function SignInBadge({ state }: { state: McpSignInState }) {
  const t = useText();
  return <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>;
}

export function ExpiredSignInNotice() {
  const t = useText();
  return (
    <Notice tone="warn" role="alert">
      {t('expired')}
    </Notice>
  );
}
