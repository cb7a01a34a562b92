import { join } from 'node:path';
import { stageHolds, useHandrail } from '@handrail/testing';
import { launch, repository } from '@handrail/testing/launcher';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { build } from '../../../../scripts/setup/build.mjs';
import { QUEUES } from '../../platform/queues.ts';

beforeAll(build);

describe.each(['postgres', 'redis'])('with queues in %s', (queue) => {
  const handrail = useHandrail({ queue, workers: 0, intervals: { recoveryMs: 500 } });
  const startWorker = async () => onTestFinished((await handrail.startWorker()).close);

  test('after a restart with an emptied queue, a hold is the same and runs once', async () => {
    const { agent, owner, hold, approved, delivered } = await stageHolds(handrail);
    const [waiting, orphaned] = [await hold('deploy', 'waiting'), await approved('deploy', 'orphaned')];
    const [{ services, close, port }] = handrail.replicas;
    const onQueue = (work) => services.platform.queues.use(QUEUES.executor, work);
    await expect.poll(() => onQueue((jobs) => jobs.count())).toBe(1);
    await onQueue((jobs) => jobs.obliterate());
    expect(await onQueue((jobs) => jobs.count())).toBe(0);
    await close();
    await handrail.redis?.stop();
    await handrail.redis?.start();

    handrail.replicas[0] = await handrail.startReplica(port);
    await startWorker();
    expect(await agent.hold(waiting.id)).toEqual(waiting);
    await owner.approve(waiting);
    for (const { id } of [waiting, orphaned]) await agent.holdReaches(id, 'EXECUTED');
    expect(delivered().toSorted()).toEqual(['orphaned', 'waiting']);
  });

  test('a worker killed after the receiver has the request leaves UNKNOWN, and no second delivery', async () => {
    const { agent, receiver, approved, work, elapse, delivered } = await stageHolds(handrail, () => 'hang');
    const worker = launch([process.execPath, join(repository, 'dist/handrail.js'), 'worker'], handrail.env);
    const held = await approved('deploy', 'v7');
    await Promise.race([receiver.next(), worker.ended]);
    await worker.signal('SIGKILL');
    expect((await work(held)).state).toBe('EXECUTING');

    await elapse(held, '15 seconds');
    await handrail.replicas[0].services.executor.concludeOverdue();
    expect(await work(held)).toMatchObject({ state: 'UNKNOWN', attempts: 1 });
    expect((await agent.invoke('deploy', 'v7')).outcome).toBe('REFUSE');
    expect(delivered()).toEqual(['v7']);
  });
});
