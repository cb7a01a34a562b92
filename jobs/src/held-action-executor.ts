import { QUEUES } from '@handrail/subgraph';
import type { Job } from './job.ts';

export const heldActionExecutor: Job = {
  queue: QUEUES.executor,
  concurrency: 32,
  run: ({ executor }, data) => executor.execute(data),
};
