import { OPERATOR, post, startHandrail, startWebhookReceiver } from '@handrail/testing';
import { startPostgres } from '@handrail/testing/programs';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { everyOperation } from '../../test/every-operation.ts';
import { admit, pause, readPause, readRun, runReaches, workspaceWithTools } from '../../test/pauses.ts';
import { RUNGS } from '../policy/rungs.ts';
import { sweep } from '../maintenance/sweep.ts';

const OUTAGES = [
  { name: 'stopped', begin: 'stop', end: 'start' },
  { name: 'frozen', begin: 'freeze', end: 'thaw' },
];
const SAFE_MODE = { outcome: 'REFUSE', reason: 'SAFE_MODE' };
const ladderOf = async (agent) =>
  (await agent.gql('{ resolvedLadder { entries { category rung } } }')).entries;

// The two outages run side by side. Within each, the tests follow one outage from start to end.
describe.concurrent.each(OUTAGES)('with PostgreSQL $name', ({ begin, end }) => {
  let postgres, handrail, receiver, workspace, owner, agent, host, pausedAgent;
  let sockets, safeModes, pauses, approved, waiting, ladderBefore;
  const readiness = async () => {
    const response = await fetch(`${handrail.url}/readyz`);
    return { code: response.status, ...(await response.json()) };
  };

  beforeAll(async () => {
    postgres = await startPostgres();
    handrail = await startHandrail({ postgres });
    receiver = await startWebhookReceiver();
    workspace = await workspaceWithTools(handrail);
    ({ owner, agent } = workspace);
    host = await workspace.issueKey('SERVICE');
    pausedAgent = await workspace.issueKey('AGENT', 'paused');
    await workspace.connectWebhook(receiver, { release: 'PUBLISH_EXTERNAL', lookup: 'READ_EXTERNAL' });
    await owner.classify('shell', 'MACHINE_RUN');
    await owner.setRung('MACHINE_RUN', 'OFF');
    await owner.gql('mutation { setSpendCap(limit: 100, period: DAY) { id } }');
    await owner.pause();
    await agent.startRun('released');
    await owner.resume();
    await runReaches(agent, 'released', 'RUNNING');
    await agent.startRun('running');
    await pause(owner, 'AGENT', 'paused');
    approved = await owner.approve((await agent.ask('deploy')).heldAction);
    waiting = (await agent.invoke('release')).heldAction;
    for (const caller of [host, pausedAgent]) await readPause(caller);
    ladderBefore = await ladderOf(agent);

    sockets = [agent.connect(), owner.connect()];
    safeModes = sockets.map((socket) => socket.subscribe('subscription { safeModeChanged { active } }'));
    pauses = sockets[0].subscribe('subscription { pauseChanged { paused unverified } }');
    await Promise.all(safeModes.map((stream) => stream.until(({ active }) => !active)));
    await pauses.until(({ paused }) => !paused);
  });

  afterAll(async () => {
    await Promise.all((sockets ?? []).map((socket) => socket.close()));
    await Promise.all([handrail?.close(), receiver?.close()]);
    await postgres?.remove();
  });

  test.sequential('calls made as it begins are refused', async ({ expect }) => {
    await postgres[begin]();
    const [run, hold, claim, rung] = await Promise.allSettled([
      agent.startRun('refused'),
      agent.ask('deploy', { during: 'the outage' }),
      agent.claim(approved.id),
      owner.setRung('WRITE_INTERNAL', 'OFF'),
    ]);
    expect(hold.value).toMatchObject(SAFE_MODE);
    expect([run, claim, rung].map(({ reason }) => reason?.code)).toEqual(Array(3).fill('SAFE_MODE'));
  });

  test.sequential('open subscriptions, /readyz and the pause say so', async ({ expect }) => {
    for (const stream of safeModes) await stream.until(({ active }) => active);
    expect(await pauses.until(({ unverified }) => unverified)).toEqual({ paused: true, unverified: true });
    expect(await readiness()).toMatchObject({ code: 200, status: 'degraded' });
    for (const caller of [agent, owner])
      expect(await readPause(caller)).toMatchObject({ paused: true, unverified: true });
  });

  test.sequential('no category is more permissive, and only reads stay on Auto', async ({ expect }) => {
    const ladder = await ladderOf(agent);
    const height = ({ rung }) => RUNGS.indexOf(rung.toUpperCase());
    expect(ladder.filter((entry, index) => height(entry) > height(ladderBefore[index]))).toEqual([]);
    expect(ladder.filter(({ rung }) => rung === 'AUTO')).toEqual([
      { category: 'READ_EXTERNAL', rung: 'AUTO' },
    ]);
    expect(await agent.ask('shell')).toMatchObject({ reason: 'RUNG_OFF' });
    expect(await pausedAgent.ask('search')).toMatchObject({ reason: 'SCOPE_PAUSED' });
  });

  test.sequential('reads pass, in a running run too', async ({ expect }) => {
    for (const runId of [undefined, 'running', 'released'])
      expect(await agent.ask('search', {}, { runId })).toMatchObject({ outcome: 'ALLOW' });
  });

  test.sequential('writes, costs, invocations and admissions are refused', async ({ expect }) => {
    expect(await agent.ask('note')).toMatchObject(SAFE_MODE);
    expect(await agent.ask('search', {}, { cost: 1 })).toMatchObject(SAFE_MODE);
    expect(await agent.ask('search', {}, { runId: 'unknown' })).toMatchObject(SAFE_MODE);
    expect(await agent.invoke('lookup')).toMatchObject(SAFE_MODE);
    expect(await admit(agent, { kind: 'JOB_LEASE' })).toMatchObject({ admitted: false, reason: 'SAFE_MODE' });
    expect(receiver.requests).toEqual([]);
  });

  test.sequential('nobody is vouched for to another subgraph', async ({ expect }) => {
    const verify = '{ verifyHumanActor(field: "Mutation.retireAgent", reason: "DELETES_DATA") { id } }';
    expect((await owner.request(verify)).code).toBe('SAFE_MODE');
  });

  test.sequential('every query and mutation answers, and none with a fault', async ({ expect }) => {
    const operations = everyOperation();
    expect(operations.length).toBeGreaterThan(60);
    const faults = [];
    for (const { name, query, variables } of operations) {
      for (const { code } of await Promise.all(
        [owner, host].map((caller) => caller.request(query, variables)),
      ))
        if (/^(INTERNAL|GRAPHQL|UNAUTHENTICATED)/.test(code)) faults.push(`${name}: ${code}`);
    }
    expect(faults).toEqual([]);
    // Two of them were pauses, which need no database.
    expect(await readPause(agent)).toMatchObject({ scope: 'PLATFORM', paused: true });
    expect(await agent.ask('search')).toMatchObject({ reason: 'PLATFORM_STOPPED' });
  });

  test.sequential('signing in and the metrics answer too', async ({ expect }) => {
    const signIn = await post(`${handrail.url}/api/auth/sign-in/email`, OPERATOR, { origin: handrail.url });
    expect(await signIn.text()).toContain('safe mode');
    expect(await (await fetch(`${handrail.url}/metrics`)).text()).toMatch(/safe_mode 1/);
  });

  test.sequential('it leaves by itself', async ({ expect }) => {
    await postgres[end]();
    for (const stream of safeModes) await stream.until(({ active }) => !active);
    expect(await pauses.until(({ unverified }) => !unverified)).toEqual({ paused: true, unverified: false });
    expect(await owner.gql('mutation { resumePlatform { paused } }')).toEqual({ paused: false });
    expect(await owner.resume()).toMatchObject({ paused: false });
    await pauses.until(({ paused }) => !paused);
    expect(await readiness()).toMatchObject({ code: 200, status: 'ok' });
    expect(await agent.ask('note')).toMatchObject({ outcome: 'ALLOW' });
  });

  test.sequential('the outage does not count as silence from a run', async ({ expect }) => {
    await handrail.sql(`update gated_run set last_seen_at = now() - interval '15 minutes'`);
    await sweep(handrail.replicas[0].services.platform);
    expect(await readRun(agent, 'running')).toMatchObject({ state: 'RUNNING' });
  });

  test.sequential('the workers work again', async ({ expect }) => {
    await owner.approve(waiting);
    await agent.holdReaches(waiting.id, 'EXECUTED');
    expect(receiver.requests).toHaveLength(1);
    const seen = `select from installation where worker_seen_at > $1`;
    const since = new Date();
    await expect.poll(() => handrail.sql(seen, [since]), { timeout: 45_000, interval: 500 }).toHaveLength(1);
  });

  test.sequential('its refusals and reads are on record, and nothing refused took effect', async ({
    expect,
  }) => {
    const refused = (await owner.refusals()).map(({ tool, reason }) => `${tool} ${reason}`);
    expect(refused).toEqual(
      expect.arrayContaining(['deploy SAFE_MODE', 'note SAFE_MODE', 'shell RUNG_OFF', 'search SCOPE_PAUSED']),
    );
    const receipts = await agent.gql('{ actionReceipts(runId: "running") { items { tool } } }');
    expect(receipts.items).toEqual([{ tool: 'search' }]);
    expect(await readRun(agent, 'refused')).toBeNull();
    expect(await agent.hold(approved.id)).toMatchObject({ state: 'APPROVED' });
    expect((await agent.gql('{ heldActions(states: [WAITING]) { items { id } } }')).items).toEqual([]);
    expect(await ladderOf(agent)).toEqual(ladderBefore);
  });

  test.sequential('shutting down during another outage ends', async ({ expect }) => {
    await postgres[begin]();
    await agent.ask('shell');
    await handrail.close();
    await expect(readiness()).rejects.toThrow('fetch failed');
  });
});
