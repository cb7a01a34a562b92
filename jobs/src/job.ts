import type { Intervals, JobData, Services } from '@handrail/subgraph';

/** One queue and its work. Each is safe to run in several processes, and to run twice. */
export interface Job {
  queue: string;
  concurrency: number;
  /** For work that recurs by itself. */
  schedule?(intervals: Intervals): { every: number } | { pattern: string; tz: 'UTC' };
  /** For work that a change starts. Returns what stops the watching. */
  watch?(services: Services): () => void;
  run(services: Services, data: JobData): Promise<void>;
}
