import { createRoute, lazyRouteComponent, redirect } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { searchParams } from '../../shell/search.ts';

export const AREAS = [
  'allowed',
  'held',
  'refused',
  'decisions',
  'executions',
  'pauses',
  'rails',
  'tools',
  'access',
  'workspace',
  'gaps',
] as const;

/** The history's filters, on its own screen and on the tab of an agent or a run. */
export const historySearch = searchParams({
  tab: ['history'],
  area: AREAS,
  agent: 'text',
  run: 'text',
  tool: 'text',
  person: 'text',
  from: 'text',
  to: 'text',
  after: 'text',
});

export type HistorySearch = ReturnType<typeof historySearch>;

export const historyRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/history',
  validateSearch: historySearch,
  component: lazyRouteComponent(() => import('./history-screen.tsx'), 'HistoryScreen'),
});

const activitySearch = searchParams({ area: AREAS, subject: 'text' });

/** Where people's bookmarks of the activity log lead. */
export const activityRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/activity',
  validateSearch: activitySearch,
  beforeLoad: ({ search }) => {
    const { area, subject } = activitySearch(search);
    throw redirect({ to: '/history', search: { area, agent: subject }, replace: true });
  },
});
