import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';
import { CATEGORIES, RAILS } from '../../terms/values.ts';

export const refusalsRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/refusals',
  validateSearch: searchParams({
    rail: RAILS,
    category: CATEGORIES,
    agent: 'text',
    from: 'text',
    to: 'text',
    group: 'text',
    after: 'text',
  }),
  component: lazyRouteComponent(() => import('./refusals-screen.tsx'), 'RefusalsScreen'),
});
