import { createRouter } from '@tanstack/react-router';
import { accountRoute, doorwayRoutes } from './access/account/route.ts';
import { activityRoute, historyRoute } from './record/history/route.ts';
import { agentsRoute } from './controls/agents/route.ts';
import { approvalsRoute } from './controls/approvals/route.ts';
import { connectRoute } from './controls/connect/route.ts';
import { consentRoute } from './access/consent/route.ts';
import { inboxRoute } from './actions/inbox/route.ts';
import { ladderRoute } from './controls/ladder/route.ts';
import { notificationsRoute } from './record/notifications/route.ts';
import { openApiRoute } from './tools/openapi/route.ts';
import { pauseRoute } from './runs/pause/route.ts';
import { peopleRoute } from './access/people/route.ts';
import { refusalsRoute } from './record/refusals/route.ts';
import { rulesRoute } from './controls/rules/route.ts';
import { runsRoute } from './runs/route.ts';
import { safetyRoute } from './reports/safety/route.ts';
import { setupRoute } from './access/session/route.ts';
import { proposalRoute } from './controls/settings-file/route.ts';
import { settingsRoute } from './controls/workspace/route.ts';
import { Crashed } from './shell/dead-ends.tsx';
import { notFoundRoute, rootRoute, shellRoute } from './shell/route.ts';
import { parseSearch, stringifySearch } from './shell/search.ts';
import { startRoute } from './reports/start/route.ts';
import { toolsRoute } from './tools/classification/route.ts';

// prettier-ignore
const screens = [
  safetyRoute,
  inboxRoute,
  ladderRoute,
  pauseRoute,
  refusalsRoute,
  runsRoute,
  activityRoute,
  historyRoute,
  agentsRoute,
  connectRoute,
  toolsRoute,
  openApiRoute,
  rulesRoute,
  approvalsRoute,
  startRoute,
  settingsRoute,
  proposalRoute,
  notificationsRoute,
  peopleRoute,
  accountRoute,
  notFoundRoute,
] as const;

export const router = createRouter({
  routeTree: rootRoute.addChildren([
    setupRoute,
    consentRoute,
    ...doorwayRoutes,
    shellRoute.addChildren(screens),
  ]),
  parseSearch,
  stringifySearch,
  defaultPreload: 'intent',
  defaultErrorComponent: Crashed,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
