import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';

export const openApiRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/tools/openapi',
  validateSearch: searchParams({ connection: 'text' }),
  component: lazyRouteComponent(() => import('./openapi-screen.tsx'), 'OpenApiScreen'),
});
