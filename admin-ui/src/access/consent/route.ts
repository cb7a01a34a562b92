import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';

export const consentRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/authorize',
  validateSearch: searchParams({
    request: 'text',
    error: ['invalid_client', 'invalid_redirect', 'invalid_target', 'server_error'],
  }),
  component: lazyRouteComponent(() => import('./consent-screen.tsx'), 'ConsentScreen'),
});
