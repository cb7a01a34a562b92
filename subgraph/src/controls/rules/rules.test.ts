import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const BLOCKED = { outcome: 'REFUSE', rail: 'RULES', reason: 'RULE_BLOCKED', heldAction: null };
const MAIN = { name: 'Protect main', kind: 'PROTECTED_BRANCHES', field: 'pull.base', values: ['main'] };

async function setUp() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('git_*', 'WRITE_INTERNAL');
  const setRule = (input, id) =>
    owner.gql(
      'mutation ($input: SafetyRuleInput!, $id: ID) { setSafetyRule(input: $input, id: $id) { id } }',
      { input, id },
    );
  return { owner, agent: await workspace.agent(), setRule };
}

test.each([
  ['RECIPIENT_DOMAINS', { values: ['example.com'] }, 'team@example.com', 'team@example.org'],
  ['PROTECTED_BRANCHES', { values: ['main'] }, 'topic', 'refs/heads/main'],
  ['PROTECTED_PATHS', { values: ['.env'] }, 'src/app.ts', 'src/../.env'],
  ['PROTECTED_COMMANDS', { values: ['rm *'] }, 'ls -l', 'ls && rm -rf build'],
  ['MAX_AMOUNT', { maxAmount: 9.99 }, 9.99, 10],
])('a %s rule refuses a breach, and a missing or mistyped field', async (kind, bounds, fine, breach) => {
  const { owner, agent, setRule } = await setUp();
  await setRule({ name: 'Bound', kind, field: 'value', ...bounds });
  expect(await owner.gql('{ safetyRules { kind values maxAmount } }')).toMatchObject([{ kind, ...bounds }]);
  expect((await agent.ask('git_push', { value: fine })).outcome).toBe('ALLOW');
  for (const payload of [{ value: breach }, {}, { value: true }])
    expect(await agent.ask('git_push', payload)).toMatchObject(BLOCKED);
});

test('a rule that holds makes a merge wait for a person, who can let it run', async () => {
  const { owner, agent, setRule } = await setUp();
  await setRule({ ...MAIN, effect: 'HOLD', tools: 'git_merge' });
  const payload = { pull: { base: 'main' } };
  expect((await agent.ask('git_diff', payload)).outcome).toBe('ALLOW');
  expect(await agent.ask('git_merge', {})).toMatchObject(BLOCKED);
  const verdict = await agent.ask('git_merge', payload);
  expect(verdict).toMatchObject({ outcome: 'HOLD', rail: 'RULES', heldAction: { rung: 'ASK' } });
  await owner.approve(verdict.heldAction);
  expect((await agent.ask('git_merge', payload)).outcome).toBe('CLAIMED');
});

test('nobody is asked to approve what a rule refuses, and a rule keeps to its category', async () => {
  const { owner, agent, setRule } = await setUp();
  await owner.classify('deploy', 'PUBLISH_EXTERNAL');
  await setRule({ ...MAIN, category: 'PUBLISH_EXTERNAL' });
  expect(await agent.ask('deploy', { pull: { base: 'main' } })).toMatchObject(BLOCKED);
  expect((await agent.ask('git_diff', { pull: { base: 'main' } })).outcome).toBe('ALLOW');
  expect((await owner.gql('{ heldActions { items { id } } }')).items).toEqual([]);
});

test('a rule is replaced or removed by its own workspace only', async () => {
  const { owner, agent, setRule } = await setUp();
  const { id } = await setRule(MAIN);
  const outcomeFor = async (base) => (await agent.ask('git_merge', { pull: { base } })).outcome;
  await setRule({ ...MAIN, values: ['release/*'] }, id);
  expect([await outcomeFor('main'), await outcomeFor('release/2')]).toEqual(['ALLOW', 'REFUSE']);

  const stranger = await setUp();
  const remove = `mutation { removeSafetyRule(id: "${id}") }`;
  await expect(stranger.setRule(MAIN, id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(stranger.owner.gql(remove)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await owner.gql(remove);
  expect(await outcomeFor('release/2')).toBe('ALLOW');
});

test('a rule that could check nothing is not stored', async () => {
  const { owner, setRule } = await setUp();
  for (const change of [
    { values: [] },
    { values: [' '] },
    { field: '' },
    { maxAmount: 1 },
    { kind: 'MAX_AMOUNT', values: [] },
  ])
    await expect(setRule({ ...MAIN, ...change })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  expect(await owner.gql('{ safetyRules { id } }')).toEqual([]);
});

test.each([
  ['PROTECTED_BRANCHES', 'main, master', 'topic', 'master'],
  ['PROTECTED_PATHS', '"/etc"', '/srv/a', '/etc/passwd'],
  ['PROTECTED_PATHS', '$HOME/.ssh', '/home/kim/a', '/home/kim/.ssh/config'],
  ['PROTECTED_PATHS', '"/clients/Smith, John"', '/clients/Smith', '/clients/Smith, John/tax'],
  ['RECIPIENT_DOMAINS', 'https://acme.com', 'bob@acme.com', 'bob@example.org'],
  ['RECIPIENT_DOMAINS', '.acme.com', 'bob@eu.acme.com', 'bob@notacme.com'],
])('a %s rule typed as %s does what its author meant', async (kind, typed, fine, breach) => {
  const { agent, setRule } = await setUp();
  await setRule({ name: 'Typed', kind, tools: 'git_push, git_merge', field: '$.value', values: [typed] });
  expect((await agent.ask('git_merge', { value: fine })).outcome).toBe('ALLOW');
  expect(await agent.ask('git_merge', { value: breach })).toMatchObject(BLOCKED);
  expect((await agent.ask('git_diff', { value: breach })).outcome).toBe('ALLOW');
});

test('a stored value is repaired where that stops more, and otherwise flagged until it is corrected', async () => {
  const { owner, agent, setRule } = await setUp();
  const mail = {
    name: 'Mail',
    kind: 'RECIPIENT_DOMAINS',
    tools: 'git_mail',
    field: 'to',
    values: ['a.example'],
  };
  const [branches, domains] = [await setRule(MAIN), await setRule(mail)];
  const store = (id, tools, values) =>
    handrail.sql('update safety_rule set tools = $2, "values" = $3 where id = $1', [
      id,
      tools,
      JSON.stringify(values),
    ]);
  await store(branches.id, 'git_push, git_merge', ['main, master', '{dev']);
  await store(domains.id, 'git_mail', ['https://acme.com']);
  // Any change makes the gate read its settings again.
  await owner.classify('other', 'WRITE_INTERNAL');

  expect(await agent.ask('git_merge', { pull: { base: 'master' } })).toMatchObject(BLOCKED);
  expect(await agent.ask('git_mail', { to: 'bob@acme.com' })).toMatchObject(BLOCKED);
  const problems = async () =>
    (await owner.gql('{ safetySettings { problems { subject value } } }')).problems;
  expect(await problems()).toEqual([
    { subject: MAIN.name, value: '{dev' },
    { subject: 'Mail', value: 'https://acme.com' },
  ]);
  await setRule(MAIN, branches.id);
  await owner.gql(`mutation { removeSafetyRule(id: "${domains.id}") }`);
  expect(await problems()).toEqual([]);
});

test('an owner can learn which known tools a rule would refuse for lacking its field', async () => {
  const { owner, agent } = await setUp();
  await owner.gql(`mutation {
    acceptToolManifest(input: { text: """
      name: mine
      tools:
        shell: { category: machine.run, shell: command }
        open: { category: read.internal, reads: [file.path] }
        refund: write.destructive
    """ }) { id }
  }`);
  const QUERY = `query ($tools: String!, $field: String!, $category: ActionCategory) {
    toolsLackingField(tools: $tools, field: $field, category: $category)
  }`;
  const lacking = (tools, field, category) => owner.gql(QUERY, { tools, field, category });
  expect(await lacking('*', 'Command')).toEqual(['open', 'refund']);
  expect(await lacking('*', 'command, file.path')).toEqual(['refund']);
  expect(await lacking('*', 'command', 'MACHINE_RUN')).toEqual([]);
  expect(await lacking('shell, refund', 'amount')).toEqual(['shell']);
  await expect(agent.gql(QUERY, { tools: '*', field: 'command' })).rejects.toThrow('FORBIDDEN');
});
