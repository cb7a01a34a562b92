import { Client, useHandrail } from '@handrail/testing';
import { startStatementCounter } from '@handrail/testing/statement-counter';
import { expect, onTestFinished, test } from 'vitest';
import { startGateway as apollo } from './apollo-gateway.ts';
import { startGateway as hive } from './hive-gateway.ts';
import { startHost } from './host.ts';

// A heartbeat would be counted among a query's statements.
const handrail = useHandrail({ workers: 0, intervals: { heartbeatMs: 600_000, silentProcessMs: 3_000_000 } });

const LADDERS = '{ agents { id resolvedLadder { entries { category rung decidedBy } } } }';
const agentsNumbering = (length) =>
  Array.from({ length }, (_, index) => ({ id: `agent-${index}`, name: `Agent ${index}` }));
const commandsRung = ({ resolvedLadder }) =>
  resolvedLadder?.entries.find(({ category }) => category === 'MACHINE_RUN');

async function federate(agents, replica = handrail, startGateway = apollo) {
  const host = await startHost(agents, replica.url);
  onTestFinished(host.close);
  const gateway = await startGateway({ host: host.url, handrail: `${replica.url}/graphql` });
  onTestFinished(gateway.close);
  return { url: new URL(gateway.url).origin };
}

test("one query joins the host's own types with each agent's ladder", async () => {
  const workspace = await handrail.workspace();
  await workspace.agent('agent-0');
  await workspace.owner.setRung('MACHINE_RUN', 'DRAFT');
  await workspace.owner.setRung('MACHINE_RUN', 'OFF', { agentId: 'agent-0' });
  const { data, errors } = await workspace.owner.at(await federate(agentsNumbering(2))).request(`{
    me { workspace { name } }
    agents { name runs { id } resolvedLadder { entries { category rung decidedBy } } }
  }`);
  expect(errors).toBeUndefined();
  expect(data.me).toEqual({ workspace: { name: 'Example' } });
  expect(data.agents[0]).toMatchObject({ name: 'Agent 0', runs: [{ id: 'agent-0-run-1' }] });
  // Handrail has never heard of the second agent.
  expect(data.agents.map(commandsRung)).toMatchObject([
    { rung: 'OFF', decidedBy: 'AGENT' },
    { rung: 'DRAFT', decidedBy: 'WORKSPACE' },
  ]);
});

test('one hundred agents cost no more SQL statements than one, from a cold cache', async () => {
  const workspace = await handrail.workspace();
  const service = await workspace.issueKey('SERVICE');
  for (const agent of agentsNumbering(100)) {
    await service.gql(
      'mutation ($id: ID!, $name: String!) { registerGatedAgent(id: $id, name: $name) { id } }',
      agent,
    );
  }
  await workspace.owner.setRung('MACHINE_RUN', 'OFF', { agentId: 'agent-99' });

  const counter = await startStatementCounter(handrail.databaseUrl);
  onTestFinished(counter.close);
  // Replicas started from here on reach the database through the counter.
  handrail.env.DATABASE_URL = counter.url;
  onTestFinished(() => void (handrail.env.DATABASE_URL = handrail.databaseUrl));

  async function askNewReplica(count) {
    const reader = await workspace.issueKey('LADDER_READ');
    const replica = await handrail.startReplica();
    const gateway = await federate(agentsNumbering(count), replica);
    const before = counter.statements.length;
    const agents = await reader.at(gateway).gql(LADDERS);
    // A replica's checks that the database is alive run on a timer, and read no table.
    const statements = counter.statements
      .slice(before)
      .filter((sql) => /\b(?:from|update|into)\b/i.test(sql));
    await replica.close();
    return { rungs: agents.map((agent) => commandsRung(agent).rung), statements };
  }

  const [one, hundred] = [await askNewReplica(1), await askNewReplica(100)];
  expect(hundred.rungs).toEqual([...Array(99).fill('ASK'), 'OFF']);
  expect(one.statements).not.toEqual([]);
  expect(hundred.statements).toHaveLength(one.statements.length);
});

test("another workspace's hold is null through _entities", async () => {
  const [ours, theirs] = [await handrail.workspace(), await handrail.workspace()];
  await ours.owner.classify('deploy', 'PUBLISH_EXTERNAL');
  const { heldAction } = await (await ours.agent()).ask('deploy');
  const resolveAs = (caller) =>
    caller.gql('query ($all: [_Any!]!) { _entities(representations: $all) { ... on HeldAction { tool } } }', {
      all: [{ __typename: 'HeldAction', id: heldAction.id }],
    });
  expect(await resolveAs(await ours.issueKey('SERVICE'))).toEqual([{ tool: 'deploy' }]);
  for (const outsider of [theirs.owner, await theirs.issueKey('SERVICE'), await theirs.agent()]) {
    expect(await resolveAs(outsider)).toEqual([null]);
  }
});

test.each([
  ['Apollo', apollo],
  ['Hive', hive],
])("%s's gateway gives nobody more than their own credential does, on either subgraph", async (_, start) => {
  const workspace = await handrail.workspace();
  const gateway = await federate(agentsNumbering(2), handrail, start);
  const agent = (await workspace.agent('agent-0')).at(gateway);
  const owner = workspace.owner.at(gateway);
  const pause = 'mutation { pauseWorkspace { paused } }';
  const retire = 'mutation { retireAgent(id: "agent-1") }';
  const fromAnotherSite = new Client(gateway.url, { ...owner.headers, origin: 'https://other.example' });

  expect((await agent.gql(LADDERS)).map(commandsRung)).toMatchObject([{ rung: 'ASK' }, undefined]);
  expect((await new Client(gateway.url).request(LADDERS)).code).toBe('UNAUTHENTICATED');
  for (const mutation of [pause, retire]) {
    expect(JSON.stringify((await agent.request(mutation)).errors)).toContain('NON_HUMAN_ACTOR');
    expect((await fromAnotherSite.request(mutation)).code).toBe('FORBIDDEN');
  }
  expect(await workspace.owner.refusals()).toMatchObject([
    { reason: 'NON_HUMAN_ACTOR', requested: { field: 'Mutation.retireAgent' } },
    { reason: 'NON_HUMAN_ACTOR', requested: { field: 'pauseWorkspace' } },
  ]);
  expect(await owner.gql('{ pause { paused } }')).toEqual({ paused: false });
  expect(await owner.gql(pause)).toEqual({ paused: true });
  expect(await owner.gql(retire)).toBe(true);
});

test("through Hive's gateway a key and a person each receive their own workspace's pause", async () => {
  const [ours, theirs] = [await handrail.workspace(), await handrail.workspace()];
  const gateway = await federate(agentsNumbering(1), handrail, hive);
  const query = 'subscription { pauseChanged { paused reason } }';
  const open = (caller, origin) => {
    const socket = caller.at(gateway).connect(origin);
    onTestFinished(socket.close);
    return socket;
  };
  const reader = await ours.issueKey('LADDER_READ');
  expect((await reader.at(gateway).gql('{ resolvedLadder { entries { rung } } }')).entries).toHaveLength(12);
  const [key, person] = [open(reader).subscribe(query), open(theirs.owner).subscribe(query)];
  for (const pauses of [key, person]) expect(await pauses.next()).toMatchObject({ paused: false });

  await ours.owner.pause('Ours');
  await theirs.owner.pause('Theirs');
  expect(await key.until(({ paused }) => paused)).toEqual({ paused: true, reason: 'Ours' });
  expect(await person.until(({ paused }) => paused)).toEqual({ paused: true, reason: 'Theirs' });

  const fromAnotherSite = await open(ours.owner, 'https://other.example').request(query);
  expect(fromAnotherSite.data?.pauseChanged).toBeFalsy();
  expect(fromAnotherSite.errors).toHaveLength(1);
});
