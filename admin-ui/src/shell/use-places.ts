import { useMissingRole } from '../access/session/viewer.ts';
import { useText } from './messages.ts';

/** What the command palette finds besides the sidebar's screens. A detail holds other words to find it by. */
export function usePlaces() {
  const t = useText();
  const mayInvite = !useMissingRole('OWNER');
  return [
    { link: '/account', title: t('yourAccount'), detail: t('place.accountDetail') },
    { link: '/people#invitations', title: t('place.invitations'), detail: t('nav.people') },
    ...(mayInvite
      ? [{ link: '/people?open=invite', title: t('place.invite'), detail: t('place.inviteDetail') }]
      : []),
  ];
}
