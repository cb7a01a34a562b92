import { createRootRoute, createRoute, type SearchMiddleware } from '@tanstack/react-router';
import { currentWorkspaceId } from '../api/workspace.ts';
import { NotFound } from './dead-ends.tsx';
import { searchParams } from './search.ts';
import { Shell } from './shell.tsx';

export const rootRoute = createRootRoute();

const validateSearch = searchParams({
  control: ['pause', 'resume', 'cancel-in-flight'],
  scope: ['PLATFORM', 'WORKSPACE', 'AGENT', 'MISSION', 'RUN'],
  scopeId: 'text',
  reason: 'text',
  open: 'text',
  workspace: 'text',
});

/** Every link names its workspace, so that it leads to the same place when it is copied or opened in a new tab. */
const keepWorkspace: SearchMiddleware<ReturnType<typeof validateSearch>> = ({ search, next }) => ({
  ...next(search),
  workspace: currentWorkspaceId(),
});

/** The parent of every signed-in screen. Its parameters open the pause dialogs, or a `DialogButton`'s, over any of them. */
export const shellRoute = createRoute({
  getParentRoute: () => rootRoute,
  id: 'shell',
  component: Shell,
  validateSearch,
  search: { middlewares: [keepWorkspace] },
});

export const notFoundRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '$',
  component: NotFound,
});
