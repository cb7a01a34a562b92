import { readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';
import { useHandrail } from '@handrail/testing';
import { beforeAll, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';

const handrail = useHandrail({ workers: 0 });
const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');
/** The manual's example. */
const EXAMPLE = /```yaml\n([^]*?)```/.exec(read('docs/reference/settings-file.md'))![1];
const NOWHERE = { url: 'http://127.0.0.1:9/hook?token=hidden-token' };

const CHANGES = 'changes { section name kind effect removed added }';
const DIFF = `query ($file: String!) { settingsFileDiff(file: $file) { obstacle ${CHANGES} } }`;
const PROPOSE = `mutation ($file: String!) { proposeSettingsFile(file: $file) { id digest confirmNames ${CHANGES} } }`;
const APPROVE = `mutation ($id: ID!, $digest: String!, $confirmName: String, $confirmLoss: ConnectionLossInput) {
  approveSettingsProposal(id: $id, digest: $digest, confirmName: $confirmName, confirmLoss: $confirmLoss) { state } }`;

async function setUp(text?: string) {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const service = await workspace.issueKey('SERVICE');
  const exported = () => service.gql('{ settingsFile }');
  const propose = (file) => service.gql(PROPOSE, { file });
  const approve = ({ id, digest, confirmNames }, extra = {}) =>
    owner.request(APPROVE, { id, digest, confirmName: confirmNames.join('; '), ...extra });
  const apply = async (file) => expect((await approve(await propose(file))).errors).toBeUndefined();
  const edited = async (edit) => {
    const file = parse(await exported());
    edit(file);
    return stringify(file);
  };
  const stateOf = async ({ id }) => (await owner.gql(`{ settingsProposal(id: "${id}") { state } }`)).state;
  if (text) await apply(text);
  const diff = (file) => service.gql(DIFF, { file });
  return { ...workspace, service, exported, diff, propose, approve, apply, edited, stateOf };
}

let example;
beforeAll(async () => {
  example = await setUp(EXAMPLE);
});

test('export, apply to an empty workspace and export again give the same file, with no id or secret', async () => {
  const [first, second] = [await setUp(EXAMPLE), await setUp()];
  const { owner } = first;
  const { id: me, email } = await owner.gql('{ safetyViewer { id email } }');
  const connectionId = await first.connectWebhook(
    NOWHERE,
    { ship: 'PUBLISH_EXTERNAL' },
    { name: 'shipping' },
  );
  await owner.gql('mutation { acceptToolManifest(input: { shipped: "claude-code" }) { id } }');
  await owner.gql(
    'mutation { grantStandingPermission(input: { tool: "Bash", maxUses: 3, expiresAt: "2099-01-01T00:00:00+02:00", confirmName: "Run commands" }) { id } }',
  );
  await owner.gql(
    `mutation { setApprovalPolicy(input: { name: "Me", approvals: 1, approverIds: ["${me}"] }) { id } }`,
  );
  for (const id of ['007', 'no', '__proto__', 'a: b # c', 'يد\u202e\u00a0x\n```\ny\u{e0041}'])
    await first.service.gql('mutation ($id: ID!) { registerGatedAgent(id: $id, name: "~") { id } }', { id });
  // One narrowing is left above the workspace's rung, and one at a ceiling that the workspace has since left.
  await owner.setRung('WRITE_INTERNAL', 'ASK', { agentId: '007' });
  await owner.setRung('WRITE_INTERNAL', 'OFF');
  await owner.setRung('AGENT_FANOUT', 'AUTO', { confirmName: 'Start agents or schedules' });
  await owner.setRung('AGENT_FANOUT', 'AUTO', { agentId: 'no' });
  await owner.setRung('AGENT_FANOUT', 'OFF');
  for (const value of ['a', 'b', 'b'])
    await owner.gql(
      `mutation { setSafetyRule(input: { name: "Same", kind: PROTECTED_PATHS, tools: "x_{a,b}, y", values: ["${value}"] }) { id } }`,
    );

  const file = await first.exported();
  expect(file).not.toMatch(new RegExp(`whsec_|hidden-token|127\\.0|${me}|${connectionId}|\u202e`));
  expect(parse(file).approvalPolicies).toContainEqual(expect.objectContaining({ approvers: [email] }));
  expect(new Validator(JSON.parse(read('settings.schema.json')), '7').validate(parse(file)).errors).toEqual(
    [],
  );
  expect(await first.propose(file)).toBeNull();
  await expect(second.propose(file)).rejects.toThrow(/Line \d+: There is no connection “shipping”/);
  await second.connectWebhook(NOWHERE, {}, { name: 'shipping' });
  await second.apply(file);
  expect(await second.exported()).toBe(file);

  const empty = await (await setUp()).exported();
  await first.apply(empty.replace(/(write.internal|agent.fanout): \w+/g, '$1: "off"'));
  expect(parse(await first.exported())).toMatchObject({
    rules: [],
    caps: [],
    permissions: [],
    manifests: [],
    classifications: [],
    approvalPolicies: [],
  });
});

test('the published schema refuses a file without one of its sections', () => {
  const validator = new Validator(JSON.parse(read('settings.schema.json')), '7');
  expect(validator.validate(parse(EXAMPLE)).valid).toBe(true);
  for (const section of Object.keys(parse(EXAMPLE)))
    expect(
      validator.validate(parse(stringify({ ...parse(EXAMPLE), [section]: undefined }))).valid,
      section,
    ).toBe(false);
});

test('a file as editors save it reads the same', async () => {
  expect(parse(await example.exported())).toEqual(parse(EXAMPLE));
  const saved = [
    `\uFEFF${EXAMPLE.replaceAll('\n', ' \r\n')}`,
    EXAMPLE.replaceAll(': ask', ': Ask').replaceAll('- ', '-\u00A0'),
    JSON.stringify(parse(EXAMPLE), null, '\t'),
  ];
  for (const file of saved) expect((await example.diff(file)).changes).toEqual([]);
});

test.each([
  ['requireApproval: true', 'requireAproval: true', 'requireAproval is not a known key'],
  ['limit: 500', 'limit: 1.000', 'could mean 1 or 1000'],
  ['limit: 500', 'limit: 1,000', 'limit must be a whole number'],
  ['machine.admin: ask', 'machine.run: ask', 'machine.run is given twice'],
  ['machine.admin: ask', 'machine.admin: sometimes', 'must be one of off, draft, ask, auto'],
  ['machine.admin: ask', 'machine.admin: auto', 'cannot go above Ask'],
  [/spend.commitment: .*/, 'spend.commitment: ask', 'cannot go above Off'],
  ['write.internal: ask', 'machine.run: auto', 'an agent can only be narrowed'],
  ['- drop_*', '- *_drop', 'Put quotes'],
  ['- example.com', '- !example.com', 'Put quotes'],
  ['- example.com', '- ann@example.com', 'is an address'],
  ['- tool: send_email', '- tool: deploy', 'classifications has "deploy" twice'],
  ['agent: support', 'agent: suport', 'There is no agent “suport”'],
  ['allowEdits: false', 'approvers: [nobody@example.com]', 'is not the email address of an approver'],
  ['command: make docs', 'command: git push', 'no permission can lift that'],
])('%s mistyped as %s is an error that names its line', async (right, wrong, message) => {
  const line = EXAMPLE.split('\n').findIndex((text) => text.replace(right, wrong) !== text) + 1;
  const { errors } = await example.service.request(DIFF, { file: EXAMPLE.replace(right, wrong) });
  expect(errors[0].message).toContain(message);
  expect(errors[0].message).toMatch(new RegExp(`^Line ${line}: `));
});

test('a section that is missing or left blank is an error', async () => {
  for (const section of Object.keys(parse(EXAMPLE))) {
    for (const value of [undefined, null])
      await expect(example.diff(stringify({ ...parse(EXAMPLE), [section]: value }))).rejects.toThrow(section);
  }
  await expect(example.diff(EXAMPLE.replace(/.*access.grant.*\n/, ''))).rejects.toThrow(
    'access.grant is missing',
  );
});

test.each([
  ['LOOSENS', (file) => (file.ladder['machine.run'] = 'auto')],
  ['TIGHTENS', (file) => (file.ladder['machine.run'] = 'off')],
  ['LOOSENS', (file) => (file.workspace.unclassifiedTools = 'warn')],
  ['LOOSENS', (file) => (file.grants.deny = [])],
  ['MAY_LOOSEN', (file) => (file.grants.deny = ['drop_t*'])],
  ['TIGHTENS', (file) => (file.grants.allow = ['deploy'])],
  ['LOOSENS', (file) => (file.agents = [])],
  ['LOOSENS', (file) => delete file.agents[0].requireApproval],
  ['LOOSENS', (file) => delete file.agents[0].ladder],
  ['NEUTRAL', (file) => (file.agents[0].name = 'Helper')],
  ['LOOSENS', (file) => (file.classifications[0].category = 'read.external')],
  ['MAY_LOOSEN', (file) => (file.classifications[0].category = 'access.grant')],
  ['TIGHTENS', (file) => (file.classifications[0].cost = 5)],
  ['LOOSENS', (file) => (file.rules = [])],
  ['LOOSENS', (file) => (file.rules[0].effect = 'hold')],
  ['LOOSENS', (file) => file.rules[0].values.push('example.org')],
  ['MAY_LOOSEN', (file) => (file.rules[0].field = 'cc')],
  ['LOOSENS', (file) => (file.caps[0].limit += 1)],
  ['TIGHTENS', (file) => (file.caps[0].limit -= 1)],
  ['LOOSENS', (file) => file.permissions.push({ preset: 'everyday' })],
  ['TIGHTENS', (file) => (file.permissions = [])],
  ['LOOSENS', (file) => (file.approvalPolicies[0].approvals = 1)],
  ['MAY_LOOSEN', (file) => (file.approvalPolicies[0].tools = ['deploy'])],
])('a change is marked %s: %s', async (effect, edit) => {
  const file = parse(EXAMPLE);
  edit(file);
  expect((await example.diff(stringify(file))).changes).toMatchObject([{ effect }]);
});

test('a proposal changes nothing until an owner approves its digest, and is then recorded like any change', async () => {
  const { owner, service, agent, issueKey, exported, edited, propose, approve } = await setUp();
  const before = await exported();
  const file = await edited((settings) => {
    settings.ladder['machine.run'] = 'auto';
    settings.caps.push({ unit: 'calls', period: 'day', limit: 3 });
  });
  for (const key of [await agent(), await issueKey('LADDER_READ')]) {
    for (const query of ['{ settingsFile }', DIFF, PROPOSE])
      expect((await key.request(query, { file })).code).toBe('FORBIDDEN');
  }
  const proposal = await propose(file);
  expect((await propose(file)).id).toBe(proposal.id);
  expect((await service.request(APPROVE, proposal)).code).toBe('NON_HUMAN_ACTOR');
  expect((await approve(proposal, { digest: 'another' })).code).toBe('DIGEST_MISMATCH');
  expect((await approve(proposal, { confirmName: 'yes' })).code).toBe('CONFIRMATION_REQUIRED');
  expect(parse(await exported())).toEqual({ ...parse(before), agents: expect.any(Array) });

  const answers = await Promise.all([approve(proposal), approve(proposal)]);
  expect(answers.map(({ code }) => code).toSorted()).toEqual(['ALREADY_DECIDED', undefined]);
  expect(await propose(file)).toBeNull();
  const { items } = await owner.gql('{ safetyActivity { items { kind } } }');
  expect(items.slice(0, 4).map(({ kind }) => kind)).toEqual([
    'PROPOSAL_APPLIED',
    'CAP_SET',
    'RUNG_SET',
    'SETTINGS_PROPOSED',
  ]);
});

test('a proposal goes stale when a setting moves, cannot skip a rung, and only ten may wait', async () => {
  const { owner, agent, edited, diff, propose, approve, stateOf } = await setUp();
  const delayed = (seconds) => edited((file) => (file.workspace.undoDelaySeconds = seconds));
  const proposals = [];
  for (let seconds = 101; seconds <= 110; seconds++) proposals.push(await propose(await delayed(seconds)));
  await expect(propose(await delayed(111))).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  await owner.gql(`mutation { rejectSettingsProposal(id: "${proposals[1].id}") { id } }`);
  expect((await approve(proposals[1])).code).toBe('ALREADY_DECIDED');
  await agent('newcomer');
  expect(await stateOf(proposals[0])).toBe('OPEN');

  const file = await delayed(111);
  await owner.setRung('WRITE_INTERNAL', 'OFF');
  expect((await approve(proposals[0])).code).toBe('STALE');
  expect(await stateOf(proposals[0])).toBe('STALE');
  expect(await diff(file)).toMatchObject({
    changes: [{}, { effect: 'LOOSENS' }],
    obstacle: expect.stringContaining('one rung at a time'),
  });
  await expect(propose(file)).rejects.toMatchObject({ code: 'SKIPS_RUNG' });
  expect(await stateOf(await propose(await delayed(111)))).toBe('OPEN');
});

test('a step that fails undoes the steps before it', async () => {
  const workspace = await setUp();
  await workspace.connectWebhook(NOWHERE, { ship: 'PUBLISH_EXTERNAL' });
  const agent = await workspace.agent();
  const { heldAction } = await agent.ask('ship');
  const before = await workspace.exported();
  const proposal = await workspace.propose(
    await workspace.edited((file) => {
      file.grants.deny = ['drop_*'];
      delete file.classifications[0].connection;
    }),
  );
  expect((await workspace.approve(proposal)).code).toBe('CONFIRMATION_REQUIRED');
  expect(await workspace.exported()).toBe(before);
  await workspace.approve(proposal, { confirmLoss: { credentials: 0, heldActions: 1 } });
  expect((await agent.hold(heldAction.id)).state).toBe('DISCARDED');
  expect((await agent.ask('drop_table')).reason).toBe('GRANT_DENIED');
});

test('the replay judges held calls with their arguments, the rest by name, and counts what it cannot judge', async () => {
  const { owner, agent: newAgent, edited, propose } = await setUp(EXAMPLE);
  await owner.classify('sh', 'MACHINE_RUN', { roles: { shell: 'command' } });
  await owner.classify('search', 'READ_EXTERNAL');
  const agent = await newAgent('coder');
  const run = (command) => agent.ask('sh', { command });
  await owner.reject((await run('make clean')).heldAction);
  await Promise.all([run('make all'), run('make secret'), run('git push'), run('make docs')]);
  await Promise.all([
    agent.ask('search'),
    agent.ask('search'),
    agent.ask('lookup'),
    agent.ask('send_email', { to: 'a@example.org' }),
  ]);
  const { id } = await propose(
    await edited((file) => {
      Object.assign(file.ladder, { 'machine.run': 'auto', 'read.external': 'ask' });
      file.rules.push({ name: 'No secrets', kind: 'protected_commands', values: 'make secret' });
      file.classifications.push({ tool: 'lookup', category: 'read.internal' });
    }),
  );
  const { groups, ...counts } = await owner.gql(
    `{ settingsProposalReplay(id: "${id}") { inFull byName notReplayed changed groups { tool was wouldBe count overruled } } }`,
  );
  expect(counts).toEqual({ inFull: 4, byName: 4, notReplayed: 1, changed: 6 });
  expect(groups.map((group) => Object.values(group).join(' ')).toSorted()).toEqual([
    'lookup REFUSE ALLOW 1 0',
    'search ALLOW HOLD 2 0',
    'sh HOLD ALLOW 2 1',
    'sh HOLD REFUSE 1 0',
  ]);
});
