import { QUEUES } from '@handrail/subgraph';
import type { Job } from './job.ts';

export const definitionWatcher: Job = {
  queue: QUEUES.definitions,
  concurrency: 1,
  schedule: () => ({ every: 30_000 }),
  run: ({ definitions }) => definitions.checkThoseWithWaitingHolds(),
};
