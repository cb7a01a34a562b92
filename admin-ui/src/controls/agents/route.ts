import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { historySearch } from '../../record/history/route.ts';
import { shellRoute } from '../../shell/route.ts';
import { ladderSearch } from '../ladder/route.ts';

export const agentsRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/agents',
  validateSearch: (search: Record<string, unknown>) => ({
    ...historySearch(search),
    ...ladderSearch(search),
  }),
  component: lazyRouteComponent(() => import('./agents-screen.tsx'), 'AgentsScreen'),
});
