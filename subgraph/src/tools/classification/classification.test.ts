import { startSmtpReceiver, startWebhookReceiver, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const needs = (confirmName) => ({ code: 'CONFIRMATION_REQUIRED', extensions: { confirmName } });

async function setUp(classifications = {}) {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  for (const [pattern, category] of Object.entries(classifications)) await owner.classify(pattern, category);
  const agent = await workspace.agent();
  let asked = 0;
  return {
    ...workspace,
    agent,
    async fate(tool) {
      const { outcome, category } = await agent.ask(tool, { call: asked++ });
      return `${outcome} ${category}`;
    },
    unclassify: (pattern, confirmName?, confirmLoss?) =>
      owner.gql(
        'mutation ($pattern: String!, $confirmName: String, $confirmLoss: ConnectionLossInput) { unclassifyTool(pattern: $pattern, confirmName: $confirmName, confirmLoss: $confirmLoss) }',
        { pattern, confirmName, confirmLoss },
      ),
    warn: () => owner.gql('mutation { updateSafetySettings(unclassifiedTools: WARN) { name } }'),
  };
}

test('an exact name beats a glob, and of several globs the lowest rung decides', async () => {
  const { fate } = await setUp({
    files_tmp_delete: 'WRITE_INTERNAL',
    'files_*': 'WRITE_INTERNAL',
    '*_delete': 'WRITE_DESTRUCTIVE',
  });
  expect(await fate('files_write')).toBe('ALLOW WRITE_INTERNAL');
  expect(await fate('files_delete')).toBe('HOLD WRITE_DESTRUCTIVE');
  expect(await fate('files_tmp_delete')).toBe('ALLOW WRITE_INTERNAL');
});

test("a mail server's send is always a message to outsiders", async () => {
  const smtp = await startSmtpReceiver();
  onTestFinished(smtp.close);
  const { owner, agent, connectSmtp } = await setUp({ 'mail*': 'READ_INTERNAL' });
  const connectionId = await connectSmtp(smtp);
  const confirmName = 'Message the team';
  const fixed = { code: 'BAD_USER_INPUT', message: expect.stringContaining('always "Message outsiders"') };
  await expect(owner.classify('mail__send_email', 'MESSAGE_INTERNAL', { confirmName })).rejects.toMatchObject(
    fixed,
  );
  await expect(
    owner.classify('alias', 'MESSAGE_INTERNAL', { connectionId, confirmName }),
  ).rejects.toMatchObject(fixed);
  const email = { to: 'customer@example.org', subject: 'Hello', body: 'Hello' };
  expect(await agent.invoke('mail__send_email', email)).toMatchObject({
    outcome: 'HOLD',
    category: 'MESSAGE_EXTERNAL',
  });
});

test("a tool's rung rises only with the new category's name, and falls without", async () => {
  const { owner, fate } = await setUp({ 'deploy*': 'PUBLISH_EXTERNAL' });
  for (const pattern of ['deploy*', 'deploy_preview'])
    await expect(owner.classify(pattern, 'WRITE_INTERNAL')).rejects.toMatchObject(needs('Create and edit'));
  expect(await fate('deploy_preview')).toBe('HOLD PUBLISH_EXTERNAL');
  await owner.classify('deploy_preview', 'WRITE_INTERNAL', { confirmName: ' create and edit' });
  expect(await fate('deploy_preview')).toBe('ALLOW WRITE_INTERNAL');
  await owner.classify('deploy_preview', 'SPEND_COMMITMENT');
  expect(await fate('deploy_preview')).toBe('REFUSE SPEND_COMMITMENT');
});

test('a rise for one narrowed agent needs the name too', async () => {
  const { owner } = await setUp({ note: 'WRITE_INTERNAL' });
  await owner.setRung('WRITE_INTERNAL', 'OFF', { agentId: 'agent' });
  await expect(owner.classify('note', 'MESSAGE_INTERNAL')).rejects.toMatchObject(needs('Message the team'));
});

test.each(['files_delete', 'files_del*', '*_delete', '*_{delete,purge}'])(
  'removing %s needs the name, since a looser glob would take over',
  async (pattern) => {
    const { fate, unclassify } = await setUp({ 'files_*': 'WRITE_INTERNAL', [pattern]: 'WRITE_DESTRUCTIVE' });
    await expect(unclassify(pattern)).rejects.toMatchObject(needs('Create and edit'));
    expect(await fate('files_delete')).toBe('HOLD WRITE_DESTRUCTIVE');
    await unclassify(pattern, 'Create and edit');
    expect(await fate('files_delete')).toBe('ALLOW WRITE_INTERNAL');
  },
);

test('a removal that leaves a tool refused needs no name', async () => {
  const { fate, unclassify } = await setUp({ 'files_*': 'WRITE_INTERNAL', 'db_*': 'WRITE_DESTRUCTIVE' });
  await unclassify('db_*');
  expect(await fate('db_drop')).toBe('REFUSE null');
  await expect(unclassify('db_*')).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('removing a connection needs the name when its tool would fall to a looser glob', async () => {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const { owner, fate, connectWebhook } = await setUp({ '*': 'WRITE_INTERNAL' });
  const id = await connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL' });
  const remove = (typed) =>
    owner.gql(`mutation { removeToolConnection(id: "${id}", confirmName: "${typed}") }`);
  await expect(remove('')).rejects.toMatchObject(needs('Create and edit'));
  expect(await fate('deploy')).toBe('HOLD PUBLISH_EXTERNAL');
  await remove('Create and edit');
  expect(await fate('deploy')).toBe('ALLOW WRITE_INTERNAL');
});

test.each(['another connection', "the agent's process", 'nothing'])(
  'pointing a tool at %s says how many holds it would discard, and asks first',
  async (target) => {
    const receiver = await startWebhookReceiver();
    onTestFinished(receiver.close);
    const { owner, agent, unclassify, connectWebhook } = await setUp();
    const first = await connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL', other: 'PUBLISH_EXTERNAL' });
    const second = await owner.gql('mutation { createQueueConnection(input: { name: "second" }) { id } }');
    const connectionId = target === 'another connection' ? second.id : undefined;
    const point = (confirmLoss?) =>
      target === 'nothing'
        ? unclassify('deploy', null, confirmLoss)
        : owner.classify('deploy', 'PUBLISH_EXTERNAL', { connectionId, confirmLoss });
    const hold = async (tool, call) => (await agent.invoke(tool, { call })).heldAction.id;
    const ids = [await hold('deploy', 1), await hold('deploy', 2), await hold('other', 3)];
    const states = () => Promise.all(ids.map(async (id) => (await agent.hold(id)).state));

    const confirmLoss = { credentials: 0, heldActions: 2 };
    const asks = { code: 'CONFIRMATION_REQUIRED', extensions: { confirmLoss } };
    await expect(point()).rejects.toMatchObject(asks);
    await expect(point({ credentials: 0, heldActions: 1 })).rejects.toMatchObject(asks);
    await owner.classify('deploy', 'PUBLISH_EXTERNAL', { connectionId: first, cost: 1 });
    expect(await states()).toEqual(['WAITING', 'WAITING', 'WAITING']);
    await point(confirmLoss);
    expect(await states()).toEqual(['DISCARDED', 'DISCARDED', 'WAITING']);
  },
);

test('an unclassified tool is refused; under WARN it meets the other rails', async () => {
  const { owner, agent, warn, unclassify } = await setUp({ deploy: 'PUBLISH_EXTERNAL' });
  expect(await agent.ask('novel')).toMatchObject({
    outcome: 'REFUSE',
    rail: 'TAXONOMY',
    reason: 'UNCLASSIFIED_ACTION',
  });
  await warn();
  expect(await agent.ask('novel')).toMatchObject({ outcome: 'ALLOW', category: null });
  await expect(unclassify('deploy')).rejects.toMatchObject(needs('Publish, deploy or merge'));
  await owner.gql('mutation { setSpendCap(limit: 1, period: DAY, unit: CALLS) { id } }');
  expect((await agent.ask('novel')).reason).toBe('CAP_REACHED');
});
