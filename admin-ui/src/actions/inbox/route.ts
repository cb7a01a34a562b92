import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';
import { CATEGORIES } from '../../terms/values.ts';

export const VIEWS = ['waiting', 'running', 'closed'] as const;

export const ALLOW_SPANS = ['run', 'hour', 'always'] as const;

export const inboxRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/inbox',
  validateSearch: searchParams({
    view: VIEWS,
    agent: 'text',
    category: CATEGORIES,
    tool: 'text',
    run: 'text',
    q: 'text',
    group: ['agent', 'run'],
    in: 'text',
    after: 'text',
    held: 'text',
    escalation: 'text',
    dialog: ['approve', 'allow', 'edit', 'reject', 'withdraw', 'settle'],
    for: ALLOW_SPANS,
  }),
  component: lazyRouteComponent(() => import('./inbox-screen.tsx'), 'InboxScreen'),
});
