import { QUEUES } from '@handrail/subgraph';
import type { Job } from './job.ts';

/** Events this close together share a job, and so a message. */
const GATHER_MS = 1000;

export const notifier: Job = {
  queue: QUEUES.notifier,
  concurrency: 4,
  // For retries, the end of a quiet time, and events whose job was lost.
  schedule: { every: 10_000 },
  run: (services) => services.notifier.catchUp(),

  watch({ platform: { changes, queues } }) {
    let timer: NodeJS.Timeout | undefined;
    const stopListening = changes.listen(null, ({ topic }) => {
      if (topic !== 'NOTIFIER') return;
      timer ??= setTimeout(() => {
        timer = undefined;
        // The job reads nothing from its data: it does whatever is due.
        void queues.enqueue(QUEUES.notifier, { workspaceId: '', id: '' });
      }, GATHER_MS);
    });
    return () => {
      stopListening();
      clearTimeout(timer);
    };
  },
};
