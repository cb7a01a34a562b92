import { stageHolds, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';
import { proveSessions } from '../platform/database/prove-sessions.ts';

const handrail = useHandrail({ workers: 0 });

const STATUS = 'subscription { deliveryStatusChanged { undelivered workerRunning } }';
const statusOf = (owner) => owner.until(STATUS, {}, () => true);
const readiness = async () => (await fetch(`${handrail.url}/readyz`)).json();

test('an approval that nothing delivers shows until a worker takes it, even one whose URL has options', async () => {
  const { owner, approved, elapse, delivered } = await stageHolds(handrail);
  const [late, byAgent, paused] = [
    await approved('deploy', { n: 1 }),
    await approved('shell'),
    await stageHolds(handrail),
  ];
  const underPause = await paused.approved('deploy');
  await paused.owner.pause();
  for (const hold of [late, byAgent, underPause]) await elapse(hold, '1 minute');

  expect(await statusOf(owner)).toEqual({ undelivered: 1, workerRunning: false });
  expect(await statusOf(paused.owner)).toMatchObject({ undelivered: 0 });
  await expect.poll(readiness).toMatchObject({ status: 'degraded', delivery: 'no-worker' });
  await handrail.sql('update installation set worker_seen_at = now()');
  await expect.poll(readiness).toMatchObject({ status: 'degraded', delivery: 'stalled' });

  handrail.env.DATABASE_URL += `?options=${encodeURIComponent('-c statement_timeout=60s')}`;
  onTestFinished(() => void (handrail.env.DATABASE_URL = handrail.databaseUrl));
  const worker = await handrail.startWorker();
  await worker.services.platform.queues.prove();
  await owner.holdReaches(late.id, 'EXECUTED');
  expect(delivered()).toEqual([{ n: 1 }]);
  expect(await statusOf(owner)).toEqual({ undelivered: 0, workerRunning: true });
  await expect.poll(readiness).toMatchObject({ status: 'ok', delivery: 'ok' });
});

test('a direct connection is not taken for a pooler', async () => {
  expect(await proveSessions(handrail.databaseUrl)).toEqual({ behindPooler: false });
});
