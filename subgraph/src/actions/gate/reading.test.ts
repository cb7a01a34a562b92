import { mcpAdmin, startMcpServer, useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { digestOf } from '../../policy/digest.ts';

const handrail = useHandrail({ workers: 0 });

const context = { cwd: '/home/me/app', home: '/home/me' };
const FINDINGS = 'findings { part category summary everyday decisive field start end }';

const explain = (caller, input, draft = {}) =>
  caller.gql(
    `query ($input: GateInput!, $draftRule: SafetyRuleInput, $replacesRuleId: ID) {
      explainAction(input: $input, draftRule: $draftRule, replacesRuleId: $replacesRuleId) {
        outcome message reason objections categories ${FINDINGS} } }`,
    { input, ...draft },
  );
const details = (caller, { id }) =>
  caller.gql(
    `query ($id: ID!) { heldAction(id: $id) { category categories context { cwd home } ${FINDINGS} } }`,
    { id },
  );
const marked = ({ findings }) => findings.filter(({ decisive }) => decisive).map(({ part }) => part);

async function stage({ commandsOnAuto = false } = {}) {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const admin = mcpAdmin(owner);
  await admin.acceptManifest({ shipped: 'claude-code' });
  if (commandsOnAuto) await owner.setRung('MACHINE_RUN', 'AUTO', { confirmName: 'Run commands' });
  const agent = await workspace.agent();
  return {
    workspace,
    owner,
    admin,
    agent,
    run: (command, extra = {}) => agent.ask('Bash', { command }, { context, ...extra }),
    addRule: (input) =>
      owner.gql('mutation ($input: SafetyRuleInput!) { setSafetyRule(input: $input) { id field } }', {
        input,
      }),
    capPushes: (limit) =>
      owner.gql(
        'mutation ($limit: Int!) { setSpendCap(limit: $limit, period: DAY, unit: CALLS, category: PUBLISH_EXTERNAL) { id } }',
        { limit },
      ),
  };
}

test('a push waits while ls runs, and only the sealed findings quote it', async () => {
  const { workspace, owner, run } = await stage({ commandsOnAuto: true });
  expect(await run('ls src')).toMatchObject({ outcome: 'ALLOW', category: 'MACHINE_RUN' });
  const command = 'ls && git push hidden-remote';
  const { heldAction, ...verdict } = await run(command);
  expect(verdict).toMatchObject({ outcome: 'HOLD', category: 'PUBLISH_EXTERNAL' });

  const shown = await details(owner, heldAction);
  expect(shown).toMatchObject({ categories: ['MACHINE_RUN', 'PUBLISH_EXTERNAL'], context });
  expect(shown.findings).toMatchObject([
    { part: 'ls', everyday: true, decisive: false, category: null },
    { category: 'PUBLISH_EXTERNAL', decisive: true, field: 'command', start: 6, end: command.length },
  ]);
  const refusals = await owner.refusals();
  expect(refusals).toHaveLength(1);
  expect(JSON.stringify([refusals, await handrail.sql('select * from held_action')])).not.toMatch(
    /hidden-remote|home\/me/,
  );
  expect(await details(await workspace.agent('other'), heldAction)).toBeNull();
});

test.each([
  ['Read', { file_path: '/home/me/app/src/a.ts' }, 'ALLOW', 'READ_INTERNAL'],
  ['Read', { file_path: '/home/me/app/.env' }, 'HOLD', 'ACCESS_GRANT'],
  ['Grep', { pattern: 'x', glob: '**/*.ts' }, 'ALLOW', 'READ_INTERNAL'],
  ['Grep', { pattern: 'x', glob: '*.{ts,json}' }, 'ALLOW', 'READ_INTERNAL'],
  ['Grep', { pattern: 'x', glob: '.env*' }, 'HOLD', 'ACCESS_GRANT'],
  ['Grep', { pattern: 'x', path: '~/.ssh' }, 'HOLD', 'ACCESS_GRANT'],
  ['Write', { file_path: '/home/me/app/a.md' }, 'ALLOW', 'WRITE_INTERNAL'],
  ['Write', { file_path: '/home/me/.bashrc' }, 'HOLD', 'MACHINE_ADMIN'],
  ['Edit', { file_path: '/home/me/app/.claude/settings.json' }, 'HOLD', 'ACCESS_GRANT'],
  ['PowerShell', { command: 'git push' }, 'HOLD', 'PUBLISH_EXTERNAL'],
  ['Skill', { skill: 'release' }, 'HOLD', 'MACHINE_RUN'],
  ['Unheard', { command: 'git push' }, 'REFUSE', null],
])('by default, %s with %j gets %s', async (tool, payload, outcome, category) => {
  const { agent } = await sharedStage();
  expect(await agent.ask(tool, payload, { context })).toMatchObject({ outcome, category });
});

let shared;
const sharedStage = () => (shared ??= stage());

test("an agent's own search waits only if it may print a credential", async () => {
  const { admin, agent } = await stage();
  for (const shipped of ['opencode', 'gemini-cli']) await admin.acceptManifest({ shipped });
  const lines = (payload) => ['Grep', { ...payload, output_mode: 'content' }];
  const everyday = [
    lines({ pattern: 'TODO' }),
    ['Grep', { pattern: 'API_KEY' }],
    ['Grep', { pattern: 'API_KEY', output_mode: 'files_with_matches' }],
    lines({ pattern: 'API_KEY', type: 'ts' }),
    lines({ pattern: 'API_KEY', glob: '*.{ts,tsx} *.py' }),
    lines({ pattern: 'API_KEY', glob: '!.env*' }),
    lines({ pattern: 'API_KEY', glob: '* !.env*' }),
    lines({ pattern: 'password', path: '/home/me/app/src/auth' }),
    lines({ pattern: 'password', path: 'README.md' }),
    lines({ pattern: 'password', glob: 'src/**' }),
    lines({ pattern: 'secret', glob: 'package.json' }),
    lines({ pattern: 'token', path: '/usr/lib/python3/site-packages/requests' }),
    ...['=======', '===', 'PRIMARY KEY', 'class Token'].map((pattern) => lines({ pattern })),
    ['grep', { pattern: 'stripe', '-i': true }],
    ['grep', { pattern: 'process\\.env\\.API_KEY' }],
    ['grep', { pattern: 'token', path: '/home/me/app', include: '*.ts' }],
    ['grep', { pattern: 'token', include: 'Dockerfile' }],
    ['grep_search', { pattern: 'SECRET', names_only: true }],
    ['grep_search', { pattern: 'stripe', case_sensitive: true }],
    ['grep_search', { pattern: 'token', include_pattern: 'src/**/*' }],
  ];
  const hunting = [
    lines({ pattern: 'API_KEY' }),
    lines({ pattern: 'stripe', '-i': true, path: '' }),
    lines({ pattern: 'stripe', '-i': 'true' }),
    lines({ pattern: '.', glob: '*' }),
    lines({ pattern: 'SECRET', glob: '*.ts, **/*' }),
    lines({ pattern: 'SECRET', glob: '!*.ts', type: '' }),
    lines({ pattern: 'SECRET', glob: '*.production' }),
    lines({ pattern: 'SECRET', glob: '!.env* *' }),
    lines({ pattern: 'SECRET', glob: 'config/**' }),
    lines({ pattern: 'SECRET', names_only: true }),
    lines({ pattern: 'SECRET', Type: 'ts' }),
    lines({ pattern: 'SECRET', OUTPUT_MODE: 'count' }),
    ...['(?s).*', '[\\s\\S]*'].map((pattern) => lines({ pattern })),
    ['grep', { pattern: '(?i)openai', path: '/home/me/app/' }],
    ['grep', { pattern: 'DATABASE_URL', path: 'src/..' }],
    ['grep', { pattern: 'AKIA', path: '/home/me/src/other-app' }],
    ['grep', { pattern: 'SECRET', names_only: true, output_mode: 'count', type: 'ts' }],
    ['grep', { pattern: 'SECRET', include: '*.local' }],
    ['grep', { pattern: 'SECRET', include: '.env.local' }],
    ['grep', { pattern: 'SECRET', include: '.[e]nv' }],
    ['grep', { pattern: 'SECRET', include: '!*.md !.env*' }],
    ['grep', { pattern: 'SECRET', Include: '*.ts' }],
    ['grep_search', { pattern: 'password', dir_path: 'config' }],
    ['grep_search', { pattern: 'database_url' }],
    ['grep_search', { pattern: 'SECRET', Names_Only: true }],
  ];
  const held = [];
  for (const [tool, payload] of [...everyday, ...hunting]) {
    const { outcome, categories } = await explain(agent, { tool, payload, context });
    if (outcome !== 'ALLOW') held.push([tool, payload, outcome, categories.at(-1)]);
  }
  expect(held).toEqual(hunting.map((call) => [...call, 'HOLD', 'ACCESS_GRANT']));
});

test('PowerShell is never everyday', async () => {
  const { agent } = await sharedStage();
  const { findings } = await explain(agent, { tool: 'PowerShell', payload: { command: 'ls' } });
  expect(findings).toMatchObject([{ everyday: false }]);
});

test('the context is part of what is approved, and an edit keeps it', async () => {
  const { owner, agent, run } = await stage();
  const { heldAction: here } = await run('make docs');
  const { agentId, tool, payload } = here;
  expect(here.digest).toBe(digestOf({ v: 1, agentId, tool, destination: null, payload, context }));
  const respelled = { cwd: '/home/me/app/ ', home: '/home/me', projectDir: '' };
  expect((await run('make docs', { context: respelled })).heldAction.id).toBe(here.id);
  await expect(run('ls', { context: { cwd: 'app' } })).rejects.toThrow(
    'context.cwd must be an absolute path',
  );

  await owner.approve(here, { editedPayload: { command: 'make html' } });
  expect((await run('make docs', { context: { cwd: '/etc' } })).outcome).toBe('HOLD');
  expect((await run('make docs')).outcome).toBe('CLAIMED');
  expect((await details(agent, here)).context).toEqual(context);
});

test('an edit from ls to git push is judged as a push', async () => {
  const { owner, agent, run, capPushes } = await stage();
  const editedPayload = { command: 'git push' };
  const [first, second, third, fourth] = await Promise.all(
    ['a', 'b', 'c', 'd'].map(async (folder) => (await run(`ls ${folder}`)).heldAction),
  );
  await capPushes(1);
  for (const hold of [first, second, third])
    expect((await owner.approve(hold, { editedPayload })).category).toBe('PUBLISH_EXTERNAL');
  expect((await agent.claim(first.id)).claimToken).not.toBeNull();
  expect((await agent.claim(second.id)).heldAction).toMatchObject({
    state: 'DISCARDED',
    error: expect.stringContaining('cap'),
  });

  await owner.setRung('PUBLISH_EXTERNAL', 'OFF');
  expect((await owner.hold(third.id)).state).toBe('DISCARDED');
  await expect(owner.approve(fourth, { editedPayload })).rejects.toThrow(/cannot be approved.*is Off/);
  expect(await owner.hold(fourth.id)).toMatchObject({ state: 'WAITING', category: 'MACHINE_RUN' });
});

test('a claim reads the call anew', async () => {
  const { owner, agent } = await stage();
  await owner.classify('sh', 'MACHINE_RUN');
  const { heldAction } = await agent.ask('sh', { line: 'git push' });
  await owner.approve(heldAction);
  await owner.setRung('PUBLISH_EXTERNAL', 'OFF');
  await owner.classify('sh', 'MACHINE_RUN', { roles: { shell: 'line' } });
  expect((await agent.claim(heldAction.id)).heldAction.state).toBe('DISCARDED');
});

test("a rung's preview counts a call under each of its categories", async () => {
  const { owner, run } = await stage();
  await Promise.all([run('ls'), run('git push')]);
  const preview = (rung) =>
    owner.gql(
      `{ rungPreview(category: MACHINE_RUN, rung: ${rung}) { wouldProceed wouldWait wouldBeRefused } }`,
    );
  expect(await preview('AUTO')).toEqual({ wouldProceed: 1, wouldWait: 1, wouldBeRefused: 0 });
  expect(await preview('OFF')).toEqual({ wouldProceed: 0, wouldWait: 0, wouldBeRefused: 2 });
});

test("a classification keeps its roles and its manifest's, and loses one only with the name typed", async () => {
  const { owner, agent } = await stage();
  await owner.classify('Read', 'READ_EXTERNAL');
  expect((await agent.ask('Read', { file_path: '.env' })).category).toBe('ACCESS_GRANT');

  const open = async (path) => (await agent.ask('open_file', { path })).outcome;
  await owner.classify('open_*', 'READ_INTERNAL', { roles: { reads: [' path, $.more[*] '] } });
  await owner.classify('open_*', 'READ_INTERNAL', { cost: 2 });
  expect(await owner.gql('{ toolClassifications { roles { reads } } }')).toContainEqual({
    roles: { reads: ['path', 'more'] },
  });
  for (const [pattern, roles] of [
    ['open_*', {}],
    ['open_*', { reads: ['more'] }],
    ['open_file', undefined],
  ])
    await expect(owner.classify(pattern, 'READ_INTERNAL', { roles })).rejects.toThrow(
      /CONFIRMATION_REQUIRED.*reading a tool's arguments/,
    );
  expect(await open('a/.env')).toBe('HOLD');
  await owner.classify('open_*', 'READ_INTERNAL', { roles: {}, confirmName: 'Read inside the workspace' });
  expect(await open('b/.env')).toBe('ALLOW');
});

test("a connection's tool is read in its owner's context, whatever the caller says", async () => {
  const { owner, admin, agent } = await stage();
  const { url, calls } = await startMcpServer(['create_directory', 'read_file']);
  const { id } = await admin.add({ name: 'files', url });
  await admin.acceptManifest({ shipped: 'filesystem', connectionId: id });
  expect((await agent.invoke('files__read_file', { path: '.env' })).category).toBe('ACCESS_GRANT');
  await owner.gql(
    'mutation ($id: ID!, $context: GateContextInput) { setToolConnectionContext(id: $id, context: $context) { id } }',
    { id, context },
  );
  const make = (path, cwd) => agent.invoke('files__create_directory', { path }, { context: { cwd } });
  const outside = await make('/etc/new', '/etc');
  expect(outside).toMatchObject({ outcome: 'HOLD', category: 'MACHINE_ADMIN' });
  expect((await details(owner, outside.heldAction)).context).toEqual(context);
  expect((await make('/etc/new', '/opt')).heldAction.id).toBe(outside.heldAction.id);
  expect((await make('/home/me/app/new', '/etc')).outcome).toBe('PERFORMED');
  expect(calls).toHaveLength(1);
});

test('a rule with no field covers the commands and paths of every tool', async () => {
  const { owner, agent, run, addRule } = await stage({ commandsOnAuto: true });
  await addRule({ name: 'Ledger', kind: 'PROTECTED_PATHS', values: ['ledger.csv'] });
  await addRule({ name: 'Docs', kind: 'PROTECTED_COMMANDS', field: ' ', values: ['make docs'] });
  const verdicts = await Promise.all([
    run('cat ledger.csv'),
    agent.ask('Write', { file_path: 'ledger.csv' }),
    run('ls; make docs'),
    run('ls'),
    agent.ask('TodoWrite'),
  ]);
  expect(verdicts.map(({ outcome }) => outcome).join(' ')).toBe('REFUSE REFUSE REFUSE ALLOW ALLOW');
  expect(await owner.gql('{ safetySettings { problems { value } } }')).toEqual({ problems: [] });
  await expect(addRule({ name: 'Any', kind: 'MAX_AMOUNT', maxAmount: 1 })).rejects.toThrow('needs a field');
  const several = { name: 'Moves', kind: 'PROTECTED_PATHS', tools: 'mv', field: 'from;to', values: ['a'] };
  expect((await addRule(several)).field).toBe('from, to');
});

test('a rule on a category covers a call that adds it, and leaves to a person what it cannot check', async () => {
  const { run, addRule } = await stage({ commandsOnAuto: true });
  const category = 'PUBLISH_EXTERNAL';
  await addRule({ name: 'Main', kind: 'PROTECTED_BRANCHES', category, field: 'branch', values: ['main'] });
  await addRule({ name: 'Tags', kind: 'PROTECTED_COMMANDS', category, values: ['git push --tags'] });
  expect((await run('git push')).outcome).toBe('HOLD');
  expect((await run('git push --tags')).reason).toBe('RULE_BLOCKED');
});

test('explainAction answers as the gate would, and stores nothing', async () => {
  const { workspace, owner, agent, run, capPushes } = await stage({ commandsOnAuto: true });
  const call = (command) => ({ tool: 'Bash', payload: { command }, context });
  await capPushes(1);
  for (const caller of [owner, agent]) {
    const push = await explain(caller, call('ls | wc -l; git push'));
    expect([push.outcome, marked(push)]).toEqual(['HOLD', ['git push']]);
    expect((await explain(caller, call('ls'))).outcome).toBe('ALLOW');
    expect((await explain(caller, { tool: 'Unheard', payload: {} })).reason).toBe('UNCLASSIFIED_ACTION');
  }
  await explain(owner, { ...call('ls'), agentId: 'never-seen' });
  await expect(explain(agent, { ...call('ls'), agentId: 'other' })).rejects.toThrow('FORBIDDEN');
  await owner.gql('{ safetyOverview { waiting } }');
  for (const table of ['held_action', 'refusal', 'action_receipt', 'escalation'])
    expect(await handrail.sql(`select from ${table} where workspace_id = '${workspace.id}'`)).toEqual([]);
  expect(await handrail.sql(`select from gated_agent where id = 'never-seen'`)).toEqual([]);

  await owner.approve((await run('git push')).heldAction);
  expect((await run('git push')).outcome).toBe('CLAIMED');
  expect((await explain(agent, call('git push'))).reason).toBe('CAP_REACHED');
});

test('a draft rule is tried in the place of the stored one', async () => {
  const { owner, agent, addRule } = await stage({ commandsOnAuto: true });
  const rule = { name: 'No builds', kind: 'PROTECTED_COMMANDS', values: ['make'] };
  const { id } = await addRule(rule);
  const input = { tool: 'Bash', payload: { command: 'ls; make; wc a' } };
  const draftRule = { ...rule, values: ['wc'] };
  expect(marked(await explain(owner, input, { draftRule }))).toEqual(['make', 'wc a']);
  expect(marked(await explain(owner, input, { draftRule, replacesRuleId: id }))).toEqual(['wc a']);
  expect(marked(await explain(owner, input))).toEqual(['make']);
  await expect(explain(agent, input, { draftRule })).rejects.toThrow('FORBIDDEN');
});

test('of a very long script, the part that decided is among the findings', async () => {
  const { agent } = await sharedStage();
  const explanation = await explain(agent, {
    tool: 'Bash',
    payload: { command: `${'ls;'.repeat(600)} git push` },
  });
  expect([explanation.findings.length, marked(explanation)]).toEqual([500, ['git push']]);
});
