import { prune as pruneRecords, QUEUES } from '@handrail/subgraph';
import type { Job } from './job.ts';

export const prune: Job = {
  queue: QUEUES.prune,
  concurrency: 1,
  schedule: () => ({ pattern: '20 3 * * *', tz: 'UTC' }),
  run: ({ platform }) => pruneRecords(platform),
};
