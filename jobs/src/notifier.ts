import { QUEUES } from '@handrail/subgraph';
import type { Job } from './job.ts';

export const notifier: Job = {
  queue: QUEUES.notifier,
  concurrency: 4,
  schedule: ({ notificationCatchUpMs }) => ({ every: notificationCatchUpMs }),
  async run(services) {
    await services.notifier.catchUp();
    await services.reminders.sendDue();
  },

  watch({ platform: { changes, config, queues } }) {
    let timer: NodeJS.Timeout | undefined;
    const stopListening = changes.listen(null, ({ topic }) => {
      if (topic !== 'NOTIFIER') return;
      timer ??= setTimeout(() => {
        timer = undefined;
        // The job reads nothing from its data: it does whatever is due.
        void queues.enqueue(QUEUES.notifier, { workspaceId: '', id: '' });
      }, config.intervals.notificationGatherMs);
    });
    return () => {
      stopListening();
      clearTimeout(timer);
    };
  },
};
