import { setTimeout as sleep } from 'node:timers/promises';
import { startHandrail, startWebhookReceiver, useHandrail } from '@handrail/testing';
import { createPostgresBackend, Worker } from 'bullmq';
import { Pool } from 'pg';
import { describe, test } from 'vitest';
import { readPause, runReaches, workspaceWithTools } from '../../../test/pauses.ts';

const WINDOW_MS = 4000;
/** With the same margin as the default window has. */
const intervals = { releaseWindowMs: WINDOW_MS + 500 };
const SLOW = { timeout: 180_000 };
const POLL = { timeout: 90_000, interval: 200 };

async function park(agent, count: number) {
  const ids = Array.from({ length: count }, (_, index) => `run-${index}`);
  for (const id of ids) await agent.startRun(id);
  return ids;
}

/** Oldest first. A run that has made no call was last seen when it was released. */
async function releaseTimes(agent) {
  const { items } = await agent.gql('{ gatedRuns(states: [RUNNING], first: 200) { items { lastSeenAt } } }');
  return items.toReversed().map(({ lastSeenAt }) => Date.parse(lastSeenAt));
}

const shortestSpanOf51 = (times) => Math.min(...times.slice(50).map((time, index) => time - times[index]));

/**
 * Makes the window last an hour, so that no second batch overtakes a slow test. The returned function puts the
 * usual window back, and does what a workspace's next job would. Only one test of an installation may use this.
 */
function stretchWindow({ workers }) {
  const setWindow = (ms: number) => {
    for (const { services } of workers) services.platform.config.intervals.releaseWindowMs = ms;
  };
  setWindow(3_600_000);
  return (workspaceId: string) => {
    setWindow(intervals.releaseWindowMs);
    return workers[0].services.promoter.promote(workspaceId);
  };
}

/** A host's own BullMQ worker. */
function consumeRuns({ redis, databaseUrl }, workspaceId: string) {
  const jobs = [];
  const name = `handrail-runs-${workspaceId}`;
  const take = async ({ data }) => void jobs.push(data);
  const pool = new Pool({ connectionString: databaseUrl, options: '-c search_path=bullmq' });
  const worker = redis
    ? new Worker(name, take, { connection: { url: redis.url } })
    : new Worker(name, take, { connection: pool }, createPostgresBackend);
  return { jobs, close: () => worker.close().then(() => pool.end()) };
}

describe.concurrent.each(['postgres', 'redis'])('with two workers and queues in %s', SLOW, (queue) => {
  const handrail = useHandrail({ queue, workers: 2, intervals });

  test('137 runs are released oldest first, 50 in a window, and another workspace does not wait', async (context) => {
    const { expect, onTestFinished } = context;
    const [big, small] = [await workspaceWithTools(handrail), await workspaceWithTools(handrail)];
    const host = consumeRuns(handrail, big.id);
    onTestFinished(host.close);
    await Promise.all([big.owner.pause(), small.owner.pause()]);
    const ids = await park(big.agent, 137);
    await park(small.agent, 1);

    const goOn = stretchWindow(handrail);
    expect(await big.owner.resume()).toMatchObject({ paused: false, promoting: 137 });
    await runReaches(big.agent, ids[0], 'RUNNING');
    await small.owner.resume();
    await runReaches(small.agent, ids[0], 'RUNNING');
    await goOn(big.id);
    await runReaches(big.agent, ids.at(-1), 'RUNNING');

    const times = await releaseTimes(big.agent);
    expect(times).toHaveLength(137);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(shortestSpanOf51(times)).toBeGreaterThanOrEqual(WINDOW_MS);
    expect((await releaseTimes(small.agent))[0]).toBeLessThan(times[50]);
    expect(await readPause(big.owner)).toMatchObject({ promoting: 0 });
    await expect.poll(() => [...new Set(host.jobs.map(({ id }) => id))], POLL).toEqual(ids);
    expect(host.jobs[0]).toEqual({ v: 1, workspaceId: big.id, id: ids[0] });
  });

  test("the host's queue hears of a cancelled run", async ({ expect, onTestFinished }) => {
    const { id, owner, agent } = await workspaceWithTools(handrail);
    const host = consumeRuns(handrail, id);
    onTestFinished(host.close);
    await agent.startRun('busy');
    await owner.pause();
    await owner.gql('mutation { cancelInFlight(confirm: true) }');
    await expect.poll(() => host.jobs[0], POLL).toEqual({ v: 1, workspaceId: id, id: 'busy' });
  });
});

describe.concurrent('midway through a resume', SLOW, () => {
  const [pausedAgain, handrail] = [useHandrail({ intervals }), useHandrail({ intervals })];

  test('pausing again stops it', async ({ expect }) => {
    const { id, owner, agent } = await workspaceWithTools(pausedAgain);
    const goOn = stretchWindow(pausedAgain);
    await owner.pause();
    const ids = await park(agent, 53);
    await owner.resume();
    const { lastSeenAt } = await runReaches(agent, ids[0], 'RUNNING');
    await owner.pause();
    // Past the time of the next batch.
    await sleep(Date.parse(lastSeenAt) + intervals.releaseWindowMs + 100 - Date.now());
    await goOn(id);
    expect(await releaseTimes(agent)).toHaveLength(50);

    expect(await owner.resume()).toMatchObject({ promoting: 3 });
    await runReaches(agent, ids.at(-1), 'RUNNING');
  });

  test('approved actions take their turn among the runs', async ({ expect, onTestFinished }) => {
    const arrivals = {};
    const receiver = await startWebhookReceiver(
      ({ body }) => void (arrivals[body.data.payload.name] = Date.now()),
    );
    onTestFinished(receiver.close);
    const { id, owner, agent, connectWebhook } = await workspaceWithTools(handrail);
    await connectWebhook(receiver, { release: 'PUBLISH_EXTERNAL' });
    const [early, late] = [
      (await agent.invoke('release', { name: 'early' })).heldAction,
      (await agent.invoke('release', { name: 'late' })).heldAction,
    ];
    const own = (await agent.ask('deploy')).heldAction;
    await owner.pause();
    for (const hold of [early, late, own]) await owner.approve(hold);
    const ids = await park(agent, 50);
    await handrail.sql('update held_action set held_at = now() where workspace_id = $1 and id <> $2', [
      id,
      early.id,
    ]);
    expect(arrivals).toEqual({});

    const goOn = stretchWindow(handrail);
    expect(await owner.resume()).toMatchObject({ promoting: 53 });
    await runReaches(agent, ids[0], 'RUNNING');
    expect(await agent.claim(own.id)).toMatchObject({ claimToken: null });
    await goOn(id);
    await Promise.all([early, late].map((hold) => agent.holdReaches(hold.id, 'EXECUTED')));
    await runReaches(agent, ids.at(-1), 'RUNNING');
    const times = await releaseTimes(agent);
    expect(times[48]).toBe(times[0]);
    expect(Math.min(times[49], arrivals.late) - times[0]).toBeGreaterThanOrEqual(WINDOW_MS);
    expect(await agent.claim(own.id)).toMatchObject({ claimToken: expect.any(String) });
  });

  test('a worker restart neither stops it nor hurries it', async ({ expect, onTestFinished }) => {
    const own = await startHandrail({ intervals });
    onTestFinished(own.close);
    const { owner, agent } = await workspaceWithTools(own);
    await owner.pause();
    const ids = await park(agent, 53);
    await owner.resume();
    await runReaches(agent, ids[0], 'RUNNING');
    await own.workers[0].close();
    await own.startWorker();

    await runReaches(agent, ids.at(-1), 'RUNNING');
    expect(shortestSpanOf51(await releaseTimes(agent))).toBeGreaterThanOrEqual(WINDOW_MS);
  });
});
