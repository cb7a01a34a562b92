import { ShieldAlert, WifiOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { announceChange } from '../api/changes.ts';
import { socket, useEvents } from '../api/socket.ts';
import type { SafeModeCause } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { PauseBanner } from '../runs/pause/pause-banner.tsx';
import { Banner } from './banner.tsx';
import { DeliveryBanner } from './delivery-banner.tsx';
import { useText } from './messages.ts';

const SESSION_ENDED = 4403;

const Changes = graphql(`
  subscription Changes {
    safetyChanged
  }
`);

const SafeModeChanges = graphql(`
  subscription SafeModeChanges {
    safeModeChanged {
      cause
    }
  }
`);

/** Keeps the page live, and says so when it is not. */
function useLiveStatus() {
  const [isOffline, setOffline] = useState(false);
  const [trouble, setTrouble] = useState<SafeModeCause | null>(null);

  // The first event of each connection names every topic, which is what refetches after a reconnect.
  useEvents(
    Changes,
    ({ safetyChanged }) => {
      setOffline(false);
      announceChange(safetyChanged);
    },
    () => setOffline(true),
  );
  useEvents(SafeModeChanges, ({ safeModeChanged: { cause } }) => {
    if (cause !== trouble) announceChange();
    setTrouble(cause);
  });
  useEffect(() => socket.on('error', () => setOffline(true)), []);
  useEffect(
    () =>
      socket.on('closed', (event) => {
        setOffline(true);
        if ((event as CloseEvent).code === SESSION_ENDED) announceChange(['ACCESS']);
      }),
    [],
  );
  return { isOffline, trouble };
}

export function Banners() {
  const t = useText();
  const { isOffline, trouble } = useLiveStatus();
  return (
    <section aria-label={t('notices')} aria-live="polite" className="top-0 z-20 lg:sticky">
      {isOffline && (
        <Banner tone="info" icon={WifiOff} title={t('offline')}>
          {t('offlineDetail')}
        </Banner>
      )}
      {trouble && (
        <Banner tone="danger" icon={ShieldAlert} title={t('safeMode')}>
          {t(`safeMode.${trouble}`)} {t('safeModeDetail')}
        </Banner>
      )}
      {!isOffline && !trouble && <DeliveryBanner />}
      <PauseBanner />
    </section>
  );
}
