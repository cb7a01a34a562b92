import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const grant = (owner, allow, deny, agentId) =>
  owner.gql(
    'mutation ($allow: [String!]!, $deny: [String!]!, $agentId: ID) { setToolGrants(allow: $allow, deny: $deny, agentId: $agentId) { allow deny } }',
    { allow, deny, agentId },
  );

test("a tool must pass the workspace's grants and the agent's, and deny wins", async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('*', 'READ_INTERNAL');
  const [agent, other] = [await workspace.agent(), await workspace.agent('other')];
  const tools = ['files_read', 'files_DELETE', 'web_get', 'shell'];
  async function allowedTo(who) {
    const verdicts = await Promise.all(tools.map((tool) => who.ask(tool)));
    return tools.filter((_, index) => verdicts[index].outcome === 'ALLOW');
  }
  expect(await allowedTo(agent)).toEqual(tools);

  await grant(owner, [' files_* ', 'web_*', 'web_*'], ['*_delete']);
  await grant(owner, ['files_*', 'shell'], [], 'agent');
  expect(await allowedTo(other)).toEqual(['files_read', 'web_get']);
  expect(await allowedTo(agent)).toEqual(['files_read']);
  expect(await agent.ask('shell')).toMatchObject({
    outcome: 'REFUSE',
    rail: 'GRANTS',
    reason: 'GRANT_DENIED',
  });
  expect(await owner.gql('{ safetySettings { grants { allow deny } } }')).toEqual({
    grants: { allow: ['files_*', 'web_*'], deny: ['*_delete'] },
  });

  await grant(owner, [], []);
  expect(await allowedTo(other)).toEqual(tools);
});

test('a blank glob or an unknown agent is an error, not a wider grant', async () => {
  const { owner } = await handrail.workspace();
  await expect(grant(owner, [' '], [])).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(grant(owner, [], [], '')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(grant(owner, [], [], 'nobody')).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('a typed list becomes its entries, and a pattern that cannot match is turned down', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  expect(await grant(owner, [], ['WebFetch, Edit'])).toEqual({ allow: [], deny: ['WebFetch', 'Edit'] });
  expect(await (await workspace.agent()).ask('Edit')).toMatchObject({ reason: 'GRANT_DENIED' });
  await expect(grant(owner, [], ['*_{delete,remove'])).rejects.toThrow('brace without its pair');
  await expect(grant(owner, [','], [])).rejects.toThrow('names nothing');
  await expect(owner.classify('Write, Edit', 'WRITE_INTERNAL')).rejects.toThrow('{Write,Edit}');
});

test('of two saves from one version, the second is a conflict', async () => {
  const { owner } = await handrail.workspace();
  const rule = (name) => `input: { name: "${name}", kind: MAX_AMOUNT, field: "n", maxAmount: 1 }`;
  const { id } = await owner.gql(`mutation { setSafetyRule(${rule('first')}) { id } }`);
  for (const call of [
    (n) => `setToolGrants(allow: [], deny: ["tool${n}"]`,
    (n) => `updateSafetySettings(undoDelaySeconds: ${n}`,
    (n) => `setSpendCap(period: DAY, limit: ${n}`,
    (n) => `setSafetyRule(id: "${id}", ${rule(n)}`,
  ]) {
    const save = (n, version) =>
      owner.gql(`mutation ($version: String) { ${call(n)}, expectedVersion: $version) { version } }`, {
        version,
      });
    const opened = await save(1);
    const saved = await save(2, opened.version);
    await expect(save(3, opened.version)).rejects.toMatchObject({ code: 'CONFLICT' });
    expect(await save(2, saved.version)).toEqual(saved);
  }
});
