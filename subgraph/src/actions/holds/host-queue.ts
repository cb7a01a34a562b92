import { executeQueue } from '../../platform/queues.ts';

/** The queue whose workers perform a hold, if any. It is the destination, which the approved digest covers. */
export function hostQueueOf(hold: {
  connectionId: string | null;
  destination: string | null;
}): string | null {
  const { connectionId, destination } = hold;
  return connectionId !== null && destination === executeQueue(connectionId) ? destination : null;
}
