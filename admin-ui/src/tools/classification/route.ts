import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';
import { CATEGORIES } from '../../terms/values.ts';

export const toolsRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/tools',
  validateSearch: searchParams({
    connection: 'text',
    signIn: ['expired'],
    tool: 'text',
    category: CATEGORIES,
    from: ['inbox'],
  }),
  component: lazyRouteComponent(() => import('./tools-screen.tsx'), 'ToolsScreen'),
});
