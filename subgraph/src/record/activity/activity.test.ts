import { SIGNING_SECRET, startWebhookReceiver, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const activity = (who, args) =>
  who.gql(
    `{ safetyActivity(${args}) { items { id kind actor { name } subjectId summary before after note } nextCursor } }`,
  );

test('every setting that changes is recorded with its actor and its old and new values', async () => {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const workspace = await handrail.workspace('Before');
  const { owner } = workspace;
  await workspace.agent();
  async function records(mutation, kind, before, after) {
    const answer = await owner.gql(`mutation { ${mutation} }`);
    expect((await activity(owner, 'first: 1')).items).toMatchObject([
      { kind, actor: { name: 'owner' }, before, after },
    ]);
    return answer.id;
  }

  await records(
    'setRung(category: MACHINE_RUN, rung: DRAFT) { agentId }',
    'RUNG_SET',
    { rung: 'ASK' },
    { rung: 'DRAFT' },
  );
  await records(
    'clearRung(category: MACHINE_RUN) { agentId }',
    'RUNG_SET',
    { rung: 'DRAFT' },
    { rung: 'ASK' },
  );
  await records(
    'setAgentGuardrails(agentId: "agent", requireApproval: true) { id }',
    'GUARDRAILS_SET',
    { requireApproval: false },
    { requireApproval: true },
  );
  await records(
    'setToolGrants(allow: [], deny: ["shell"]) { deny }',
    'GRANTS_SET',
    { deny: [] },
    { deny: ['shell'] },
  );
  await records(
    'updateSafetySettings(name: "After", undoDelaySeconds: 5) { name }',
    'SETTINGS_CHANGED',
    { name: 'Before', undoDelaySeconds: 0 },
    { name: 'After', undoDelaySeconds: 5, unclassifiedTools: 'REFUSE' },
  );

  const cap = await records('setSpendCap(limit: 1, period: DAY) { id }', 'CAP_SET', null, { limit: 1 });
  await records('setSpendCap(limit: 2, period: DAY) { id }', 'CAP_SET', { limit: 1 }, { limit: 2 });
  await records(`removeSpendCap(id: "${cap}")`, 'CAP_REMOVED', { limit: 2 }, null);

  const most = (amount) => `input: {name: "Most", kind: MAX_AMOUNT, field: "n", maxAmount: ${amount}}`;
  const rule = await records(`setSafetyRule(${most(1)}) { id }`, 'RULE_SET', null, { maxAmount: 1 });
  await records(
    `setSafetyRule(id: "${rule}", ${most(2)}) { id }`,
    'RULE_SET',
    { maxAmount: 1 },
    { maxAmount: 2 },
  );
  await records(`removeSafetyRule(id: "${rule}")`, 'RULE_REMOVED', { maxAmount: 2 }, null);

  const classify = (cost) =>
    `classifyTool(pattern: "search", category: SPEND_METERED, cost: ${cost}) { cost }`;
  await records(classify(1), 'TOOL_CLASSIFIED', null, { category: 'spend.metered', cost: 1 });
  await records(classify(2), 'TOOL_CLASSIFIED', { cost: 1 }, { cost: 2 });
  await records('unclassifyTool(pattern: "search")', 'TOOL_UNCLASSIFIED', { cost: 2 }, null);

  const [first, second] = ['first', 'second'].map((path) => ({ destination: receiver.url + path }));
  const hook = ({ destination }) =>
    `input: {name: "hook", url: "${destination}", signingSecret: "${SIGNING_SECRET}"}`;
  const id = await records(
    `createWebhookConnection(${hook(first)}) { id }`,
    'CONNECTION_CREATED',
    null,
    first,
  );
  await records(
    `updateWebhookConnection(id: "${id}", ${hook(second)}) { id }`,
    'CONNECTION_CHANGED',
    first,
    second,
  );
  await records(
    `removeConnectionCredential(connectionId: "${id}", name: "signingSecret") { id }`,
    'CONNECTION_CHANGED',
    null,
    { credential: 'signingSecret', set: false },
  );
  await records(`removeToolConnection(id: "${id}")`, 'CONNECTION_REMOVED', second, null);
});

test('a change that is refused leaves no entry, and the entries filter and page', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  for (const tool of ['a', 'b', 'c']) await owner.classify(tool, 'PUBLISH_EXTERNAL');
  await expect(owner.classify('a', 'WRITE_INTERNAL')).rejects.toMatchObject({
    code: 'CONFIRMATION_REQUIRED',
  });

  const page = await activity(owner, 'kinds: [TOOL_CLASSIFIED], first: 2');
  expect(page.items).toMatchObject([{ subjectId: 'c' }, { subjectId: 'b' }]);
  expect(await activity(owner, `kinds: [TOOL_CLASSIFIED], after: "${page.nextCursor}"`)).toMatchObject({
    items: [{ subjectId: 'a' }],
    nextCursor: null,
  });
  expect((await activity(owner, 'subjectId: "b"')).items).toHaveLength(1);
  expect((await activity((await handrail.workspace()).owner, 'subjectId: "b"')).items).toEqual([]);
});

test('a credential pasted in a note is masked, and the person is told to rotate it', async () => {
  const { owner } = await handrail.workspace();
  const token = `ghp_${'a1B2c3'.repeat(6)}`;
  await owner.setRung('MACHINE_RUN', 'OFF', { note: `It printed ${token} in a log.` });
  const [{ note }] = (await activity(owner, 'first: 1')).items;
  expect(note).toMatch(/^It printed \[credential masked by Handrail\] in a log\..*Rotate it/);
  expect(JSON.stringify(await handrail.sql('select * from activity'))).not.toContain(token);
});
