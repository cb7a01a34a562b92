import { QUEUES, sweep } from '@handrail/subgraph';
import type { Job } from './job.ts';

export const stalenessSweeper: Job = {
  queue: QUEUES.sweeper,
  concurrency: 1,
  schedule: () => ({ every: 15 * 60 * 1000 }),
  run: ({ platform }) => sweep(platform),
};
