import { useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';
import {
  admit,
  pause,
  PAUSE,
  readPause,
  readRun,
  runReaches,
  workspaceWithTools,
} from '../../test/pauses.ts';
import { sweep } from '../maintenance/sweep.ts';

const handrail = useHandrail();
const KINDS = ['SCHEDULE_FIRING', 'TRIGGER', 'MISSION_TICK', 'HEARTBEAT', 'JOB_LEASE'];
const cancel = (owner, confirm = true) => owner.gql(`mutation { cancelInFlight(confirm: ${confirm}) }`);
const finish = (agent, id) => agent.gql(`mutation { finishGatedRun(id: "${id}") { state } }`);

test('under a pause a run is parked, other starts are refused and counted, and a skipped firing is logged', async () => {
  const { owner, agent } = await workspaceWithTools(handrail);
  for (const kind of KINDS) expect(await admit(agent, { kind })).toMatchObject({ admitted: true });
  await owner.pause();
  for (const kind of KINDS) {
    const admission = await admit(agent, { kind, label: 'Nightly report' });
    expect(admission).toMatchObject({ admitted: false, reason: 'WORKSPACE_PAUSED' });
  }
  expect(await agent.startRun('run')).toMatchObject({ state: 'PARKED' });
  expect(await agent.startRun('run')).toMatchObject({ state: 'PARKED' });

  expect(await readPause(owner)).toMatchObject({ refusedStarts: 6, cleanlyStopped: 0 });
  expect(await owner.refusals()).toMatchObject([{ summary: expect.stringContaining('"Nightly report"') }]);
});

test('a mission pause refuses only the starts of that mission', async () => {
  const { owner, issueKey } = await workspaceWithTools(handrail);
  const host = await issueKey('SERVICE');
  await pause(owner, 'MISSION', 'launch');
  const tick = (missionId) => admit(host, { kind: 'MISSION_TICK', missionId });
  expect(await tick('launch')).toMatchObject({ admitted: false, rail: 'SCOPE_PAUSE' });
  expect(await tick('other')).toMatchObject({ admitted: true });
  expect(await host.startRun('a', { agentId: 'new', missionId: 'launch' })).toMatchObject({
    state: 'PARKED',
  });
  expect(await host.startRun('b', { agentId: 'new' })).toMatchObject({ state: 'RUNNING' });
  expect(await owner.gql('{ activePauses { refusedStarts } }')).toEqual([{ refusedStarts: 2 }]);
});

test('a run parks once at its next call, and one that has not asked in 30 s is winding down', async () => {
  const { id, owner, agent } = await workspaceWithTools(handrail);
  await agent.startRun('prompt');
  await agent.startRun('busy');
  await owner.pause();
  await Promise.all([1, 2, 3].map(() => agent.ask('search', {}, { runId: 'prompt' })));
  expect(await readRun(agent, 'prompt')).toMatchObject({ state: 'PARKED' });
  expect(await readPause(owner)).toMatchObject({ cleanlyStopped: 1, stillRunning: 1, windingDown: [] });

  await handrail.sql(`update pause set paused_at = now() - interval '29 s' where workspace_id = $1`, [id]);
  const query = `subscription { pauseChanged { ${PAUSE} } }`;
  const listed = await owner.until(query, {}, ({ windingDown }) => windingDown.length > 0);
  expect(listed.windingDown).toEqual([{ id: 'busy' }]);
  expect(await readRun(agent, 'busy')).toMatchObject({ state: 'RUNNING' });
});

test('cancelInFlight cancels what still runs under a pause, and discards its holds', async () => {
  const { owner, agent, issueKey } = await workspaceWithTools(handrail);
  const colleague = await issueKey('AGENT', 'colleague');
  await agent.startRun('busy');
  await colleague.startRun('unpaused');
  const { heldAction } = await agent.ask('deploy', {}, { runId: 'busy' });
  expect(await cancel(owner)).toBe(0);
  await pause(owner, 'AGENT', 'agent');
  await agent.startRun('parked');

  await expect(cancel(owner, false)).rejects.toMatchObject({ code: 'CONFIRMATION_REQUIRED' });
  expect(await cancel(owner)).toBe(1);
  expect((await owner.gql('{ gatedRuns { items { id state } } }')).items).toEqual([
    { id: 'parked', state: 'PARKED' },
    { id: 'unpaused', state: 'RUNNING' },
    { id: 'busy', state: 'CANCELLED' },
  ]);
  expect(await agent.hold(heldAction.id)).toMatchObject({ state: 'DISCARDED' });
  expect(await finish(agent, 'busy')).toEqual({ state: 'CANCELLED' });
});

test('a run is lost after 15 minutes with no gate call, heartbeat or open hold', async () => {
  const { id, agent } = await workspaceWithTools(handrail);
  const ids = ['silent', 'recent', 'asking', 'beating', 'waiting'];
  for (const runId of ids) await agent.startRun(runId);
  await agent.ask('deploy', {}, { runId: 'waiting' });
  await handrail.sql(
    `update gated_run set last_seen_at = now() - interval '1 minute' * case id when 'recent' then 13 else 17 end
     where workspace_id = $1`,
    [id],
  );
  const { lastSeenAt } = await readRun(agent, 'asking');
  await agent.ask('search', {}, { runId: 'asking' });
  await agent.gql('mutation { heartbeatGatedRun(id: "beating") { id } }');
  await expect.poll(() => readRun(agent, 'asking')).not.toMatchObject({ lastSeenAt });

  await sweep(handrail.replicas[0].services.platform);
  const lost = await agent.gql('{ gatedRuns(states: [LOST]) { items { id } } }');
  expect(lost.items).toEqual([{ id: 'silent' }]);
  expect((await agent.ask('search', {}, { runId: 'silent' })).message).toContain('is over (lost)');
});

test("a run that is unknown, over or another agent's gets no action through", async () => {
  const { agent, issueKey } = await workspaceWithTools(handrail);
  const colleague = await issueKey('AGENT', 'colleague');
  await colleague.startRun('theirs');
  await agent.startRun('over');
  await finish(agent, 'over');
  for (const runId of ['never', 'theirs', 'over'])
    expect(await agent.ask('search', {}, { runId })).toMatchObject({
      outcome: 'REFUSE',
      rail: 'SCOPE_PAUSE',
    });
  expect(await readRun(agent, 'theirs')).toBeNull();
  await expect(agent.startRun('theirs')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(finish(agent, 'theirs')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(runReaches(agent, 'theirs', 'RUNNING')).rejects.toMatchObject({ code: 'NOT_FOUND' });

  await agent.startRun('never');
  expect(await agent.ask('search', {}, { runId: 'never' })).toMatchObject({ outcome: 'ALLOW' });
});

test('a subscription to a run sends its state first, then each change', async () => {
  const { owner, agent } = await workspaceWithTools(handrail);
  await owner.pause();
  await agent.startRun('run');
  const socket = agent.connect();
  onTestFinished(socket.close);
  const states = socket.subscribe('subscription { gatedRunChanged(id: "run") { state } }');
  expect(await states.next()).toEqual({ state: 'PARKED' });
  await owner.resume();
  expect(await states.next()).toEqual({ state: 'RUNNING' });
  await finish(agent, 'run');
  expect(await states.next()).toEqual({ state: 'FINISHED' });
});

test("a run's receipt shows what each rail did, its holds, and the refusal that stopped it", async () => {
  const { owner, agent } = await workspaceWithTools(handrail);
  await owner.gql('mutation { setSpendCap(limit: 50, period: DAY) { id } }');
  await agent.startRun('run');
  await agent.ask('note');
  await agent.ask('search', {}, { runId: 'run' });
  const { heldAction } = await agent.ask('deploy', {}, { runId: 'run' });
  for (const step of [1, 2, 3]) await agent.ask('note', { step }, { runId: 'run', cost: 20 });

  const { receipt } = await agent.gql(`{ gatedRun(id: "run") { receipt { actions cost lines { tool cost }
    heldActions { id } stoppedBy { reason } rails { rail passed held refused } } } }`);
  expect(receipt).toMatchObject({
    actions: 3,
    cost: 40,
    lines: [
      { tool: 'note', cost: 20 },
      { tool: 'note', cost: 20 },
      { tool: 'search', cost: 0 },
    ],
    heldActions: [{ id: heldAction.id }],
    stoppedBy: { reason: 'CAP_REACHED' },
  });
  expect(receipt.rails.slice(3)).toEqual([
    { rail: 'GRANTS', passed: 5, held: 0, refused: 0 },
    { rail: 'LADDER', passed: 4, held: 1, refused: 0 },
    { rail: 'CAPS', passed: 4, held: 0, refused: 1 },
    { rail: 'RULES', passed: 4, held: 0, refused: 0 },
  ]);
});
