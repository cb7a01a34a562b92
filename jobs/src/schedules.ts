import { KEEP_NO_JOBS, type Services } from '@handrail/subgraph';
import type { Job } from './job.ts';

const CHECK_EVERY_MS = 5000;

/** Schedules live in the queue, so emptying it would also end the recovery that refills it. This puts them back. */
export async function keepScheduled(
  { platform: { config, queues, log } }: Services,
  jobs: readonly Job[],
): Promise<() => void> {
  async function restore(job: Job): Promise<void> {
    const name = job.queue;
    const schedule = job.schedule?.(config.intervals);
    if (!schedule) return;
    await queues.use(name, async (queue) => {
      // An earlier release may have left another cadence.
      const stored = await queue.getJobScheduler(name);
      const same =
        'every' in schedule ? stored?.every === schedule.every : stored?.pattern === schedule.pattern;
      if (same && (await queue.getJobCountByTypes('delayed', 'waiting')) > 0) return;
      await queue.upsertJobScheduler(name, schedule, { opts: KEEP_NO_JOBS });
    });
  }
  const restoreAll = async () => {
    await Promise.all(jobs.map(restore)).catch((error: unknown) =>
      log.debug({ err: error }, 'Schedules will be checked again'),
    );
  };
  await restoreAll();
  const timer = setInterval(() => void restoreAll(), CHECK_EVERY_MS);
  return () => clearInterval(timer);
}
