import { Link } from '@tanstack/react-router';
import { InboxCount } from '../actions/inbox/inbox-count.tsx';
import { UnreadCount } from '../record/notifications/unread-count.tsx';
import { useText } from './messages.ts';

/** What a person is doing when they want a screen. */
const GROUPS = ['respond', 'review', 'limit', 'setUp'] as const;

export const SCREENS = [
  { to: '/', name: 'nav.safety', group: 'respond' },
  { to: '/inbox', name: 'nav.inbox', group: 'respond' },
  { to: '/notifications', name: 'nav.notifications', group: 'respond' },
  { to: '/pause', name: 'nav.pause', group: 'respond' },
  { to: '/history', name: 'nav.history', group: 'review' },
  { to: '/runs', name: 'nav.runs', group: 'review' },
  { to: '/refusals', name: 'nav.refusals', group: 'review' },
  { to: '/ladder', name: 'nav.ladder', group: 'limit' },
  { to: '/rules', name: 'nav.rules', group: 'limit' },
  { to: '/approvals', name: 'nav.approvals', group: 'limit' },
  { to: '/agents', name: 'nav.agents', group: 'setUp' },
  { to: '/tools', name: 'nav.tools', group: 'setUp' },
  { to: '/people', name: 'nav.people', group: 'setUp' },
  { to: '/settings', name: 'nav.settings', group: 'setUp' },
] as const;

interface NavigationProps {
  onNavigate?: () => void;
}

/** A group's screens, drawn as stops along a rail. */
function Group({ group, onNavigate }: NavigationProps & { group: (typeof GROUPS)[number] }) {
  const t = useText();
  return (
    <div role="group" aria-label={t(`group.${group}`)}>
      <p aria-hidden className="px-3 text-xs/5 font-semibold text-muted">
        {t(`group.${group}`)}
      </p>
      <div className="relative flex flex-col">
        <span
          aria-hidden
          className="pointer-events-none absolute inset-y-4 start-[1.0625rem] z-10 w-0.5 bg-line"
        />
        {SCREENS.filter((screen) => screen.group === group).map(({ to, name }) => (
          <Link
            key={to}
            to={to}
            onClick={onNavigate}
            activeOptions={{ exact: to === '/', includeSearch: false }}
            className="group flex min-h-10 items-center lg:min-h-7 gap-3.5 rounded-lg px-3 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current=page]:bg-surface aria-[current=page]:text-ink"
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
      </div>
    </div>
  );
}

export function Navigation({ onNavigate }: NavigationProps) {
  const t = useText();
  return (
    <nav aria-label={t('screens')} className="flex flex-col gap-2">
      {GROUPS.map((group) => (
        <Group key={group} group={group} onNavigate={onNavigate} />
      ))}
    </nav>
  );
}
