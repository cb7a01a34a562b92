import { DRAIN_DEADLINE_MS, withDeadline, type Services } from '@handrail/subgraph';
import { definitionWatcher } from './definition-watcher.ts';
import { heldActionExecutor } from './held-action-executor.ts';
import { notifier } from './notifier.ts';
import { prune } from './prune.ts';
import { reencrypt } from './re-encrypt.ts';
import { recordKeeper } from './record-keeper.ts';
import { recovery } from './recovery.ts';
import { resumePromoter } from './resume-promoter.ts';
import { keepScheduled } from './schedules.ts';
import { stalenessSweeper } from './staleness-sweeper.ts';

const JOBS = [
  heldActionExecutor,
  resumePromoter,
  stalenessSweeper,
  definitionWatcher,
  recovery,
  notifier,
  prune,
  recordKeeper,
  reencrypt,
];

export async function startWorkers(services: Services) {
  const running = new Set<Promise<void>>();
  const workers = JOBS.map((job) =>
    services.platform.queues.work(job.queue, job.concurrency, (data) => {
      const work = job.run(services, data).finally(() => running.delete(work));
      running.add(work);
      return work;
    }),
  );
  const watches = JOBS.map((job) => job.watch?.(services));
  const stopScheduling = await keepScheduled(services, JOBS);
  return {
    async close(): Promise<void> {
      stopScheduling();
      for (const stopWatching of watches) stopWatching?.();
      services.keyRotation.stop();
      const closed = Promise.allSettled(workers.map((worker) => worker.close()));
      // The work is waited for; a queue that does not answer is not.
      await withDeadline(Promise.allSettled(running), DRAIN_DEADLINE_MS).catch(() => undefined);
      await withDeadline(closed, 3000).catch(() => undefined);
    },
  };
}
