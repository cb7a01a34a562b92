import { startWebhookReceiver, useHandrail } from '@handrail/testing';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { afterRestore } from '../../maintenance/backup/restore-sql.ts';
import { listPermissions } from '../../settings/standing-permission.store.ts';
import { prune } from '../../maintenance/prune.ts';
import { sweep } from '../../maintenance/sweep.ts';

const handrail = useHandrail({ replicas: 2, workers: 0 });

const FIELDS =
  'id agentId preset command tool runId expiresAt maxUses uses lastUsedAt grantedBy { name } active';
const OFFER = 'commands tool confirmName obstacle { code message category }';
const EVERYDAY = { preset: 'everyday', confirmName: 'Run commands' };
const context = { cwd: '/home/dev/project', projectDir: '/home/dev/project', home: '/home/dev' };

const grantAs = (who, input) =>
  who.gql(
    `mutation ($input: StandingPermissionInput!) { grantStandingPermission(input: $input) { ${FIELDS} } }`,
    { input },
  );
const runAs = (who, command, extra = {}) => who.ask('Bash', { command }, { context, ...extra });

/** A transaction that is rolled back when the test ends. */
async function uncommitted() {
  const client = new pg.Client(handrail.env.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin');
  return client;
}

async function setUp() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.gql('mutation { acceptToolManifest(input: { shipped: "claude-code" }) { id } }');
  const agent = await workspace.agent();
  return {
    workspace,
    owner,
    agent,
    grant: (input) => grantAs(owner, input),
    revoke: ({ id }) => owner.gql(`mutation { revokeStandingPermission(id: "${id}") }`),
    list: () => owner.gql(`{ standingPermissions { ${FIELDS} } }`),
    run: (command, extra) => runAs(agent, command, extra),
    outcome: async (command, extra) => (await runAs(agent, command, extra)).outcome,
    explain: (command, who = agent) =>
      who.gql(
        'query ($input: GateInput!) { explainAction(input: $input) { outcome findings { part decisive permission { id } } } }',
        { input: { tool: 'Bash', payload: { command }, context } },
      ),
  };
}

test('with everyday, ls runs and git push waits, and each use is on the receipt and in the count', async () => {
  const { owner, agent, grant, revoke, list, run, outcome, explain } = await setUp();
  await agent.startRun('run');
  const earlier = await run('ls docs', { runId: 'run' });
  expect(earlier.outcome).toBe('HOLD');
  const permission = await grant({ ...EVERYDAY, agentId: 'agent' });
  const { id } = permission;
  expect(await grant({ ...EVERYDAY, preset: ' Everyday ', agentId: 'agent' })).toEqual(permission);

  expect(await outcome('ls', { runId: 'run' })).toBe('ALLOW');
  expect(await run('git push')).toMatchObject({ outcome: 'HOLD', category: 'PUBLISH_EXTERNAL' });
  expect(await explain('ls && git push')).toEqual({
    outcome: 'HOLD',
    findings: [
      { part: 'ls', decisive: false, permission: { id } },
      { part: 'git push', decisive: true, permission: null },
    ],
  });
  expect((await explain('ls')).outcome).toBe('ALLOW');

  // What a person approves is no use of a permission, even if one has come to cover it.
  await owner.approve(earlier.heldAction);
  expect(await outcome('ls docs', { runId: 'run' })).toBe('CLAIMED');
  expect(await list()).toMatchObject([
    { uses: 1, lastUsedAt: expect.any(String), grantedBy: { name: 'owner' } },
  ]);
  await sweep(handrail.replicas[0].services.platform);
  await run('git status');
  expect(await list()).toMatchObject([{ uses: 2, active: true }]);

  expect(await revoke(permission)).toBe(true);
  expect([await outcome('ls'), await list()]).toEqual(['HOLD', []]);
  await expect(revoke(permission)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  const { receipt } = await owner.gql(
    '{ gatedRun(id: "run") { receipt { lines { held permissions { id preset } } } } }',
  );
  expect(receipt.lines).toEqual([
    { held: false, permissions: [{ id, preset: 'everyday' }] },
    { held: true, permissions: [] },
  ]);
  expect(
    (await owner.gql(`{ safetyActivity(subjectId: "${id}") { items { kind summary before } } }`)).items,
  ).toMatchObject([
    { kind: 'PERMISSION_REVOKED', before: { uses: 2 } },
    { kind: 'PERMISSION_GRANTED', summary: 'Allowed everyday commands for agent, with no end.' },
  ]);
});

test.each([
  [10, 10],
  [null, 50],
])(
  'a permission of %s uses admits exactly %i of 50 parallel calls over two replicas',
  async (maxUses, admitted) => {
    const { owner, agent, grant, list, explain } = await setUp();
    await grant({ command: 'mytool gen', maxUses, confirmName: 'Run commands' });
    const agents = handrail.replicas.map((replica) => agent.at(replica));
    await expect.poll(async () => (await explain('mytool gen', agents[1])).outcome).toBe('ALLOW');

    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, n) => runAs(agents[n % 2], `mytool gen ${n}`)),
    );
    const count = (wanted) => answers.filter(({ outcome }) => outcome === wanted).length;
    expect([count('ALLOW'), count('HOLD')]).toEqual([admitted, 50 - admitted]);
    expect(await list()).toMatchObject([{ uses: admitted, active: maxUses === null }]);
    expect((await owner.gql('{ actionReceipts(first: 100) { items { id } } }')).items).toHaveLength(admitted);
  },
);

test('a replica that has not heard of a revocation or an expiry lets nothing through', async () => {
  const { grant, outcome } = await setUp();
  const [revoked, expired] = [await grant({ command: 'one', maxUses: 5 }), await grant(EVERYDAY)];
  expect([await outcome('one'), await outcome('ls')]).toEqual(['ALLOW', 'ALLOW']);
  await handrail.sql('delete from standing_permission where id = $1', [revoked.id]);
  await handrail.sql('update standing_permission set expires_at = now() where id = $1', [expired.id]);
  expect([await outcome('one'), await outcome('ls')]).toEqual(['HOLD', 'HOLD']);
});

test('a permission with no limit on its uses takes no lock on its row', async () => {
  const { grant, outcome } = await setUp();
  const { id } = await grant(EVERYDAY);
  await (await uncommitted()).query(`select from standing_permission where id = '${id}' for update`);
  expect(await outcome('ls')).toBe('ALLOW');
});

test('a permission keeps to its agent and its run, and is pruned long after it has ended', async () => {
  const { workspace, agent, grant, list, outcome } = await setUp();
  await Promise.all([agent.startRun('mine'), agent.startRun('next')]);
  const { id, agentId } = await grant({ command: 'mytool:*', runId: 'mine' });
  const kept = await grant({ ...EVERYDAY, agentId: 'agent' });
  expect(agentId).toBe('agent');
  expect(await outcome('mytool a', { runId: 'mine' })).toBe('ALLOW');
  expect([await outcome('mytool b', { runId: 'next' }), await outcome('mytool c')]).toEqual(['HOLD', 'HOLD']);
  const stranger = await workspace.agent('stranger');
  expect((await runAs(stranger, 'ls')).outcome).toBe('HOLD');
  expect(await stranger.gql('{ standingPermissions { id } }')).toEqual([]);

  await agent.gql('mutation { finishGatedRun(id: "mine") { id } }');
  expect(await list()).toMatchObject([{ id: kept.id }, { id, active: false }]);
  await expect(grant({ command: 'mytool', runId: 'mine' })).rejects.toThrow('is over');
  await handrail.sql(
    `update standing_permission set last_used_at = now() - interval '91 days' where workspace_id = $1`,
    [workspace.id],
  );
  await prune(handrail.replicas[0].services.platform);
  expect(await list()).toMatchObject([{ id: kept.id }]);
});

test('a call that a cap refuses, a repeat of a key and a pause use nothing up', async () => {
  const { owner, grant, list, outcome } = await setUp();
  await grant({ command: 'mytool', maxUses: 3 });
  await owner.gql('mutation { setSpendCap(limit: 1, period: MONTH, unit: CALLS) { id } }');
  const keyed = { idempotencyKey: 'once' };
  expect([await outcome('mytool', keyed), await outcome('mytool', keyed), await outcome('mytool')]).toEqual([
    'ALLOW',
    'DUPLICATE',
    'REFUSE',
  ]);
  await owner.pause();
  expect(await outcome('mytool')).toBe('REFUSE');
  expect(await list()).toMatchObject([{ uses: 1 }]);
});

test('a tool that Handrail performs or queues counts its uses too', async () => {
  const { workspace, owner, agent, grant, list } = await setUp();
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  await workspace.connectWebhook(receiver, { spawn: 'AGENT_FANOUT' });
  const queue = await owner.gql('mutation { createQueueConnection(input: { name: "Jobs" }) { id } }');
  await owner.classify('schedule', 'AGENT_FANOUT', { connectionId: queue.id });
  for (const tool of ['spawn', 'schedule'])
    await grant({ tool, maxUses: 1, confirmName: 'Start agents or schedules' });

  expect((await agent.invoke('spawn', { n: 1 })).outcome).toBe('PERFORMED');
  expect((await agent.invoke('spawn', { n: 2 })).heldAction.state).toBe('WAITING');
  expect(receiver.requests).toHaveLength(1);

  const service = await workspace.issueKey('SERVICE');
  const queued = [await agent.invoke('schedule', { n: 1 }), await agent.invoke('schedule', { n: 2 })];
  const states = [];
  for (const { heldAction } of queued) states.push((await service.claim(heldAction.id)).heldAction.state);
  expect(states).toEqual(['EXECUTING', 'DISCARDED']);
  expect(await list()).toMatchObject([{ uses: 1 }, { uses: 1 }]);
});

test('only an owner grants, with the name typed where it is wide, and a preview agrees', async () => {
  const { workspace, owner, agent, grant, list } = await setUp();
  const preview = (input) =>
    owner.gql(
      'query ($input: StandingPermissionInput!) { previewStandingPermission(input: $input) { summary confirmName obstacle { code } } }',
      { input },
    );
  await expect(grantAs(agent, EVERYDAY)).rejects.toMatchObject({ code: 'NON_HUMAN_ACTOR' });
  await expect(grantAs(await workspace.invite('APPROVER'), EVERYDAY)).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  for (const input of [
    { preset: 'everyday', maxUses: 1 },
    { tool: 'Bash', maxUses: 1 },
    { command: 'make docs' },
  ]) {
    await expect(grant(input)).rejects.toMatchObject({ code: 'CONFIRMATION_REQUIRED' });
    expect(await preview(input)).toMatchObject({ confirmName: 'Run commands', obstacle: null });
  }
  for (const input of [{ command: 'git push' }, { tool: 'Artifact' }]) {
    await expect(grant({ ...input, maxUses: 1 })).rejects.toMatchObject({ code: 'ABOVE_CEILING' });
    expect((await preview(input)).obstacle).toEqual({ code: 'CEILING' });
  }
  const bad = [
    {},
    { preset: 'all' },
    { tool: 'bash' },
    { tool: 'Read' },
    { tool: 'Ba*' },
    { command: 'ls', tool: 'Bash' },
    { command: 'ls', maxUses: 0 },
    { command: 'ls', expiresAt: '2020-01-01T00:00:00Z' },
    { command: `mytool ghp_${'a1B2c3'.repeat(6)}` },
  ];
  for (const input of bad)
    await expect(grant({ ...input, confirmName: 'Run commands' })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
  await owner.setRung('MACHINE_RUN', 'DRAFT');
  expect(await preview({ command: 'make docs', maxUses: 2 })).toEqual({
    summary: expect.stringMatching(
      /^Allows commands that begin with “make docs” for every agent, at most 2 times.*nothing through/,
    ),
    confirmName: null,
    obstacle: null,
  });
  expect(await list()).toEqual([]);
});

test('a hold offers what would let its like through, or says why nothing can', async () => {
  const { owner, agent, grant, run } = await setUp();
  const offer = async ({ heldAction }) =>
    (await owner.gql(`{ heldAction(id: "${heldAction.id}") { permissionOffer { ${OFFER} } } }`))
      .permissionOffer;
  await grant(EVERYDAY);
  expect(await offer(await run('ls && mytool gen --all'))).toEqual({
    commands: ['mytool gen'],
    tool: null,
    confirmName: 'Run commands',
    obstacle: null,
  });
  expect(await offer(await agent.ask('Agent', { prompt: 'Review it' }))).toMatchObject({
    commands: [],
    tool: 'Agent',
    confirmName: 'Start agents or schedules',
  });
  expect((await offer(await run('ls && git push origin'))).obstacle).toEqual({
    code: 'CEILING',
    category: 'PUBLISH_EXTERNAL',
    message: expect.stringContaining('“git push origin” pushes to origin.'),
  });
});

test('five unedited approvals make a suggestion, and a rejection or a grant ends it', async () => {
  const { owner, grant, revoke, list, run } = await setUp();
  const suggestions = () => owner.gql('{ permissionSuggestions { agentId command tool approvals } }');
  const hold = async (n) => (await run(`mytool gen --page ${n}`)).heldAction;
  await owner.approve(await hold(0), { editedPayload: { command: 'mytool gen --page 9' } });
  for (const n of [1, 2, 3, 4]) await owner.approve(await hold(n));
  expect(await suggestions()).toEqual([]);
  await owner.approve(await hold(5));
  expect(await suggestions()).toEqual([
    { agentId: 'agent', command: 'mytool gen', tool: null, approvals: 5 },
  ]);
  expect(await list()).toEqual([]);

  const permission = await grant({ command: 'mytool gen', maxUses: 1 });
  expect(await suggestions()).toEqual([]);
  await revoke(permission);
  await owner.reject(await hold(6));
  expect(await suggestions()).toEqual([]);
});

test("a session's permission outlasts an idle spell, and does not come back once the session has ended", async () => {
  const { agent, grant, list, run, outcome } = await setUp();
  const session = { session: { id: 'morning' } };
  const { runId } = (await run('mytool a', session)).heldAction;
  await grant({ command: 'mytool', runId });
  await handrail.sql(`update gated_run set state = 'IDLE' where id = $1`, [runId]);
  expect(await list()).toMatchObject([{ active: true }]);
  expect(await outcome('mytool b', session)).toBe('ALLOW');
  await agent.gql('mutation { endAgentSession(id: "morning") }');
  expect(await outcome('mytool c', session)).toBe('HOLD');
  expect(await list()).toMatchObject([{ active: false }]);
});

test('an agent that is registered again under an old id starts with no permission', async () => {
  const { workspace, owner, grant, outcome } = await setUp();
  await grant({ ...EVERYDAY, agentId: 'agent' });
  await handrail.sql('delete from gated_agent where workspace_id = $1', [workspace.id]);
  await owner.gql('mutation { registerGatedAgent(id: "agent", name: "Another") { id } }');
  expect(await outcome('ls')).toBe('HOLD');
});

test('a restore ends every permission', async () => {
  const { workspace, grant } = await setUp();
  await grant(EVERYDAY);
  const restore = await uncommitted();
  await restore.query(afterRestore(new Date(), true));
  const database = { query: async (text, values) => (await restore.query(text, values)).rows };
  expect(await listPermissions(database, workspace.id)).toMatchObject([{ active: false }]);
});
