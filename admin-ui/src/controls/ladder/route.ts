import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';
import { CATEGORIES, RUNGS } from '../../terms/values.ts';

/** A category with a rung opens the change dialog. INHERIT clears the stored rung. */
export const ladderSearch = searchParams({
  agent: 'text',
  category: CATEGORIES,
  rung: [...RUNGS, 'INHERIT' as const],
  note: 'text',
});

export const ladderRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/ladder',
  validateSearch: ladderSearch,
  component: lazyRouteComponent(() => import('./ladder-screen.tsx'), 'LadderScreen'),
});
