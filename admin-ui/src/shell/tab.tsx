import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useViewer } from '../access/session/viewer.ts';
import { useInboxCount } from '../actions/inbox/inbox-count.tsx';
import { useTabCount } from '../kit/tab-title.ts';

/** Keeps the inbox's count in the tab's title, and the workspace in its address. */
export function Tab() {
  useTabCount(useInboxCount().count);
  const { workspace } = useViewer();
  const isLinked = useSearch({ from: '/shell', select: (search) => search.workspace === workspace.id });
  const navigate = useNavigate();
  useEffect(() => {
    // The shell's route adds the workspace to any address that the router builds.
    if (!isLinked) void navigate({ to: '.', search: true, hash: true, replace: true, resetScroll: false });
  }, [isLinked, navigate]);
  return null;
}
