import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';

export const pauseRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/pause',
  component: lazyRouteComponent(() => import('./pause-screen.tsx'), 'PauseScreen'),
});
