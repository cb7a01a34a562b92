import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { ladderSearch } from '../ladder/route.ts';

export const agentsRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/agents',
  validateSearch: ladderSearch,
  component: lazyRouteComponent(() => import('./agents-screen.tsx'), 'AgentsScreen'),
});
