import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';

export const AREAS = [
  'decisions',
  'executions',
  'pauses',
  'rails',
  'tools',
  'access',
  'workspace',
  'gaps',
] as const;

export const activityRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/activity',
  validateSearch: searchParams({ area: AREAS, subject: 'text', after: 'text' }),
  component: lazyRouteComponent(() => import('./activity-screen.tsx'), 'ActivityScreen'),
});
