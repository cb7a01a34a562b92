import { useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';
import { parse, stringify } from 'yaml';
import {
  admit,
  pause,
  PAUSE,
  readPause,
  resume,
  runReaches,
  workspaceWithTools,
} from '../../../test/pauses.ts';
import { countTransactionsOf, fillLanes, holdLock } from '../../../test/waits.ts';

const handrail = useHandrail({ replicas: 2 });

const SCOPES = [
  { scope: 'PLATFORM', rail: 'PLATFORM_STOP', reason: 'PLATFORM_STOPPED' },
  { scope: 'WORKSPACE', rail: 'WORKSPACE_PAUSE', reason: 'WORKSPACE_PAUSED' },
  { scope: 'AGENT', id: 'agent', rail: 'SCOPE_PAUSE', reason: 'SCOPE_PAUSED' },
  { scope: 'MISSION', id: 'launch', rail: 'SCOPE_PAUSE', reason: 'SCOPE_PAUSED' },
  { scope: 'RUN', id: 'run', rail: 'SCOPE_PAUSE', reason: 'SCOPE_PAUSED' },
];

test.each(SCOPES)(
  'a $scope pause stops what it covers and nothing else',
  async ({ scope, id, rail, reason }) => {
    const { owner, agent, issueKey } = await workspaceWithTools(handrail);
    const colleague = await issueKey('AGENT', 'colleague');
    const stranger = (await workspaceWithTools(handrail)).agent;
    await agent.startRun('run', { missionId: 'launch' });
    await agent.startRun('sibling', { missionId: 'launch' });
    await agent.startRun('unrelated');
    expect(await agent.ask('search', {}, { runId: 'run' })).toMatchObject({ outcome: 'ALLOW' });

    const first = await pause(owner, scope, id, 'Checking the invoices');
    onTestFinished(() => resume(owner, scope, id));
    expect(first).toMatchObject({ scope, paused: true, unverified: false, pausedBy: { name: 'owner' } });
    expect(await pause(owner, scope, id, 'Another reason')).toEqual(first);

    expect(await agent.ask('search', {}, { runId: 'run' })).toMatchObject({
      outcome: 'REFUSE',
      rail,
      reason,
    });
    const widening = [
      await agent.ask('search', {}, { runId: 'sibling' }),
      await agent.ask('search', {}, { runId: 'unrelated' }),
      await colleague.ask('search'),
      await stranger.ask('search'),
    ];
    const covered = { RUN: 0, MISSION: 1, AGENT: 2, WORKSPACE: 3, PLATFORM: 4 }[scope];
    expect(widening.map(({ outcome }) => outcome)).toEqual(
      widening.map((_, index) => (index < covered ? 'REFUSE' : 'ALLOW')),
    );

    expect(await resume(owner, scope, id)).toMatchObject({ paused: false, reason: null });
    await runReaches(agent, 'run', 'RUNNING');
    expect(await agent.ask('search', {}, { runId: 'run' })).toMatchObject({ outcome: 'ALLOW' });
  },
);

test('pauses outlast a restart, and each has to be resumed by itself', async () => {
  const { owner, agent } = await workspaceWithTools(handrail);
  await agent.startRun('run', { missionId: 'launch' });
  const before = await handrail.startReplica();
  for (const { scope, id } of SCOPES) await pause(owner.at(before), scope, id, `About ${scope}`);
  onTestFinished(() => resume(owner, 'PLATFORM'));
  await before.close();
  const after = await handrail.startReplica();
  onTestFinished(after.close);

  for (const [index, { scope, id, rail }] of SCOPES.entries()) {
    expect(await owner.at(after).gql('{ activePauses { scope reason } }')).toEqual(
      SCOPES.slice(index).map((left) => ({ scope: left.scope, reason: `About ${left.scope}` })),
    );
    expect(await agent.at(after).ask('search', {}, { runId: 'run' })).toMatchObject({ rail });
    expect(await readPause(agent.at(after))).toMatchObject({ paused: index < 2, promoting: 0 });
    await resume(owner.at(after), scope, id);
  }
  await runReaches(agent, 'run', 'RUNNING');
});

test('another replica sends the current pause first, and refuses as soon as it has sent the change', async () => {
  const { owner, agent } = await workspaceWithTools(handrail);
  const elsewhere = agent.at(handrail.replicas[1]);
  const socket = elsewhere.connect();
  onTestFinished(socket.close);
  const pauses = socket.subscribe(`subscription { pauseChanged { ${PAUSE} } }`);
  expect(await pauses.next()).toMatchObject({ paused: false });
  expect(await elsewhere.ask('search')).toMatchObject({ outcome: 'ALLOW' });

  await owner.pause('Incident');
  expect(await pauses.next()).toMatchObject({ paused: true, reason: 'Incident' });
  expect(await elsewhere.ask('search')).toMatchObject({ reason: 'WORKSPACE_PAUSED' });
  expect(await socket.subscribe('subscription { pauseChanged { paused } }').next()).toEqual({ paused: true });

  await owner.resume();
  expect(await pauses.next()).toMatchObject({ paused: false });
  expect(await elsewhere.ask('search')).toMatchObject({ outcome: 'ALLOW' });
});

test.each(['WORKSPACE', 'PLATFORM'])(
  'a claim waits for a %s pause that is being committed',
  async (scope) => {
    const { owner, agent } = await workspaceWithTools(handrail);
    const { heldAction } = await agent.ask('deploy');
    await owner.approve(heldAction);
    const waitingFor = (kind) =>
      handrail.sql('select from pg_stat_activity where datname = current_database() and wait_event = $1', [
        kind,
      ]);
    // A pause reads this table last, so it is held between its write and its commit.
    const lock = await holdLock(handrail, 'lock table pause_tally');

    const pausing = pause(owner, scope);
    onTestFinished(() => resume(owner, scope));
    await expect.poll(() => waitingFor('relation')).not.toEqual([]);
    const claiming = agent.at(handrail.replicas[1]).claim(heldAction.id);
    await expect.poll(() => waitingFor('advisory')).not.toEqual([]);
    await lock.release();

    await pausing;
    expect(await claiming).toMatchObject({ claimToken: null, heldAction: { state: 'APPROVED' } });
  },
);

test.each(['WORKSPACE', 'PLATFORM', 'AGENT'])(
  'a %s pause does not wait for a change of settings, and outlasts a resume that does',
  async (scope) => {
    const { owner, agent } = await workspaceWithTools(handrail);
    const { heldAction } = await agent.ask('deploy');
    await owner.approve(heldAction);
    const waitingFor = (kind) =>
      handrail.sql('select from pg_stat_activity where datname = current_database() and wait_event = $1', [
        kind,
      ]);
    const file = parse(await owner.gql('{ settingsFile }'));
    file.workspace.undoDelaySeconds = 7;
    file.agents[0].name = 'Renamed';
    file.caps = [{ unit: 'calls', period: 'day', limit: 100 }];
    const proposal = await owner.gql(
      'mutation ($file: String!) { proposeSettingsFile(file: $file) { id digest } }',
      { file: stringify(file) },
    );
    // Caps are written late, so the file is held when it is half applied.
    const lock = await holdLock(handrail, 'lock table spend_cap in share mode');
    const applying = owner.gql(
      'mutation ($id: ID!, $digest: String!) { approveSettingsProposal(id: $id, digest: $digest) { state } }',
      proposal,
    );
    await expect.poll(() => waitingFor('relation')).not.toEqual([]);
    const claiming = agent.at(handrail.replicas[1]).claim(heldAction.id);
    await expect.poll(() => waitingFor('advisory')).toHaveLength(1);

    onTestFinished(() => resume(owner, scope, 'agent'));
    expect(await pause(owner, scope, 'agent')).toMatchObject({ paused: true, unverified: false });
    expect((await agent.ask('search')).outcome).toBe('REFUSE');
    const resuming = resume(owner, scope, 'agent');
    await expect.poll(() => waitingFor('advisory')).toHaveLength(2);
    await pause(owner, scope, 'agent');
    await lock.release();

    expect(await applying).toEqual({ state: 'APPLIED' });
    expect(await claiming).toMatchObject({ claimToken: null });
    expect(await resuming).toMatchObject({ paused: true });
    expect(await resume(owner, scope, 'agent')).toMatchObject({ paused: false });
  },
);

test('a finished pause is one entry in the log, with its length and the starts that it refused', async () => {
  const { id, owner, agent } = await workspaceWithTools(handrail);
  await owner.pause();
  await agent.startRun('run');
  await admit(agent, { kind: 'TRIGGER' });
  await handrail.sql(`update pause set paused_at = now() - interval '1 hour' where workspace_id = $1`, [id]);
  await owner.resume();
  await owner.resume();

  const entries = await owner.refusals();
  expect(entries).toMatchObject([{ reason: 'WORKSPACE_PAUSED', requested: { pause: { refusedStarts: 2 } } }]);
  expect(entries[0].summary).toMatch(/ended after 36\d\d s\. It refused 2 starts/);
});

test('a pause that would stop nothing, or has too long a reason, is an error', async () => {
  const { owner } = await workspaceWithTools(handrail);
  await expect(pause(owner, 'AGENT', 'agnet')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(pause(owner, 'RUN', 'never')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(owner.pause('x'.repeat(501))).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  const wrongScope = await owner.request('mutation { pauseScope(scope: PLATFORM, id: "x") { paused } }');
  expect(wrongScope.code).toBe('BAD_USER_INPUT');
  expect(await owner.gql('{ activePauses { scope } }')).toEqual([]);
});

test('a pause outlasts an earlier resume that is waiting for a connection', async () => {
  const { owner } = await handrail.workspace();
  await owner.pause();
  const free = await fillLanes(handrail);
  const transactions = countTransactionsOf(handrail, handrail.replicas[0].services.pause, 'resume');
  const resuming = owner.resume();
  await expect.poll(transactions).toBe(1);
  expect(await owner.pause()).toMatchObject({ paused: true });
  free();
  expect(await resuming).toMatchObject({ paused: true });
});
