import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { historySearch } from '../record/history/route.ts';
import { shellRoute } from '../shell/route.ts';
import { searchParams } from '../shell/search.ts';
import { RUN_STATES } from '../terms/values.ts';

const ownSearch = searchParams({ state: RUN_STATES, receiptsAfter: 'text' });

export const runsRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/runs',
  validateSearch: (search: Record<string, unknown>) => ({ ...historySearch(search), ...ownSearch(search) }),
  component: lazyRouteComponent(() => import('./runs-screen.tsx'), 'RunsScreen'),
});
