import { Outlet } from '@tanstack/react-router';
import { Menu, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { AssistantButtons, AssistantOverlays } from '../surfaces/assistant/launcher.tsx';
import { Button } from '../kit/button.tsx';
import { PauseButton } from '../runs/pause/pause-button.tsx';
import { PauseDialogs } from '../runs/pause/pause-dialogs.tsx';
import { PauseProvider } from '../runs/pause/pause-state.tsx';
import { SignedIn } from '../access/session/signed-in.tsx';
import { useViewer } from '../access/session/viewer.ts';
import { escapeHidden } from '../kit/hidden-characters.ts';
import { Banners } from './banners.tsx';
import { Brand } from './brand.tsx';
import { AccountMenu, WorkspaceMenu } from './menus.tsx';
import { useText } from './messages.ts';
import { Navigation } from './navigation.tsx';
import { Tab } from './tab.tsx';

function Sidebar({
  corner,
  foot,
  onNavigate,
}: {
  corner?: ReactNode;
  foot?: ReactNode;
  onNavigate?: () => void;
}) {
  return (
    <div className="flex h-full flex-col gap-3 overflow-y-auto p-3">
      <div className="flex items-center justify-between pt-1">
        <Brand />
        {corner}
      </div>
      <WorkspaceMenu />
      {/* Only the screens scroll, so that the pause button is always in sight. */}
      <div className="min-h-24 overflow-y-auto">
        <Navigation onNavigate={onNavigate} />
      </div>
      <div className="mt-auto flex flex-col gap-2">
        <AssistantButtons onOpen={onNavigate} />
        {foot}
        <AccountMenu onNavigate={onNavigate} />
      </div>
    </div>
  );
}

function PhoneBar() {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const { workspace, memberships } = useViewer();
  return (
    <div className="flex items-center gap-1 px-2 py-2 lg:hidden">
      <Button
        variant="quiet"
        size="small"
        className="min-h-10"
        icon={Menu}
        aria-label={t('menu')}
        onPress={() => setOpen(true)}
      />
      <span className="flex min-w-0 flex-1">
        {/* A person in several workspaces must see which one they are about to approve in, or pause. */}
        {memberships.length > 1 ? (
          <bdi className="truncate font-semibold">{escapeHidden(workspace.name)}</bdi>
        ) : (
          <Brand />
        )}
      </span>
      <PauseButton size="small" />
      <ModalOverlay
        isDismissable
        isOpen={isOpen}
        onOpenChange={setOpen}
        className="fixed inset-0 z-40 bg-scrim"
      >
        <Modal className="on-pine h-full w-72">
          <Dialog aria-label={t('menu')} className="h-full outline-none">
            <Sidebar
              onNavigate={close}
              corner={
                <Button variant="quiet" size="small" icon={X} aria-label={t('closeMenu')} onPress={close} />
              }
            />
          </Dialog>
        </Modal>
      </ModalOverlay>
    </div>
  );
}

export function Shell() {
  const t = useText();
  return (
    <SignedIn>
      <PauseProvider>
        <div className="min-h-dvh lg:flex">
          <header className="on-pine sticky top-0 z-30 shrink-0 lg:h-dvh lg:w-60">
            <a
              href="#content"
              className="absolute start-2 -top-20 z-20 rounded-lg bg-surface px-4 py-2 focus:top-2"
            >
              {t('skip')}
            </a>
            <PhoneBar />
            <div className="h-full max-lg:hidden">
              <Sidebar foot={<PauseButton />} />
            </div>
          </header>
          <div className="min-w-0 flex-1">
            <Banners />
            <main id="content" tabIndex={-1} className="outline-none">
              <Outlet />
            </main>
          </div>
        </div>
        <Tab />
        <PauseDialogs />
        <AssistantOverlays />
      </PauseProvider>
    </SignedIn>
  );
}
