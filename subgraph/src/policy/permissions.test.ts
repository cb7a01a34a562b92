import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as any from '../../test/policy-worlds.ts';
import { LADDER, LADDER_CATEGORIES } from './categories.ts';
import { judge } from './gate.ts';
import { offerFor } from './permission-offer.ts';
import { grantable } from './permission-writes.ts';
import { compilePermission } from './permissions.ts';

const context = { projectDir: '/home/dev/project', home: '/home/dev' };
const BASH = { pattern: 'Bash', category: 'machine.run', cost: 0, roles: { shell: 'command' } };
const PLAIN = {
  rungs: {},
  agents: {},
  paused: [],
  grants: { allow: [], deny: [] },
  tools: { builtIn: [BASH], owner: [], manifests: [] },
  caps: [],
  rules: [],
};
const NOTHING = { preset: null, command: null, tool: null, agentId: null, runId: null, maxUses: null };

const bash = (command) => ({ agentId: 'writer', tool: 'Bash', payload: { command }, context });
const withPermissions = (world, all) => ({
  ...any.compile(world),
  permissions: () => all.map((one, id) => compilePermission({ ...NOTHING, id: String(id), ...one })),
});
const granted = (subjects, world = PLAIN) =>
  withPermissions(
    world,
    subjects.map((subject) => ({ ...subject, ...grantable(any.compile(world), { ...NOTHING, ...subject }) })),
  );
const runs = (subjects, command, world = PLAIN) => !judge(granted(subjects, world), bash(command)).decisive;

const SIMPLE = [
  'ls',
  'cd src',
  'make docs',
  'git push',
  'git fetch',
  'rm -r src',
  'node -e 1',
  'cat .env',
  '$X',
  'if',
];
const command = fc
  .array(fc.constantFrom(...SIMPLE), { minLength: 1, maxLength: 2 })
  .map((all) => all.join(' && '));

test('no permission passes what Auto would not, even one that no grant could have stored', () => {
  const subject = fc.oneof(
    fc.constant({ preset: 'everyday' }),
    fc.record({ command: fc.constantFrom('git', 'git push', 'make docs', 'rm', 'node', 'cat') }),
    fc.record({ tool: fc.oneof(fc.constant('Bash'), any.tool) }),
  );
  const permissions = fc
    .array(subject, { minLength: 1, maxLength: 5 })
    .map((all) => all.map((one) => ({ ...one, categories: LADDER_CATEGORIES })));
  // Of the rungs that apply, only Ask is raised. The gate itself keeps each category under its ceiling.
  const raised = (rungs) =>
    Object.fromEntries(Object.entries(rungs).map(([id, rung]) => [id, rung === 'ASK' ? 'AUTO' : rung]));
  const defaults = Object.fromEntries(
    Object.entries(LADDER).map(([id, { defaultRung }]) => [id, defaultRung]),
  );
  let lifted = 0;

  // Most drawn worlds refuse a command, so some keep only their agents and safe mode.
  const calm = any.world.map(({ agents, safeMode }) => ({ ...PLAIN, agents, safeMode }));
  const property = fc.property(
    fc.oneof(any.world, calm),
    any.ask,
    fc.option(command, { freq: 3 }),
    permissions,
    (drawn, other, line, all) => {
      const world = { ...drawn, tools: { ...drawn.tools, builtIn: [BASH] } };
      const ask =
        line === null
          ? other
          : { ...other, tool: 'Bash', payload: { ...other.payload, command: line }, context };
      const without = judge(any.compile(world), ask);
      const { decisive, findings } = judge(withPermissions(world, all), ask);
      const gone = without.findings.filter(
        ({ summary }) => !findings.some((kept) => kept.summary === summary),
      );
      for (const finding of gone)
        expect(finding).toMatchObject({ rail: 'LADDER', outcome: 'HOLD', rung: 'ASK' });
      if (!without.decisive) expect(decisive).toBeNull();
      if (decisive || !without.decisive) return;

      lifted++;
      const agents = Object.entries(world.agents).map(([id, own]) => [
        id,
        { ...own, rungs: raised(own.rungs) },
      ]);
      const auto = {
        ...world,
        rungs: raised({ ...defaults, ...world.rungs }),
        agents: Object.fromEntries(agents),
      };
      expect(judge(any.compile(auto), ask).decisive).toBeNull();
    },
  );
  fc.assert(property, { ...any.RUNS, numRuns: 600 });
  expect(lifted).toBeGreaterThan(20);
});

test.each([
  ['make docs', true],
  ['make "docs" -j4', true],
  ['cd /home/dev/project/site && timeout 60 make docs 2>&1', true],
  ['make docs-clean', false],
  ['make', false],
  ['make docs; ls', false],
  ['make docs > notes.txt', false],
  ['make docs $(mytool)', false],
  ['PATH=/tmp/bin make docs', false],
  ['export PATH=/tmp/bin; make docs', false],
  ['/tmp/bin/make docs', false],
  ['cd /srv/other && make docs', false],
  ['sudo make docs', false],
  ['make docs "', false],
  ['cd src', false],
  ['', false],
])('the prefix “make docs” and %j: %s', (line, expected) => {
  expect(runs([{ command: 'make docs' }], line)).toBe(expected);
});

test.each([
  'git push',
  'git -C app push',
  'git reset --hard',
  'git $ACTION',
  'git $(cat action)',
  'git branch -D old',
])('the prefix “git” does not cover %s', (line) =>
  expect(runs([{ command: 'git' }, { command: 'cat' }], line)).toBe(false),
);

test('a whole shell covers inline code, and neither a push nor what does not parse', () => {
  expect(['node -e 1', 'ls && git push', 'ls "'].map((line) => runs([{ tool: 'Bash' }], line))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a permission lifts only the categories that it was granted for', () => {
  const world = { ...PLAIN, rungs: { 'read.external': 'ASK' } };
  expect(runs([{ tool: 'Bash' }, { preset: 'everyday' }, { command: 'git' }], 'git fetch', world)).toBe(
    false,
  );
  expect(runs([{ command: 'git fetch' }], 'git fetch origin', world)).toBe(true);
});

test('a limited permission is spent only where no other covers the part', () => {
  const settings = granted([{ tool: 'Bash', maxUses: 1 }, { preset: 'everyday' }]);
  expect(judge(settings, bash('ls')).coverage.lifting).toMatchObject([{ preset: 'everyday' }]);
});

test.each(['*', 'make *.md', 'ls | wc', 'ls > out', 'A=1 ls', 'ls $HOME', '""'])(
  '%j is no prefix',
  (typed) => {
    expect(grantable(any.compile(PLAIN), { ...NOTHING, command: typed })).toMatchObject({
      obstacle: { code: 'INVALID' },
    });
  },
);

test.each([
  ['ls -la src', ['ls']],
  ['cd src && grep -rn todo . | head -5', ['grep', 'head']],
  ['git commit -m "Fix it"', ['git commit']],
  ['npm run docs:api -- --watch', ['npm run docs:api']],
  ['timeout 5 mytool gen --fast', ['mytool gen']],
  ['node scripts/gen.js --all', ['node scripts/gen.js']],
  ['./scripts/gen.sh a.txt', ['./scripts/gen.sh']],
  [`node -e "console.log('a' * 2)"`, [`node -e 'console.log('"'"'a'"'"' * 2)'`]],
])('the offer for %s is %j, and lets it through', (line, commands) => {
  expect(offerFor(granted([]), bash(line))).toMatchObject({ commands, tool: null, obstacle: null });
  expect(
    runs(
      commands.map((words) => ({ command: words })),
      line,
    ),
  ).toBe(true);
});

const RULE = {
  name: 'No make',
  kind: 'PROTECTED_COMMANDS',
  effect: 'HOLD',
  tools: '*',
  category: null,
  field: '',
  values: ['make'],
};
const GUARDED = { writer: { rungs: {}, grants: PLAIN.grants, requireApproval: true } };

test.each([
  ['CEILING', 'ls && git push', {}],
  ['RULE', 'make docs', { rules: [RULE] }],
  ['GUARDRAIL', 'ls', { agents: GUARDED }],
  ['DRAFT', 'ls', { rungs: { 'machine.run': 'DRAFT' } }],
  ['SAFE_MODE', 'ls', { safeMode: true }],
  ['REFUSED', 'ls', { rungs: { 'machine.run': 'OFF' } }],
  ['UNREADABLE', 'ls "', {}],
  ['UNREADABLE', '$EDITOR notes', {}],
  ['NO_PREFIX', 'mytool > notes.txt', {}],
  ['NOT_NEEDED', 'ls', { rungs: { 'machine.run': 'AUTO' } }],
])('%s stands in the way of an offer for %s', (code, line, settings) => {
  expect(offerFor(granted([], { ...PLAIN, ...settings }), bash(line))).toMatchObject({
    commands: [],
    obstacle: { code },
  });
});
