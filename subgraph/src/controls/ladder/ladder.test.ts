import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ replicas: 2, workers: 0 });

const ENTRIES = 'entries { category rung decidedBy }';
const CONFIRM = { confirmName: 'Run commands' };
const AGENT = { agentId: 'agent' };

const entryOf = ({ entries }, wanted = 'MACHINE_RUN') => {
  const { rung, decidedBy } = entries.find(({ category }) => category === wanted);
  return `${rung} by ${decidedBy}`;
};

async function setUp() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('shell', 'MACHINE_RUN');
  return {
    owner,
    agent: await workspace.agent(),
    other: await workspace.agent('other'),
    clear: (args = '') => owner.gql(`mutation { clearRung(category: MACHINE_RUN ${args}) { ${ENTRIES} } }`),
  };
}

test('a write that the ladder does not allow names why, and changes nothing', async () => {
  const { owner } = await setUp();
  await owner.setRung('WRITE_INTERNAL', 'OFF');
  const before = await owner.gql(`{ resolvedLadder { ${ENTRIES} } }`);
  for (const [code, says, category, rung, extra] of [
    ['ABOVE_CEILING', 'above Ask', 'PUBLISH_EXTERNAL', 'AUTO', { confirmName: 'Publish, deploy or merge' }],
    ['ABOVE_CEILING', 'above Off', 'SPEND_COMMITMENT', 'ASK'],
    ['ABOVE_WORKSPACE', 'at Draft', 'MESSAGE_EXTERNAL', 'ASK', AGENT],
    ['SKIPS_RUNG', 'comes Draft', 'WRITE_INTERNAL', 'ASK'],
    ['CONFIRMATION_REQUIRED', 'Run commands', 'MACHINE_RUN', 'AUTO'],
    ['CONFIRMATION_REQUIRED', 'Run commands', 'MACHINE_RUN', 'AUTO', { confirmName: 'machine.run' }],
    ['BAD_USER_INPUT', 'no rung', 'READ_INTERNAL', 'OFF'],
    ['BAD_USER_INPUT', 'not offered', 'READ_EXTERNAL', 'DRAFT'],
    ['BAD_USER_INPUT', 'agentId', 'MACHINE_RUN', 'OFF', { agentId: ' ' }],
    ['NOT_FOUND', 'agent', 'MACHINE_RUN', 'OFF', { agentId: 'nobody' }],
  ]) {
    await expect(owner.setRung(category, rung, extra)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(says),
    });
  }
  expect(await owner.gql(`{ resolvedLadder { ${ENTRIES} } }`)).toEqual(before);
});

test('each rung decides the very next ask, and raising releases nothing', async () => {
  const { owner, agent } = await setUp();
  await owner.setRung('MACHINE_RUN', 'OFF');
  expect(await agent.ask('shell')).toMatchObject({ outcome: 'REFUSE', rail: 'LADDER', reason: 'RUNG_OFF' });
  for (const rung of ['DRAFT', 'ASK']) {
    await owner.setRung('MACHINE_RUN', rung);
    expect(await agent.ask('shell', { rung })).toMatchObject({ outcome: 'HOLD', heldAction: { rung } });
  }
  await owner.setRung('MACHINE_RUN', 'AUTO', { confirmName: '  run COMMANDS ' });
  expect((await agent.ask('shell')).outcome).toBe('ALLOW');
  expect(await agent.ask('shell', { rung: 'ASK' })).toMatchObject({
    outcome: 'HOLD',
    heldAction: { state: 'WAITING' },
  });
});

test('an agent is narrowed alone, and clearing it to Auto needs the name', async () => {
  const { owner, agent, other, clear } = await setUp();
  await owner.setRung('MACHINE_RUN', 'AUTO', CONFIRM);
  expect(entryOf(await owner.setRung('MACHINE_RUN', 'OFF', AGENT))).toBe('OFF by AGENT');
  expect((await agent.ask('shell')).reason).toBe('RUNG_OFF');
  expect((await other.ask('shell')).outcome).toBe('ALLOW');

  await expect(clear('agentId: "agent"')).rejects.toMatchObject({ code: 'CONFIRMATION_REQUIRED' });
  expect(entryOf(await clear('agentId: "agent", confirmName: "Run commands"'))).toBe('AUTO by WORKSPACE');
  expect((await agent.ask('shell')).outcome).toBe('ALLOW');
});

test("clearing the workspace's rung obeys the raising rules", async () => {
  const { owner, clear } = await setUp();
  await owner.setRung('MACHINE_RUN', 'OFF');
  await expect(clear()).rejects.toMatchObject({ code: 'SKIPS_RUNG' });
  await owner.setRung('MACHINE_RUN', 'DRAFT');
  expect(entryOf(await clear())).toBe('ASK by PLATFORM');
});

test('Off discards what that scope has held or approved, and not what has begun', async () => {
  const { owner, agent, other } = await setUp();
  await owner.classify('deploy', 'PUBLISH_EXTERNAL');
  const asks = [
    agent.ask('shell', 1),
    agent.ask('shell', 2),
    agent.ask('shell', 3),
    other.ask('shell'),
    agent.ask('deploy'),
  ];
  const holds = (await Promise.all(asks)).map(({ heldAction }) => heldAction);
  await owner.approve(holds[1]);
  await owner.approve(holds[2]);
  await agent.claim(holds[2].id);
  const states = async () =>
    (await Promise.all(holds.map(({ id }) => owner.hold(id)))).map(({ state }) => state);

  await owner.setRung('MACHINE_RUN', 'OFF', AGENT);
  expect(await states()).toEqual(['DISCARDED', 'DISCARDED', 'EXECUTING', 'WAITING', 'WAITING']);
  await owner.setRung('MACHINE_RUN', 'OFF');
  expect(await states()).toEqual(['DISCARDED', 'DISCARDED', 'EXECUTING', 'DISCARDED', 'WAITING']);
});

test('guardrails cap everything but reads at Ask, and leave a stricter rung alone', async () => {
  const { owner, agent, other } = await setUp();
  await owner.classify('note', 'WRITE_INTERNAL');
  const guard = (on) =>
    owner.gql(
      `mutation { setAgentGuardrails(agentId: "agent", requireApproval: ${on}) { resolvedLadder { ${ENTRIES} } } }`,
    );
  const { resolvedLadder } = await guard(true);
  expect(entryOf(resolvedLadder, 'WRITE_INTERNAL')).toBe('ASK by GUARDRAILS');
  expect(entryOf(resolvedLadder, 'READ_EXTERNAL')).toBe('AUTO by PLATFORM');
  expect(entryOf(resolvedLadder, 'MESSAGE_EXTERNAL')).toBe('DRAFT by PLATFORM');
  expect((await agent.ask('note', 1)).outcome).toBe('HOLD');
  expect((await other.ask('note', 1)).outcome).toBe('ALLOW');
  await guard(false);
  expect((await agent.ask('note', 2)).outcome).toBe('ALLOW');
});

test('ladderChanged on another replica sends the ladder, then each change that concerns its agent', async () => {
  const { owner, agent } = await setUp();
  const socket = agent.at(handrail.replicas[1]).connect();
  const ladders = socket.subscribe(`subscription { ladderChanged { agentId ${ENTRIES} } }`);
  expect(entryOf(await ladders.next())).toBe('ASK by PLATFORM');
  await owner.setRung('MACHINE_RUN', 'AUTO', CONFIRM);
  expect(entryOf(await ladders.next())).toBe('AUTO by WORKSPACE');
  await owner.setRung('MACHINE_RUN', 'OFF', { agentId: 'other' });
  await owner.setRung('MACHINE_RUN', 'DRAFT', AGENT);
  expect(entryOf(await ladders.next())).toBe('DRAFT by AGENT');
  await socket.close();
});

test('registering an agent again renames it and keeps its settings', async () => {
  const { owner, issueKey } = await handrail.workspace();
  const service = await issueKey('SERVICE');
  const register = (name) =>
    service.gql(
      `mutation { registerGatedAgent(id: "agent", name: "${name}") { name resolvedLadder { ${ENTRIES} } } }`,
    );
  await register('First');
  await owner.setRung('MACHINE_RUN', 'OFF', AGENT);
  expect(entryOf((await register('Second')).resolvedLadder)).toBe('OFF by AGENT');
  expect(await owner.gql('{ gatedAgents { id name paused } }')).toEqual([
    { id: 'agent', name: 'Second', paused: false },
  ]);
});
