import { QUEUES, type Queues } from '../../platform/queues.ts';
import type { HeldAction } from './held-action.entity.ts';
import { hostQueueOf } from './host-queue.ts';

export type Deliverable = Pick<
  HeldAction,
  'id' | 'workspaceId' | 'connectionId' | 'destination' | 'runsAt' | 'readAt'
>;

/** Tells a hold's connection that it is approved. An agent's own process hears by subscription instead. */
export async function queueDelivery(queues: Queues, hold: Deliverable): Promise<void> {
  if (hold.connectionId === null || hold.runsAt === null) return;
  const delay = Math.max(0, hold.runsAt.getTime() - hold.readAt.getTime());
  // The job's id includes `runsAt`, so recovery adds no second job, while each retry or release gets a new one.
  await queues.enqueue(hostQueueOf(hold) ?? QUEUES.executor, hold, {
    delay,
    jobId: `${hold.id}-${hold.runsAt.getTime()}`,
  });
}
