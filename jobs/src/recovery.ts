import { QUEUES, recover } from '@handrail/subgraph';
import type { Job } from './job.ts';

export const recovery: Job = {
  queue: QUEUES.recovery,
  concurrency: 1,
  schedule: ({ recoveryMs }) => ({ every: recoveryMs }),
  run: ({ platform, executor }) => recover(platform, executor),
};
