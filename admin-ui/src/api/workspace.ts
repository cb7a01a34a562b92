const KEY = 'handrail.workspace';

const WORKSPACE_HEADER = 'x-handrail-workspace';

const linked = new URLSearchParams(location.search).get('workspace')?.trim();

// A link decides first, then this tab's own choice, so two tabs can stay in two workspaces.
let workspaceId = linked || (sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));

export const currentWorkspaceId = () => workspaceId ?? undefined;

export const workspaceHeader = (): Record<string, string> =>
  workspaceId ? { [WORKSPACE_HEADER]: encodeURIComponent(workspaceId) } : {};

export function rememberWorkspace(id: string) {
  workspaceId = id;
  for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, id);
}

/** Loads the page afresh, so that nothing from one workspace can linger in another. Null picks the default. */
export function openWorkspace(id: string | null) {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(KEY);
  if (!id) return location.assign('/');
  // A request to connect belongs to no workspace yet, so it comes along.
  const address = new URL(location.pathname === '/connect' ? location.href : '/', location.origin);
  address.searchParams.set('workspace', id);
  location.assign(address);
}
