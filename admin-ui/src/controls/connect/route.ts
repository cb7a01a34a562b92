import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';

export const connectRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/connect',
  validateSearch: searchParams({ tool: 'text', challenge: 'text', host: 'text', key: 'text' }),
  component: lazyRouteComponent(() => import('./connect-screen.tsx'), 'ConnectScreen'),
});
