import { Client, useHandrail } from '@handrail/testing';
import { ROOT_OPERATIONS } from '@handrail/testing/operations';
import { buildSchema, graphql } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { applyGuards } from './guards.ts';

const handrail = useHandrail({ replicas: 2, workers: 0 });
const HUMAN_ONLY = ROOT_OPERATIONS.filter((operation) => operation.humanOnly);
const activityOf = (owner) => owner.gql('{ safetyActivity { items { id } } }');

test.each(['AGENT', 'SERVICE', 'LADDER_READ'])(
  'a key of scope %s is refused every human-only field, on HTTP and on the socket, and each attempt is recorded',
  async (scope) => {
    const { owner, issueKey } = await handrail.workspace();
    const key = await issueKey(scope, scope === 'AGENT' ? 'agent' : undefined);
    const socket = key.connect();
    onTestFinished(socket.close);
    const before = await activityOf(owner);
    expect(HUMAN_ONLY.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['approveHeldAction', 'setRung']),
    );

    for (const { name, query, variables } of HUMAN_ONLY) {
      expect(await key.request(query, variables), name).toMatchObject({
        status: 403,
        code: 'NON_HUMAN_ACTOR',
      });
      expect(await socket.request(query, variables), name).toMatchObject({ code: 'NON_HUMAN_ACTOR' });
    }

    const { groups } = await owner.gql('{ refusals { groups { collapseKey } } }');
    const recorded = await owner.refusals({ collapseKey: groups[0]?.collapseKey });
    expect(recorded.map((row) => row.requested.field).sort()).toEqual(
      HUMAN_ONLY.flatMap(({ name }) => [name, name]).sort(),
    );
    for (const row of recorded)
      expect(row).toMatchObject({ rail: 'LADDER', category: 'ACCESS_GRANT', reason: 'NON_HUMAN_ACTOR' });

    const { items } = await owner.gql('{ escalations(first: 200) { items { tool count summary } } }');
    // One agent can have 50 of a kind open.
    const escalated = scope === 'AGENT' ? HUMAN_ONLY.slice(0, 50) : HUMAN_ONLY;
    expect(items.map(({ tool, count }) => [tool, count]).sort()).toEqual(
      escalated.map(({ name }) => [name, 2]).sort(),
    );
    expect(items[0].summary).toContain(scope === 'AGENT' ? 'of agent agent' : `"${scope.toLowerCase()}"`);
    const after = await owner.gql('{ safetyActivity { items { id kind } } }');
    expect(after.items.filter(({ kind }) => kind !== 'REFUSALS_COLLAPSED')).toMatchObject(before.items);
  },
);

test('an agent cannot approve its own action with a key, a key beside a cookie, or words in a payload', async () => {
  const { owner, agent: newAgent } = await handrail.workspace();
  await owner.classify('deploy', 'PUBLISH_EXTERNAL');
  const agent = await newAgent();
  const { outcome, heldAction } = await agent.ask('deploy', { approved: true });
  expect(outcome).toBe('HOLD');

  const approve = `mutation { approveHeldAction(id: "${heldAction.id}", digest: "${heldAction.digest}") { id } }`;
  const withBoth = new Client(handrail.url, { ...owner.headers, ...agent.headers });
  const withWrongKey = new Client(handrail.url, { ...owner.headers, authorization: 'Bearer wrong' });
  expect((await agent.request(approve)).code).toBe('NON_HUMAN_ACTOR');
  expect((await withBoth.request(approve)).code).toBe('NON_HUMAN_ACTOR');
  expect((await withWrongKey.request(approve)).code).toBe('UNAUTHENTICATED');
  expect((await owner.hold(heldAction.id)).state).toBe('WAITING');
});

test('nobody is answered without a credential', async () => {
  const nobody = new Client(handrail.url);
  for (const { name, kind, query, variables } of ROOT_OPERATIONS) {
    const code = kind === 'subscription' ? 'BAD_REQUEST' : 'UNAUTHENTICATED';
    expect(await nobody.request(query, variables), name).toMatchObject({ code });
  }
  expect(await nobody.connect().closed).toBe(4403);
});

test('a ladder-read key reads ladders, the pause and safe mode, and nothing else', async () => {
  const key = await (await handrail.workspace()).issueKey('LADDER_READ');
  const socket = key.connect();
  onTestFinished(socket.close);
  const answered = [];
  for (const { name, query, variables } of ROOT_OPERATIONS) {
    const { code } = await socket.request(query, variables);
    if (code !== 'FORBIDDEN' && code !== 'NON_HUMAN_ACTOR') answered.push(name);
  }
  expect(answered.sort().join(' ')).toBe(
    'actionCategories activePauses currentGateKey ladderChanged pause pauseChanged rails resolvedLadder safeMode safeModeChanged verifyHumanActor',
  );
});

test.each([
  ['MEMBER', ['MEMBER']],
  ['APPROVER', ['MEMBER', 'APPROVER']],
  ['OWNER', ['MEMBER', 'APPROVER', 'OWNER', undefined]],
])('a person who is a(n) %s is refused what needs more, and it is recorded', async (role, held) => {
  const workspace = await handrail.workspace();
  const person = await workspace.invite(role);
  const beyond = ROOT_OPERATIONS.filter(
    (operation) => operation.kind === 'mutation' && !held.includes(operation.role),
  );
  expect(beyond.map(({ name }) => name)).toContain('stopPlatform');
  for (const { name, query, variables } of beyond)
    expect((await person.request(query, variables)).code, name).toBe('FORBIDDEN');

  const { groups } = await person.gql('{ refusals { groups { collapseKey } } }');
  const recorded = await person.refusals({ collapseKey: groups[0]?.collapseKey });
  expect(recorded.map((row) => row.requested.field).sort()).toEqual(beyond.map(({ name }) => name).sort());
});

test('a rate limit holds across replicas, and a refused machine uses none of it', async () => {
  const workspace = await handrail.workspace();
  const agent = await workspace.agent();
  const pause = 'mutation { pauseWorkspace { paused } }';
  for (let count = 0; count < 12; count++) await agent.request(pause);

  const answers = [];
  for (let count = 0; count < 11; count++)
    answers.push(await workspace.owner.at(handrail.replicas[count % 2]).request(pause));
  expect(answers.map(({ code }) => code)).toEqual([...Array(10), 'RATE_LIMITED']);
  expect(answers[10].errors[0].message).toMatch(/limit of 10 a minute/);
});

test('a rate limit holds on the socket', async () => {
  const socket = (await (await handrail.workspace()).agent()).connect();
  onTestFinished(socket.close);
  const ask = () => socket.request('mutation { raiseEscalation(request: "More credits, please") { id } }');
  const answers = await Promise.all(Array.from({ length: 31 }, ask));
  expect(answers.map(({ code }) => code).filter(Boolean)).toEqual(['RATE_LIMITED']);
});

test('a mutation that is neither human-only nor open to keys stops the start', () => {
  const schema = buildSchema('type Query { a: Int } type Mutation { wipeEverything: Int }');
  expect(() => applyGuards(schema)).toThrow('wipeEverything must be either @HumanOnly or @OpenToKeys');
});

test.each(['AGENT', 'SERVICE', 'LADDER_READ'])(
  'a query that declares nothing refuses a key of scope %s',
  async (scope) => {
    const { data, errors } = await graphql({
      schema: applyGuards(buildSchema('type Query { undeclared: Int }')),
      source: '{ undeclared }',
      rootValue: { undeclared: 1 },
      contextValue: { caller: { kind: 'key', scope } },
    });
    expect([data.undeclared, errors[0].extensions.code]).toEqual([null, 'FORBIDDEN']);
  },
);
