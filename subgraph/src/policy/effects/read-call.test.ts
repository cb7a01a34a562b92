import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beginsWith, prefixWords } from './prefix.ts';
import { readCall } from './read-call.ts';

const CONTEXT = { cwd: '/home/dev/project', projectDir: '/home/dev/project', home: '/home/dev' };
const read = (command, context = CONTEXT) => readCall({ shell: 'command' }, { command }, context);
const outcome = ({ everyday, categories }) =>
  everyday ? 'everyday' : categories.toSorted().join(' ') || 'unusual';

const RISKY = [
  [['git', 'push'], ['-u', '--force', '-v'], ['origin'], 'write.destructive'],
  [['git', 'push'], ['-q', '--tags'], [], 'publish.external'],
  [['git', 'clean'], ['-f', '-d', '-x'], [], 'write.destructive'],
  [['rm'], ['-r', '-f'], ['src'], 'write.destructive'],
  [['cat'], ['-n', '-s'], ['.env'], 'access.grant'],
  [['cp'], ['-r', '-p'], ['a', '/etc/cron.d/a'], 'machine.admin'],
];
const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
const QUOTINGS = [
  (word) => word,
  quoted,
  (word) => `"${word}"`,
  (word) => `\\${word}`,
  (word) => `${word[0]}''${word.slice(1)}`,
  (word) => `$'${word}'`,
];
const WRAPPERS = [
  'sudo -u ci',
  'env A=1',
  'timeout 5',
  'nice -n 1',
  'command',
  'nohup',
  'A=1',
  'xargs -I{}',
  'time',
];
const SURROUNDINGS = [
  (inner) => `ls && ${inner}`,
  (inner) => `${inner} || true`,
  (inner) => `ls\n${inner} # done\nls`,
  (inner) => `ls | { ${inner}\n}`,
  (inner) => `( ${inner}\n) 2>/dev/null &\nwait`,
  (inner) => `echo "$( ${inner}\n)"`,
  (inner) => `x=\${y:-$( ${inner}\n)}`,
  (inner) => `diff <( ${inner}\n) a`,
  (inner) => `[[ -n $( ${inner}\n) ]]`,
  (inner) => `if true; then ${inner}\nfi`,
  (inner) => `for i in 1 2; do ${inner}\ndone`,
  (inner) => `case a in a) ${inner}\n;; esac`,
  (inner) => `f() { ${inner}\n}; f`,
  (inner) => `bash -c ${quoted(inner)}`,
  (inner) => `eval ${quoted(inner)}`,
  (inner) => `sh <<< ${quoted(inner)}`,
  (inner) => `find . -exec sh -c ${quoted(inner)} \\;`,
];

test('a risky command stays risky however it is chained, wrapped, substituted, quoted or reordered', () => {
  const some = (choices, maxLength) => fc.array(fc.constantFrom(...choices), { maxLength });
  const risky = fc
    .constantFrom(...RISKY)
    .chain(([head, flags, operands, category]) =>
      fc
        .shuffledSubarray(flags, { minLength: flags.length })
        .map((order) => [[...head, ...order, ...operands], category]),
    );
  const holds = fc.property(
    risky,
    some(QUOTINGS, 7),
    some(WRAPPERS, 1),
    some(SURROUNDINGS, 3),
    ([words, category], quotings, wrappers, surroundings) => {
      const simple = [...wrappers, ...words.map((word, at) => quotings[at]?.(word) ?? word)].join(' ');
      const command = surroundings.reduce((inner, surround) => surround(inner), simple);
      const { everyday, categories, parts } = read(command);
      expect([
        command,
        everyday,
        categories.includes(category),
        parts.every((part) => part.readable),
      ]).toEqual([command, false, true, true]);
    },
  );
  fc.assert(holds, { seed: 13, numRuns: 1000 });
});

test('any text is read, and a part that is not everyday says why', () => {
  const pieces = [
    ...'\'"`$(){}[]<>|&;\\\n *~=#',
    'ls',
    'rm ',
    'cd ',
    'for a in ',
    'do ',
    'done',
    '<<E\n',
    '$(',
    '..',
    '/',
    'sed ',
    'find ',
  ];
  const explains = fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20 }), (command) => {
    for (const part of read(command).parts) expect(part.everyday || part.effects.length > 0).toBe(true);
  });
  fc.assert(explains, { seed: 13, numRuns: 2000 });
});

test.each([
  ['for f in *.ts; do mv "$f" lib/; done', 'everyday'],
  ['git commit -m "$(cat <<\'EOF\'\nDrop `git push`\nEOF\n)"', 'everyday'],
  ['d=dist; rm -rf $d', 'everyday'],
  ['(cd /tmp); touch a', 'everyday'],
  ['d=src; false && d=dist; rm -rf $d', 'write.destructive'],
  ['d=dist; while true; do rm -rf $d; d=src; done', 'write.destructive'],
  ['false && cd dist; rm -rf *', 'write.destructive'],
  ['x="push --force"; git $x', 'publish.external write.destructive'],
  ['{git,push}', 'publish.external'],
  ['cat <<EOF\n$(git push)\nEOF', 'publish.external'],
  ['make db-clean', 'write.destructive'],
  ['bash scripts/rm-data.sh', 'write.destructive'],
  ['make down', 'unusual'],
  ['terraform plan -var-file=prod.tfvars', 'read.external'],
  ['$TOOL build', 'unusual'],
  ['PATH=/tmp ls', 'unusual'],
  ['ls "unclosed', 'unusual'],
  [['bash', '-lc', 'git status'], 'everyday'],
  [['git', 'commit', '-m', '$(git push)'], 'everyday'],
  [['git', 'push'], 'publish.external'],
  [undefined, 'unusual'],
])('%j is %s', (command, expected) => expect(outcome(read(command))).toBe(expected));

test.each([
  `${'nice '.repeat(100)}ls`,
  `ls ${'a'.repeat(200_000)}`,
  `a=aa;${'a=$a$a;'.repeat(40)}`,
  'f() { f; f; }; f',
])('what is past a limit is not read, and waits (%#)', (command) =>
  expect(outcome(read(command))).toBe('machine.admin'),
);

test.each([
  [{ from: 'src/a.ts', to: '/tmp/a' }, 'everyday', 'unusual'],
  [{ from: '/home/dev/.SSH/config' }, 'access.grant', 'access.grant'],
  [{ from: '.env *.ts' }, 'access.grant', 'access.grant'],
  [{ from: '*.{ts,env}' }, 'access.grant', 'access.grant'],
  [{ from: '**/*.{ts,json}' }, 'everyday', 'everyday'],
  [{ from: '~/.config/handrail/key' }, 'access.grant', 'access.grant'],
  [{ from: '~/xdg/handrail/codex.json' }, 'access.grant', 'access.grant'],
  [{ to: 'config/handrail/claude-code-hook.cjs' }, 'access.grant', 'access.grant'],
  [{ from: '~/.local/state/handrail/claims/codex/1' }, 'access.grant', 'access.grant'],
  [{ to: 'src/handrail/claims.ts' }, 'everyday', 'everyday'],
  [{ to: '.codex-home/hooks.json' }, 'access.grant', 'access.grant'],
  [{ from: '~/.claude-work/.credentials.json' }, 'access.grant', 'access.grant'],
  [{ to: 'src/../.codex/config.toml' }, 'access.grant', 'access.grant'],
  [{ to: '/home/dev/.bashrc' }, 'machine.admin', 'machine.admin'],
  [{ to: '/home/dev/project2/a' }, 'machine.admin', 'unusual'],
  [{ to: 'ci.yml', in: '.github/workflows' }, 'access.grant', 'access.grant'],
  [
    { diff: '*** Begin Patch\r\n*** Update File: a\r\n*** Move to: .env\r\n' },
    'access.grant',
    'access.grant',
  ],
  [{ diff: '--- a/a.ts\n+++ /dev/null\n@@ -1 +0,0 @@\n-a' }, 'write.destructive', 'write.destructive'],
  [{ diff: '--- a/a.ts\n+++ b/a.ts\n@@ -1 +1 @@\n-a\n+b' }, 'everyday', 'everyday'],
])('a file tool given %j is %s, and with no context %s', (payload, placed, unplaced) => {
  const roles = { reads: ['from'], writes: ['to'], workdir: 'in', patch: payload.diff && 'diff' };
  expect([CONTEXT, null].map((context) => outcome(readCall(roles, payload, context)))).toEqual([
    placed,
    unplaced,
  ]);
});

test('a part says where it stands and what it does', () => {
  expect(read('ls && git push origin').parts[1]).toMatchObject({
    text: 'git push origin',
    span: { start: 6, end: 21 },
    effects: [{ category: 'publish.external', summary: 'pushes to origin' }],
  });
});

test.each([
  ['make docs', 'make "docs" -j4', [true]],
  ['make docs', 'make docs-live; /tmp/make docs; PATH=. make docs', [false, false, false]],
  ['make docs', 'make docs > $OUT', [true, false]],
  ['make docs', 'make docs SHELL=./x; make docs --eval=x; make docs V=1', [false, false, true]],
  ['git fetch', 'git fetch --upload-pack=./x origin', [false]],
  ['npm test', 'npm test --script-shell=./x', [false]],
  ['rg --pre ./x a', 'rg --pre ./x a; rg --pre ./x a --pre ./y', [true, false]],
  ['nice typedoc', 'nice typedoc', [true, true]],
  ['nice', 'nice typedoc', [true, false]],
])('the prefix %j covers the parts of %j: %j', (prefix, command, covered) => {
  expect(read(command).parts.map((part) => beginsWith(part, prefixWords(prefix)))).toEqual(covered);
});

test.each(['', 'a && b', 'a $B', 'a > b', 'A=1 b', 'a *.ts'])('%j is not a prefix', (typed) => {
  expect(prefixWords(typed)).toBeNull();
});

test('a loop after a guarded cd runs only in that folder', () => {
  expect(outcome(read('cd src/a && for f in *.ts; do mv "$f" ../b/; done'))).toBe('everyday');
});
