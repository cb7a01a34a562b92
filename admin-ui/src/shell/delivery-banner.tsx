import { TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useEvents } from '../api/socket.ts';
import type { DeliveryChangesSubscription } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { Banner } from './banner.tsx';
import { useText } from './messages.ts';

const DeliveryChanges = graphql(`
  subscription DeliveryChanges {
    deliveryStatusChanged {
      undelivered
      workerRunning
    }
  }
`);

/** Shown while approved actions wait for a worker, so that nobody takes "approved" for "done". */
export function DeliveryBanner() {
  const t = useText();
  const [status, setStatus] = useState<DeliveryChangesSubscription['deliveryStatusChanged']>();
  useEvents(DeliveryChanges, ({ deliveryStatusChanged }) => setStatus(deliveryStatusChanged));
  if (!status?.undelivered) return null;
  return (
    <Banner tone="danger" icon={TriangleAlert} title={t('undelivered')}>
      {t(status.workerRunning ? 'undeliveredBehind' : 'undeliveredNoWorker', { count: status.undelivered })}
    </Banner>
  );
}
