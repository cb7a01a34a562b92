import { QUEUES } from '@handrail/subgraph';
import { useHandrail } from '@handrail/testing';
import { describe, expect, test } from 'vitest';

describe.each(['postgres', 'redis'])('with three workers and queues in %s', (backend) => {
  const handrail = useHandrail({ queue: backend, workers: 3 });
  const use = (name, work) => handrail.replicas[0].services.platform.queues.use(name, work);
  const schedulers = (name) => use(name, (queue) => queue.getJobSchedulers());

  test.each([
    [QUEUES.recovery, { every: 10_000 }],
    [QUEUES.sweeper, { every: 900_000 }],
    [QUEUES.verifier, { pattern: '20 4 * * *', tz: 'UTC' }],
    [QUEUES.prune, { pattern: '20 3 * * *', tz: 'UTC' }],
  ])('%s has one scheduler and one job to come', async (name, cadence) => {
    expect(await schedulers(name)).toMatchObject([cadence]);
    await expect.poll(() => use(name, (queue) => queue.getJobCountByTypes('delayed', 'waiting'))).toBe(1);
  });

  test('a cadence that an earlier release left is replaced', async () => {
    await use(QUEUES.prune, (queue) => queue.upsertJobScheduler(QUEUES.prune, { pattern: '0 0 1 1 *' }));
    await handrail.startWorker();
    const [scheduler, ...others] = await schedulers(QUEUES.prune);
    expect(others).toEqual([]);
    expect(new Date(scheduler.next).toISOString()).toContain('T03:20:00');
  });
});
