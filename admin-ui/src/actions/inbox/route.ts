import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';

export const VIEWS = ['waiting', 'running', 'closed'] as const;

export const inboxRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/inbox',
  validateSearch: searchParams({
    view: VIEWS,
    after: 'text',
    held: 'text',
    escalation: 'text',
    dialog: ['approve', 'edit', 'reject', 'withdraw', 'settle'],
  }),
  component: lazyRouteComponent(() => import('./inbox-screen.tsx'), 'InboxScreen'),
});
