import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute, shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';
import { SIGN_IN_FAILURES, type SignInFailure } from './sign-in-failures.ts';

export const accountRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/account',
  component: lazyRouteComponent(() => import('./account-screen.tsx'), 'AccountScreen'),
});

/** Pages for someone who need not be signed in. */
export const doorwayRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/invitation',
    component: lazyRouteComponent(() => import('./invitation-screen.tsx'), 'InvitationScreen'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/recover',
    component: lazyRouteComponent(() => import('./recover-screen.tsx'), 'RecoverScreen'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/sign-in-failed',
    validateSearch: searchParams({ error: Object.keys(SIGN_IN_FAILURES) as SignInFailure[] }),
    component: lazyRouteComponent(() => import('./sign-in-failed.tsx'), 'SignInFailed'),
  }),
] as const;
