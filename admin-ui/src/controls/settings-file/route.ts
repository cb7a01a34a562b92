import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';

export const proposalRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/settings/proposal',
  validateSearch: searchParams({ id: 'text' }),
  component: lazyRouteComponent(() => import('./proposal-screen.tsx'), 'ProposalScreen'),
});
