import { Client, startWebhookReceiver, useHandrail } from '@handrail/testing';
import { publishedSchema, ROOT_OPERATIONS, selectionOf } from '@handrail/testing/operations';
import { populate, POPULATED_CAP } from '@handrail/testing/populate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { foldDailyTotals } from '../record/totals/daily-total.store.ts';

const MARK = 'firstonly';
const SHOWS_THE_FIRST = new RegExp(`${MARK}|${POPULATED_CAP}`);

const handrail = useHandrail();
let receiver, first, rows, strangers, countedAlone;

/** A leaked count carries no mark, so these answers are compared whole. */
const COUNTING = [
  'safetyOverview',
  'refusalCounts',
  'heldActionGroups',
  'ladderReadiness',
  'rungPreview',
  'gatedAgent',
  'gatedAgents',
  'spendCaps',
  'actionReceipts',
  'pause',
  'activePauses',
  'resolvedLadder',
  'unreadSafetyNotifications',
  'safetySharedChannel',
];

function counted(caller) {
  const operations = ROOT_OPERATIONS.filter(({ name }) => COUNTING.includes(name));
  expect(operations).toHaveLength(COUNTING.length);
  return Promise.all(
    operations.flatMap(({ name, fullQuery, variablesWith }) =>
      [{}, { ID: 'agent', filter: { agentId: 'agent' } }].map(async (given) => {
        const variables = variablesWith({ ...given, ActionCategory: 'PUBLISH_EXTERNAL' });
        // The workers are the installation's, and their heartbeat moves.
        return { name, answer: await caller.gql(fullQuery.replace('workerSeenAt', ''), variables) };
      }),
    ),
  );
}

beforeAll(async () => {
  receiver = await startWebhookReceiver();
  const second = await handrail.workspace();
  // An agent with the first's id, and an owner who is not the operator.
  strangers = {
    owner: await second.invite('OWNER'),
    service: await second.issueKey('SERVICE'),
    agent: await second.agent('agent'),
    reader: await second.issueKey('LADDER_READ'),
  };
  countedAlone = await counted(strangers.owner);
  first = await handrail.workspace(`Workspace ${MARK}`);
  rows = await populate(first, receiver, MARK);
  await first.owner.gql(
    `mutation { setSafetySharedChannel(input: { url: "${receiver.url}", format: JSON }) { format } }`,
  );
  // From here on, only a caller could change anything.
  await handrail.workers[0].close();
});
afterAll(() => receiver.close());

/** Each way to call a field with the first workspace's ids, and with all else that would make the call succeed there. */
function variants(operation) {
  const given = (ID) => ({
    ...(ID && { ID, filter: { agentId: ID } }),
    digest: rows.holds.waiting.digest,
    claimToken: rows.claimToken,
    ActionCategory: 'WRITE_INTERNAL',
    PauseScope: { agent: 'AGENT', run: 'RUN' }[ID] ?? 'MISSION',
    ...(operation.name === 'reportGateFacts' && { facts: [{ kind: 'BRANCH', key: MARK, value: 'c3' }] }),
    ...(operation.name === 'unclassifyTool' && { pattern: rows.tools.deploy }),
  });
  // With an optional id left out, as well as with every id filled in.
  const all = [undefined, ...rows.ids].map((id) => operation.variablesWith(given(id)));
  const required = Object.keys(operation.variables);
  const bare = all.map((variables) => Object.fromEntries(required.map((name) => [name, variables[name]])));
  return [...new Set([...all, ...bare].map((variables) => JSON.stringify(variables)))].map((text) =>
    JSON.parse(text),
  );
}

const ofKind = (kind) => ROOT_OPERATIONS.filter((operation) => operation.kind === kind);

async function everythingStoredForTheFirst() {
  await first.owner.gql('{ safetyOverview { waiting } }');
  await handrail.replicas[0].services.notifier.catchUp();
  await handrail.replicas[0].services.platform.database.transaction(foldDailyTotals);
  const columns = await handrail.sql(
    `select table_name as name, bool_or(column_name = 'workspace_id') as direct from information_schema.columns
     where table_schema = 'public' and column_name in ('workspace_id', 'connection_id') group by 1 order by 1`,
  );
  const owned = ({ direct }) =>
    direct
      ? 'workspace_id = $1'
      : 'connection_id in (select id from tool_connection where workspace_id = $1)';
  const selects = columns.map(
    (table) =>
      `select (to_jsonb(t) - 'last_used_at')::text as row from ${table.name} t where ${owned(table)}`,
  );
  return handrail.sql(
    `${selects.join(' union all ')} union all select to_jsonb(w)::text from workspace w where id = $1 order by 1`,
    [first.id],
  );
}

test("a second workspace's counts are what they were before the first existed", async () => {
  await everythingStoredForTheFirst();
  expect(await counted(strangers.owner)).toEqual(countedAlone);
});

test('no query shows a second workspace anything of the first', async () => {
  const showing = new Set();
  for (const operation of ofKind('query')) {
    for (const variables of variants(operation)) {
      const callers = [
        first.owner,
        strangers.owner,
        strangers.owner.inWorkspace(first.id),
        strangers.service,
        strangers.agent,
        strangers.reader,
      ];
      const [own, ...foreign] = await Promise.all(
        callers.map((caller) => caller.request(operation.fullQuery, variables)),
      );
      expect(own.code ?? '', operation.name).not.toMatch(/GRAPHQL|INTERNAL/);
      if (SHOWS_THE_FIRST.test(JSON.stringify(own))) showing.add(operation.name);
      expect(JSON.stringify(foreign), operation.name).not.toMatch(SHOWS_THE_FIRST);
      expect(JSON.stringify(foreign), operation.name).not.toContain('"decidedBy":"AGENT"');
    }
  }
  // The same queries do show it to its own owner, so a leak would have been seen.
  expect([...showing]).toEqual(
    expect.arrayContaining([
      'heldAction',
      'refusals',
      'gatedRun',
      'spendCaps',
      'standingPermissions',
      'approvalPolicies',
      'settingsFile',
      'settingsProposal',
      'settingsProposals',
      'gateKeys',
      'activePauses',
      'safetyActivity',
      'safetyHistory',
    ]),
  );
});

test('no entity does', async () => {
  const entities = Object.values(publishedSchema.getTypeMap()).filter(({ astNode }) =>
    astNode?.directives.some(({ name }) => name.value === 'key'),
  );
  for (const type of entities) {
    const query = `query ($all: [_Any!]!) { _entities(representations: $all) { ... on ${type.name} ${selectionOf(type)} } }`;
    const variables = { all: rows.ids.map((id) => ({ __typename: type.name, id })) };
    const shows = async (caller) =>
      /firstonly|"decidedBy":"AGENT"/.test(JSON.stringify(await caller.request(query, variables)));
    expect(await shows(first.owner), type.name).toBe(true);
    for (const stranger of [...Object.values(strangers), new Client(handrail.url)])
      expect(await shows(stranger), type.name).toBe(false);
  }
  expect(entities.map(String).sort()).toEqual(['Agent', 'HeldAction']);
});

test('no subscription does', async () => {
  const subscribeToAll = (caller) => {
    const socket = caller.connect();
    onTestFinished(socket.close);
    return ofKind('subscription').flatMap((operation) =>
      variants(operation).map((variables) => ({
        name: operation.name,
        ...socket.subscribe(operation.fullQuery, variables),
      })),
    );
  };
  const foreign = Object.values(strangers).flatMap(subscribeToAll);
  const own = subscribeToAll(first.owner);
  const pauses = [...foreign, ...own].filter(({ name }) => name === 'pauseChanged');
  await Promise.all(pauses.map(({ next }) => next()));

  await rows.agent.startRun('later', { missionId: MARK });
  await rows.agent.ask(rows.tools.deploy, { later: true });
  await first.owner.setRung('MESSAGE_INTERNAL', 'OFF', { agentId: 'agent' });
  await first.owner.pause(MARK);
  const showing = (subscriptions) => [
    ...new Set(
      subscriptions
        .filter(({ answers }) => /firstonly|"decidedBy":"AGENT"/.test(JSON.stringify(answers)))
        .map(({ name }) => name),
    ),
  ];
  const expected = [
    'gatedRunChanged',
    'heldActionChanged',
    'ladderChanged',
    'pauseChanged',
    'refusalsRecorded',
  ];
  await expect.poll(() => showing(own)).toEqual(expect.arrayContaining(expected));

  // A later change of their own has reached them, so the first's would have by now.
  await strangers.owner.pause();
  await Promise.all(
    pauses.slice(0, Object.keys(strangers).length).map(({ until }) => until(({ paused }) => paused)),
  );
  expect(showing(foreign)).toEqual([]);
  await Promise.all([first.owner.resume(), strangers.owner.resume()]);
});

test('no mutation from a second workspace changes anything of the first, or shows it', async () => {
  const before = await everythingStoredForTheFirst();
  const delivered = receiver.requests.length;
  for (const operation of ofKind('mutation')) {
    const callers = operation.humanOnly
      ? [strangers.owner, strangers.owner.inWorkspace(first.id)]
      : [strangers.service, strangers.agent];
    for (const variables of variants(operation)) {
      const answers = await Promise.all(
        callers.map((caller) => caller.request(operation.fullQuery, variables)),
      );
      expect(JSON.stringify(answers), operation.name).not.toMatch(SHOWS_THE_FIRST);
      expect(JSON.stringify(answers), operation.name).not.toMatch(/GRAPHQL_|INTERNAL_SERVER/);
    }
  }
  expect(await everythingStoredForTheFirst()).toEqual(before);
  expect(before.length).toBeGreaterThan(50);
  expect(receiver.requests).toHaveLength(delivered);
});
