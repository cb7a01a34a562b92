import { CatchBoundary } from '@tanstack/react-router';
import { MessageCircle, Search } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, useSyncExternalStore } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Crashed } from '../../shell/dead-ends.tsx';
import { useText } from '../../shell/messages.ts';

// This file is all that the first load carries.
const AssistantPanel = lazy(() => import('./assistant-panel.tsx'));
const Palette = lazy(() => import('./palette.tsx'));

type Overlay = 'assistant' | 'palette' | null;

let shown: Overlay = null;
const listeners = new Set<() => void>();

function show(overlay: Overlay) {
  shown = overlay;
  for (const listener of listeners) listener();
}

const close = () => show(null);

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function onKey(event: KeyboardEvent) {
  // On a layout with no Latin letters, the key's position stands for the letter.
  const isK = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === 'k' : event.code === 'KeyK';
  if (!isK || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
  event.preventDefault();
  // Never over another dialog: with two open, one key press could confirm both.
  if (shown === 'palette') close();
  else if (!document.querySelector('[role=dialog]')) show('palette');
}

export function AssistantButtons({ onOpen }: { onOpen?: () => void }) {
  const t = useText();
  const open = (overlay: Overlay) => () => {
    onOpen?.();
    show(overlay);
  };
  return (
    <div className="flex gap-2">
      <Button size="small" className="flex-1" icon={MessageCircle} onPress={open('assistant')}>
        {t('assistant')}
      </Button>
      <span className="flex" title={`${t('commands')} (Ctrl+K, ⌘K)`}>
        <Button size="small" icon={Search} aria-label={t('commands')} onPress={open('palette')} />
      </span>
    </div>
  );
}

const Failed = () => (
  <Dialog title={useText()('assistant')} onClose={close}>
    <Crashed />
  </Dialog>
);

export function AssistantOverlays() {
  const overlay = useSyncExternalStore(subscribe, () => shown);
  // Once opened, the panel stays mounted, so the conversation outlasts a visit to a dialog.
  const [wasOpened, setOpened] = useState(false);
  if (overlay === 'assistant' && !wasOpened) setOpened(true);

  useEffect(() => {
    document.addEventListener('keydown', onKey, true);
    return () => document.removeEventListener('keydown', onKey, true);
  }, []);

  return (
    <CatchBoundary getResetKey={() => String(overlay)} errorComponent={overlay ? Failed : () => null}>
      <Suspense>{wasOpened && <AssistantPanel isOpen={overlay === 'assistant'} onClose={close} />}</Suspense>
      <Suspense>
        {overlay === 'palette' && <Palette onClose={close} onAsk={() => show('assistant')} />}
      </Suspense>
    </CatchBoundary>
  );
}
