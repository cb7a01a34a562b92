import { connectMcp, startWebhookReceiver, textOf, useHandrail, verdictOf } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';
import { MCP_WHITELIST } from '../../surfaces/mcp-whitelist.ts';

const handrail = useHandrail();

async function stage() {
  const workspace = await handrail.workspace();
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const connectionId = await workspace.connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL' });
  const agent = await workspace.agent();
  const client = await connectMcp(agent);
  async function use(name, args?) {
    const result = await client.call(`handrail_${name}`, args);
    expect(result.isError, textOf(result)).toBeFalsy();
    return JSON.parse(textOf(result));
  }
  return { workspace, owner: workspace.owner, agent, client, use, connectionId };
}

test.each(['2025-11-25', '2026-07-28'])('a %s client is offered exactly the whitelist', async (revision) => {
  const client = await connectMcp(await (await handrail.workspace()).agent(), { revision });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(MCP_WHITELIST.map(({ name }) => name).toSorted());
  expect(tools.filter((tool) => !tool.annotations.readOnlyHint)).toMatchObject([
    { name: 'handrail_ask_owner', inputSchema: { required: ['request'], additionalProperties: false } },
  ]);
  expect(JSON.stringify(tools)).toContain('"WAITING"');
  expect(JSON.stringify(tools)).not.toContain('agentId');
  expect(textOf(await client.call('handrail_list_pauses'))).toBe('[]');
});

test('an agent reads its own ladder, holds and refusals, even while paused', async () => {
  const { workspace, owner, agent, use } = await stage();
  const others = (await (await workspace.agent('other')).invoke('deploy')).heldAction;
  const { id } = (await agent.invoke('deploy', { version: 7 })).heldAction;
  await owner.setRung('READ_EXTERNAL', 'OFF', { agentId: 'agent' });
  await owner.pause('A drill');

  expect((await use('read_ladder')).entries).toContainEqual({
    category: 'READ_EXTERNAL',
    rung: 'OFF',
    decidedBy: 'AGENT',
  });
  expect(await use('list_pauses')).toMatchObject([{ scope: 'WORKSPACE', reason: 'A drill' }]);
  expect((await use('list_holds', { states: ['WAITING'] })).items).toMatchObject([{ id }]);
  expect((await use('list_refusals', { filter: { rail: 'LADDER' } })).items).toMatchObject([
    { heldAction: { id } },
  ]);
  expect(await use('read_hold', { id })).toMatchObject({ payload: { version: 7 } });
  expect(await use('read_hold', { id: others.id })).toBeNull();
});

test('an omitted or wrong argument is refused, and so is a wait for the hold of another', async () => {
  const { workspace, client } = await stage();
  const { id } = (await (await workspace.agent('other')).invoke('deploy')).heldAction;
  for (const [name, args, why] of [
    ['read_ladder', { agentId: 'agent' }, 'agentId'],
    ['list_refusals', { filter: { agentId: 'other' } }, 'agentId'],
    ['list_refusals', { filter: { from: 'yesterday' } }, 'filter.from'],
    ['list_holds', { first: 201 }, '200'],
    ['wait_for_hold', { id, seconds: 51 }, '50'],
    ['wait_for_hold', {}, 'id'],
    ['wait_for_hold', { id }, 'no such held action'],
  ]) {
    const result = await client.call(`handrail_${name}`, args);
    expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(why)]);
  }
});

test('a pending call names the wait, which is bounded and ends with the outcome', async () => {
  const { owner, client, use } = await stage();
  const pending = await client.call('deploy', { version: 7 });
  const { heldActionId: id } = verdictOf(pending);
  expect(textOf(pending)).toContain(`handrail_wait_for_hold with {"id":"${id}"}`);
  expect(await use('wait_for_hold', { id, seconds: 2 })).toMatchObject({ state: 'WAITING' });

  const waiting = use('wait_for_hold', { id });
  await owner.approve(await owner.hold(id));
  expect(await waiting).toMatchObject({ state: 'EXECUTED', result: { ok: true } });
  expect(verdictOf(await client.call('deploy', { version: 7 }))).toMatchObject({ outcome: 'HOLD' });
});

test("a wait ends on a rejection, and on an approval that is the agent's own to perform", async () => {
  const { owner, agent, use } = await stage();
  await owner.classify('merge', 'PUBLISH_EXTERNAL');
  const [own, rejected] = [(await agent.ask('merge')).heldAction, (await agent.invoke('deploy')).heldAction];
  const waits = [own, rejected].map(({ id }) => use('wait_for_hold', { id, seconds: 50 }));
  await owner.approve(own);
  await owner.reject(rejected, 'Not today');
  expect(await Promise.all(waits)).toMatchObject([
    { state: 'APPROVED' },
    { state: 'REJECTED', decisionNote: 'Not today' },
  ]);
}, 45_000);

test("an agent asks an owner and reads the answer, within the field's rate limit", async () => {
  const { owner, client, use } = await stage();
  const { id } = await use('ask_owner', { request: 'May I have more credits?' });
  await owner.gql(`mutation { resolveEscalation(id: "${id}", answer: "Tomorrow") { id } }`);
  expect((await use('list_questions')).items).toMatchObject([{ id, answer: 'Tomorrow' }]);

  const answers = await Promise.all(
    Array.from({ length: 30 }, () => client.call('handrail_ask_owner', { request: 'Now?' })),
  );
  expect(answers.filter(({ isError }) => isError).map(textOf)).toEqual([
    expect.stringContaining('30 a minute'),
  ]);
});

test('a "not yet" that a wait has shown frees the call, and an answer comes with the next result', async () => {
  const { owner, agent, client, use } = await stage();
  const { id } = (await agent.invoke('deploy', {})).heldAction;
  await owner.gql(
    `mutation { rejectHeldAction(id: "${id}", reason: "After six", mayAskAgain: true) { id } }`,
  );
  expect(await use('wait_for_hold', { id })).toMatchObject({ decisionNote: 'After six', mayAskAgain: true });
  const again = (await agent.invoke('deploy', {})).heldAction;
  await owner.approve(again);
  await owner.holdReaches(again.id, 'EXECUTED');

  const question = await use('ask_owner', { request: 'Which region?' });
  await owner.gql(`mutation { resolveEscalation(id: "${question.id}", answer: "Dublin") { id } }`);
  const result = await client.call('deploy', {});
  expect(result.isError).toBeFalsy();
  expect(textOf(result).match(/Dublin/g)).toHaveLength(1);
});

test("no connection can take one of these tools' names", async () => {
  const { owner, connectionId } = await stage();
  await expect(owner.classify('handrail_ask_owner', 'READ_INTERNAL', { connectionId })).rejects.toThrow(
    "Handrail's own",
  );
  // The tools that a connection brings always have this in their names.
  expect(MCP_WHITELIST.filter(({ name }) => name.includes('__'))).toEqual([]);
});

test('a key that is revoked while it waits learns nothing more', async () => {
  const { owner, agent, client, use } = await stage();
  const { heldAction } = await agent.invoke('deploy');
  const waiting = client
    .call('handrail_wait_for_hold', { id: heldAction.id, seconds: 50 })
    .then(textOf, String);
  await use('list_pauses');
  await owner.gql(`mutation { revokeGateKey(id: "${agent.keyId}") }`);
  await owner.reject(heldAction, 'Not today');
  expect(await waiting).not.toContain('Not today');
});
