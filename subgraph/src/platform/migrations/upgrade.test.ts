import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientBinaries } from '@handrail/cli/postgres';
import { beginSignIn, startHandrail, startOAuthMcpServer, startWebhookReceiver } from '@handrail/testing';
import { Machine } from '@handrail/testing/callers';
import { mcpAdmin, startMcpServer } from '@handrail/testing/mcp';
import { signInClient } from '@handrail/testing/oauth-client';
import { ROOT_OPERATIONS } from '@handrail/testing/operations';
import { populate } from '@handrail/testing/populate';
import { REPEAT_UPGRADE, verifyRecord } from '@handrail/testing/proof';
import { startPushService } from '@handrail/testing/push-service';
import { expect, onTestFinished, test } from 'vitest';
import { SEALED_COLUMNS } from '../../maintenance/key-rotation/sealed-columns.ts';
import { issueRecoveryToken } from '../../index.ts';

const FOLDER = new URL('fixtures/', import.meta.url);

/** These follow the clock, the address or the code, not what is stored. */
const NOT_STORED = {
  queries:
    /^(actionCategories|rails|shippedToolManifests|ladderReadiness|rungPreview|settingsProposalReplay|safetyOverview|safeMode|recordProof|recordLines)$/,
  fields: /^(__typename|used|resetsAt|unclaimed|windingDown|lastUsedAt|reviewUrl|url|suggestedManifest)$/,
};
const stored = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (NOT_STORED.fields.test(key) ? undefined : value)));

async function fillEveryTable(handrail) {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.gql(
    `mutation { setSafetyNotificationWebhook(input: { url: "${receiver.url}", format: JSON }) { __typename } }`,
  );
  await owner.gql(
    'mutation { setSafetyNotificationChannels(kind: PAUSED, channels: [IN_APP, WEBHOOK]) { __typename } }',
  );
  await owner.gql(
    `mutation { setAssistantModel(input: { baseUrl: "${receiver.url}", model: "model", apiKey: "a-model-key" }) { __typename } }`,
  );
  const push = await startPushService();
  onTestFinished(push.close);
  await owner.gql(
    'mutation ($input: SafetyPushDeviceInput!) { addSafetyPushDevice(input: $input) { pushKey } }',
    { input: { name: 'Phone', ...push.subscription } },
  );
  await owner.gql(
    `mutation { setSafetySharedChannel(input: { url: "${receiver.url}", format: SLACK }) { format } }`,
  );
  const mcp = mcpAdmin(owner);
  await mcp.connect({ name: 'upstream', url: (await startMcpServer(['look'])).url }, 'READ_EXTERNAL');
  await mcp.acceptManifest({ text: 'name: own\ntools: { own_tool: read.external }' });
  const example = (file) =>
    readFileSync(new URL(`../../../../examples/openapi/${file}`, import.meta.url), 'utf8');
  await owner.gql(
    'mutation ($input: OpenApiConnectionInput!) { createOpenApiConnection(input: $input) { id } }',
    {
      input: {
        name: 'shop',
        baseUrl: receiver.url,
        document: example('shop.openapi.yaml'),
        whitelist: example('shop.whitelist.yaml'),
      },
    },
  );
  const rows = await populate(workspace, receiver, 'fixture');
  await signInClient(workspace);

  const guarded = await startOAuthMcpServer();
  await beginSignIn(owner, await mcpAdmin(owner).add({ name: 'guarded', url: guarded.url }));

  await owner.pause();
  await rows.agent.startRun('released');
  await owner.resume();
  await rows.agent.until(
    'subscription { gatedRunChanged(id: "released") { state } }',
    {},
    ({ state }) => state === 'RUNNING',
  );
  await expect.poll(() => handrail.sql('select from notification_message')).not.toEqual([]);
  await verifyRecord(owner);
  await handrail.workers[0].close();
  // With the worker gone, no sweep folds the tally of this use into its permission.
  await owner.classify('delegate', 'AGENT_FANOUT');
  await owner.gql(
    'mutation { grantStandingPermission(input: { tool: "delegate", confirmName: "Start agents or schedules" }) { id } }',
  );
  await rows.agent.ask('delegate');
  await owner.gql('mutation { pauseScope(scope: RUN, id: "released") { paused } }');
  await issueRecoveryToken(handrail.databaseUrl, rows.member.account.email);
  // So that the fixture does not age.
  await handrail.sql(
    `update held_action set expires_at = '2200-01-01'; update invitation set expires_at = '2200-01-01'`,
  );
  return { workspace, ...rows };
}

async function makeFixture() {
  const handrail = await startHandrail();
  onTestFinished(handrail.close);
  const { workspace, agent, holds, claimToken, tools } = await fillEveryTable(handrail);
  const reads = [];
  for (const { name, kind, fullQuery: query, variablesWith } of ROOT_OPERATIONS) {
    if (kind !== 'query' || NOT_STORED.queries.test(name)) continue;
    const variables = variablesWith(
      { gatedAgent: { id: 'agent' }, gatedRun: { id: 'run' }, heldAction: { id: holds.executed.id } }[name] ??
        {},
    );
    const { data, errors } = await workspace.owner.request(query, variables);
    if (!errors) reads.push({ name, query, variables, data: stored(data) });
  }

  const empty = [];
  for (const { tablename } of await handrail.sql(
    `select tablename from pg_tables where schemaname = 'public'`,
  )) {
    if ((await handrail.sql(`select from ${tablename} limit 1`)).length === 0) empty.push(tablename);
  }
  // These hold a single sign-on's state, and an MCP client's answer, for the seconds that each takes.
  expect(empty.toSorted()).toEqual(['auth_verification', 'mcp_handover']);

  const [{ major }] = await handrail.sql(
    `select current_setting('server_version_num')::int / 10000 as major`,
  );
  const flags = [
    '--inserts',
    '--no-owner',
    '--no-privileges',
    '--exclude-schema=bullmq',
    // The process that is running now would look like one that had been killed.
    '--exclude-table-data=running_process',
    handrail.databaseUrl,
  ];
  // psql's own commands, and a setting that servers before version 17 do not know.
  const sql = execFileSync(join(clientBinaries(major), 'pg_dump'), flags, { encoding: 'utf8' }).replace(
    /^(\\|--|SET transaction_timeout).*\n|^\n/gm,
    '',
  );
  const facts = {
    encryptionKey: handrail.env.HANDRAIL_ENCRYPTION_KEY,
    workspaceId: workspace.id,
    agentKey: agent.key,
    approved: holds.approved.id,
    executing: { id: holds.executing.id, claimToken },
    searchTool: tools.search,
    reads,
  };
  return { sql, facts };
}

async function expectToOpen({ sql, facts }) {
  const handrail = await startHandrail({
    workers: 0,
    dump: sql,
    env: { HANDRAIL_ENCRYPTION_KEY: facts.encryptionKey },
  });
  onTestFinished(handrail.close);
  const owner = (await handrail.operator()).inWorkspace(facts.workspaceId);
  expect(facts.reads.length).toBeGreaterThan(25);
  for (const { name, query, variables, data } of facts.reads)
    expect(stored((await owner.request(query, variables)).data), name).toEqual(data);

  const { cipher } = handrail.replicas[0].services.platform;
  for (const { table, column, keys, context } of SEALED_COLUMNS) {
    for (const row of await handrail.sql(
      `select ${column} as value, json_build_array(${keys.join()}) as keys from ${table} where ${column} is not null`,
    )) {
      expect(cipher.open(row.value, context(...row.keys)), `${table}.${column}`).not.toBe('');
    }
  }

  const agent = new Machine(handrail.url, facts.agentKey, '');
  expect(
    await agent.invoke(facts.searchTool, { mark: 'fixture' }, { idempotencyKey: 'search' }),
  ).toMatchObject({ outcome: 'PERFORMED', result: { ok: true } });
  expect((await agent.complete(facts.executing.id, facts.executing.claimToken)).state).toBe('EXECUTED');
  await handrail.replicas[0].services.promoter.promote(facts.workspaceId);
  expect(await agent.claim(facts.approved)).toMatchObject({
    claimToken: expect.any(String),
    heldAction: { payload: { step: 'approved' } },
  });

  const { workspace, installation } = await verifyRecord(owner);
  expect([workspace.problems, installation.problems]).toEqual([[], []]);
  expect(workspace.entries).toBeGreaterThan(30);
  // The upgrade happens once.
  await handrail.sql(REPEAT_UPGRADE, [owner.headers['x-handrail-workspace']]);
  expect((await verifyRecord(owner)).workspace.entries).toBeLessThan(5);
  return workspace.notes;
}

const read = (file) => readFileSync(new URL(file, FOLDER), 'utf8');
const releases = readdirSync(FOLDER).flatMap((file) => file.match(/^(.*)\.sql$/)?.[1] ?? []);

test("a dump of today's database, with every kind of row, opens whole", async () => {
  const fixture = await makeFixture();
  expect(await expectToOpen(fixture)).toEqual([expect.stringContaining('handrail recover')]);
  const name = process.env.SAVE_FIXTURE;
  if (!name) return;
  writeFileSync(new URL(`${name}.sql`, FOLDER), fixture.sql, { flag: 'wx' });
  writeFileSync(new URL(`${name}.json`, FOLDER), `${JSON.stringify(fixture.facts)}\n`, { flag: 'wx' });
});

/** Release 0.1.0 answered that the agent's own process performs a server's reviewed tool. */
function corrected(facts) {
  const answer = (name) => facts.reads.find((one) => one.name === name).data[name];
  const reviewed = answer('toolClassifications').find(({ pattern }) => pattern === 'upstream__look');
  reviewed.connectionId = answer('toolConnections').find(({ name }) => name === 'upstream').id;
  // It had no reminders, which follow the same default as holds.
  const { preferences } = answer('safetyNotificationSettings');
  preferences.splice(1, 0, { ...preferences[0], kind: 'REMINDER' });
  preferences.push({ ...preferences[0], kind: 'RECORD_BROKEN' });
  return facts;
}

test.each(releases)('what release %s stored opens whole', async (name) => {
  const facts = JSON.parse(read(`${name}.json`));
  const isFirst = name === '0.1.0';
  const notes = await expectToOpen({ sql: read(`${name}.sql`), facts: isFirst ? corrected(facts) : facts });
  expect(notes).toEqual([expect.stringContaining(isFirst ? 'chained on upgrade' : 'handrail recover')]);
});

test('each decision of 0.1.0 becomes a row, with the approval that came before a withdrawal', async () => {
  const facts = JSON.parse(read('0.1.0.json'));
  const withdrawn = `update public.held_action set state = 'WITHDRAWN', closed_at = now(), decided_at = '2200-01-01',
    decided_by = '{"id": "other", "name": "Other"}' where id = '${facts.approved}';`;
  const handrail = await startHandrail({
    workers: 0,
    dump: `${read('0.1.0.sql')}\n${withdrawn}`,
    env: { HANDRAIL_ENCRYPTION_KEY: facts.encryptionKey },
  });
  onTestFinished(handrail.close);
  const { items } = await new Machine(handrail.url, facts.agentKey, '').gql(
    '{ heldActions { items { state digest decidedBy { id } decisions { kind digest decidedBy { id } } } } }',
  );
  expect(
    Object.fromEntries(items.map((hold) => [hold.state, hold.decisions.map(({ kind }) => kind)])),
  ).toEqual({
    WAITING: [],
    EXECUTING: ['APPROVE'],
    EXECUTED: ['APPROVE'],
    REJECTED: ['REJECT'],
    WITHDRAWN: ['APPROVE', 'WITHDRAW'],
  });
  for (const { digest, decidedBy, decisions } of items.filter((hold) => hold.decidedBy))
    expect(decisions.at(-1)).toMatchObject({ digest, decidedBy });
});

test('of what had just run under 0.1.0, only what a connection performed is replayed', async () => {
  const facts = JSON.parse(read('0.1.0.json'));
  const justRan = `update public.held_action set state = 'EXECUTED', closed_at = now() where state in ('EXECUTING', 'EXECUTED');`;
  const handrail = await startHandrail({
    workers: 0,
    dump: `${read('0.1.0.sql')}\n${justRan}`,
    env: { HANDRAIL_ENCRYPTION_KEY: facts.encryptionKey },
  });
  onTestFinished(handrail.close);
  const agent = new Machine(handrail.url, facts.agentKey, '');
  const { items } = await agent.gql(
    '{ heldActions(states: [EXECUTED]) { items { tool payload originalPayload connectionId } } }',
  );
  const replayed = {};
  for (const { tool, payload, originalPayload, connectionId } of items)
    replayed[connectionId ? 'connection' : 'own'] = (
      await agent.ask(tool, originalPayload ?? payload)
    ).replayed;
  expect(replayed).toEqual({ connection: true, own: false });
});

test("the errors of 0.1.0 are encrypted, and its decisions join their agent's history", async () => {
  const facts = JSON.parse(read('0.1.0.json'));
  const error = 'No room in "plumtree" é';
  const failed = `update public.held_action set state = 'FAILED', error = '${error}' where state = 'EXECUTED';
    update public.activity set kind = 'ACTION_FAILED', after = after || '${JSON.stringify({ error })}' where kind = 'ACTION_EXECUTED';`;
  const handrail = await startHandrail({
    workers: 0,
    dump: `${read('0.1.0.sql')}\n${failed}`,
    env: { HANDRAIL_ENCRYPTION_KEY: facts.encryptionKey },
  });
  onTestFinished(handrail.close);
  for (const table of ['held_action', 'activity'])
    expect(JSON.stringify(await handrail.sql(`select * from ${table}`))).not.toContain('plumtree');
  const owner = (await handrail.operator()).inWorkspace(facts.workspaceId);
  expect((await owner.gql('{ heldActions { items { error } } }')).items).toContainEqual({ error });
  const { items } = await owner.gql(
    '{ safetyHistory(filter: { agentId: "agent" }) { items { error activity { kind } } } }',
  );
  expect(items).toContainEqual({ error, activity: { kind: 'ACTION_FAILED' } });
  expect(items.map(({ activity }) => activity?.kind)).toEqual(
    expect.arrayContaining(['ACTION_APPROVED', 'ACTION_REJECTED', 'KEY_ISSUED']),
  );
});
