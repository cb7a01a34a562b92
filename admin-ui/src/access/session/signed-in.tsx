import { useLayoutEffect, type ReactNode } from 'react';
import { errorCode } from '../../api/client.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { openWorkspace, rememberWorkspace } from '../../api/workspace.ts';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { PlatformStop } from '../../runs/pause/platform-stop.tsx';
import { FirstWorkspaceButton } from '../../controls/workspace/workspace-dialog.tsx';
import { Doorway } from './doorway.tsx';
import { useText } from './messages.ts';
import { signOut } from './requests.ts';
import { SignIn } from './sign-in.tsx';
import { Viewer, ViewerContext } from './viewer.ts';

/** Draws its children for a member of the chosen workspace, and the way in for anyone else. */
export function SignedIn({ children }: { children: ReactNode }) {
  const t = useText();
  const { data, error, retry } = useLiveQuery(Viewer, {}, ['ACCESS']);
  const viewer = data?.safetyViewer;
  const workspaceId = viewer?.workspace?.id;
  useLayoutEffect(() => {
    if (workspaceId) rememberWorkspace(workspaceId);
  }, [workspaceId]);

  if (errorCode(error) === 'UNAUTHENTICATED') return <SignIn />;

  const signOutButton = <Button onPress={() => void signOut()}>{t('signOut')}</Button>;
  if (viewer && !workspaceId && viewer.memberships.length > 0) {
    return (
      <Doorway title={t('notYours')}>
        <p className="text-muted">{t('notYoursDetail')}</p>
        <Button variant="primary" onPress={() => openWorkspace(null)}>
          {t('openMine')}
        </Button>
        {signOutButton}
      </Doorway>
    );
  }
  if (!viewer) {
    return (
      error && (
        <Doorway title={t('unavailable')}>
          <ErrorNotice error={error} />
          <Button variant="primary" onPress={retry}>
            {t('retry')}
          </Button>
        </Doorway>
      )
    );
  }
  const { workspace, role } = viewer;
  if (!workspace || !role) {
    return (
      <Doorway title={t('noWorkspace')}>
        <p className="text-muted">{t('noWorkspaceDetail', { email: viewer.email })}</p>
        {viewer.isOperator && (
          <>
            <PlatformStop />
            <FirstWorkspaceButton />
          </>
        )}
        {signOutButton}
      </Doorway>
    );
  }
  return <ViewerContext value={{ ...viewer, workspace, role }}>{children}</ViewerContext>;
}
