import { Link } from '@tanstack/react-router';
import { InboxCount } from '../actions/inbox/inbox-count.tsx';
import { UnreadCount } from '../record/notifications/unread-count.tsx';
import { useText } from './messages.ts';

export const SCREENS = [
  { to: '/', name: 'nav.safety' },
  { to: '/inbox', name: 'nav.inbox' },
  { to: '/notifications', name: 'nav.notifications' },
  { to: '/ladder', name: 'nav.ladder' },
  { to: '/pause', name: 'nav.pause' },
  { to: '/refusals', name: 'nav.refusals' },
  { to: '/runs', name: 'nav.runs' },
  { to: '/activity', name: 'nav.activity' },
  { to: '/agents', name: 'nav.agents' },
  { to: '/tools', name: 'nav.tools' },
  { to: '/rules', name: 'nav.rules' },
  { to: '/people', name: 'nav.people' },
  { to: '/settings', name: 'nav.settings' },
] as const;

/** The screens, drawn as stops along a rail. */
export function Navigation({ onNavigate }: { onNavigate?: () => void }) {
  const t = useText();
  return (
    <nav aria-label={t('screens')} className="relative flex flex-col">
      <span
        aria-hidden
        className="pointer-events-none absolute inset-y-5 start-[1.0625rem] z-10 w-0.5 bg-line"
      />
      {SCREENS.map(({ to, name }) => (
        <Link
          key={to}
          to={to}
          onClick={onNavigate}
          activeOptions={{ exact: to === '/', includeSearch: false }}
          className="group flex min-h-10 items-center lg:min-h-9 gap-3.5 rounded-lg px-3 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current=page]:bg-surface aria-[current=page]:text-ink"
        >
          <span
            aria-hidden
            className="z-10 size-3 rounded-full border-2 border-edge bg-pine group-hover:border-brass group-aria-[current=page]:border-brass group-aria-[current=page]:bg-brass"
          />
          <span className="flex-1">{t(name)}</span>
          {to === '/inbox' && <InboxCount />}
          {to === '/notifications' && <UnreadCount />}
        </Link>
      ))}
    </nav>
  );
}
