import { QUEUES } from '@handrail/subgraph';
import type { Job } from './job.ts';

/** Seals the record every few seconds, and verifies it daily. Sealing is too frequent and too light to queue. */
export const recordKeeper: Job = {
  queue: QUEUES.verifier,
  concurrency: 1,
  schedule: () => ({ pattern: '20 4 * * *', tz: 'UTC' }),
  run: ({ proof }) => proof.verifyAll(),
  watch({ proof, platform: { config, log, safeMode } }) {
    const stopped = new AbortController();
    const sealLater = () => setTimeout(() => void seal(), config.intervals.sealMs);
    let timer = sealLater();
    async function seal(): Promise<void> {
      await proof.sealer.seal(stopped.signal).catch((error: unknown) => {
        if (!safeMode.active && !stopped.signal.aborted)
          log.warn({ err: error }, 'Sealing will be tried again');
      });
      if (!stopped.signal.aborted) timer = sealLater();
    }
    return () => {
      stopped.abort();
      clearTimeout(timer);
    };
  },
};
