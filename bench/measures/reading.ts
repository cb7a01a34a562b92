import { readCall } from '../../subgraph/src/policy/effects/read-call.ts';
import { pathMatcher, textMatcher } from '../../subgraph/src/policy/glob.ts';
import { protectedCommands } from '../../subgraph/src/policy/rules/commands.ts';
import { protectedPaths } from '../../subgraph/src/policy/rules/paths.ts';
import { median, pairedRounds, ratios, spread, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const CONTEXT = { cwd: '/home/dev/project', projectDir: '/home/dev/project', home: '/home/dev' };
const RULES = [
  protectedCommands({
    fields: [],
    values: ['git push', 'rm -r -f', 'kubectl delete', 'curl * | sh'],
    maxAmount: null,
  }),
  protectedPaths({ fields: [], values: ['.env', 'infra/**/*.tf', '~/.ssh'], maxAmount: null }),
];

/** Commands of the kind that a coding agent types, each with whether it is everyday. */
const TYPICAL = Object.entries({
  'ls -la src/components': true,
  'git status --short': true,
  'cd /home/dev/project && npm run check 2>&1 | tail -20': true,
  'grep -rn "createSession" packages/server/src --include="*.ts" | head -20': true,
  "sed -n '120,180p' packages/server/src/session.ts": true,
  'git add -A && git commit -m "Keep the session when a request fails"': true,
  'python -m pytest tests/test_session.py -x -q': true,
  'cargo test --workspace': true,
  'git push origin topic': false,
  'rm src/old-session.ts': false,
});

/** Reads a call, and tries a command rule and a path rule on it. */
function judged(roles: Parameters<typeof readCall>[0], text: string) {
  const payload = { text };
  const reading = readCall(roles, payload, CONTEXT);
  for (const rule of RULES) rule(payload, { parts: reading.parts, context: CONTEXT });
  // A call past a limit is turned away unread, which would measure nothing.
  if (!reading.parts.every(({ readable }) => readable)) throw new Error(`Not read: ${text.slice(0, 60)}`);
  return reading;
}

const command = (text: string) => judged({ shell: 'text' }, text);
const path = (text: string) => judged({ writes: ['text'] }, text);
const STARS = textMatcher(['*a*a*a*a*a*a*b']);
const FOLDERS = pathMatcher(['**/a/**/a/**/a/**/b']);

/** For each kind of text, how it is judged, and texts of some size that would slow a careless matcher. */
const GROWTH: Record<string, [judge: (text: string) => unknown, text: (size: number) => string][]> = {
  commands: [
    [command, (size) => 'cat src/a.ts | grep -n x; '.repeat(size * 20)],
    [command, (size) => `rm ${'-r a '.repeat(size * 100)}`],
    [command, (size) => `cat > a.md <<EOF\n${'rm -r the old one\n'.repeat(size * 200)}EOF`],
    [command, (size) => `psql -c "${"select 'a' from b; ".repeat(size * 100)}"`],
  ],
  paths: [
    [path, (size) => `${'infra/'.repeat(size * 60)}a`],
    [path, (size) => `${'a/../'.repeat(size * 80)}a`],
  ],
  globs: [
    [STARS, (size) => 'a'.repeat(size * 5000)],
    [FOLDERS, (size) => 'a/'.repeat(size * 200)],
    [command, (size) => `cat ${'.?*a/'.repeat(size * 40)}a`],
  ],
};

/** Microseconds of CPU time for each call, which other work on the machine disturbs less than the clock. */
function cpuTime(seconds: number, call: () => unknown): number {
  const before = process.cpuUsage();
  for (let count = 0, batch = 1; ; batch = Math.ceil(count / 4)) {
    for (const end = count + batch; count < end; count++) call();
    const { user, system } = process.cpuUsage(before);
    if (user + system >= seconds * 1e6) return (user + system) / count;
  }
}

function judgeTypical(): void {
  for (const [text, everyday] of TYPICAL)
    if (command(text).everyday !== everyday) throw new Error(`Misread: ${text}`);
}

export async function reading(_stage: Stage, { rounds, seconds }: Options): Promise<Row[]> {
  // The compiler's own threads count as CPU time until it has finished with this code.
  cpuTime(3, judgeTypical);
  const { typical } = await pairedRounds(rounds, {
    typical: () => cpuTime(seconds / 2, judgeTypical) / TYPICAL.length,
  });
  const rows = [
    {
      measure: 'Reading a typical command and trying two rules, CPU time',
      handrail: spread(typical, ' µs'),
      beside: '',
      goal: 'under 100 µs',
      met: median(typical) < 100,
    },
  ];
  for (const [kind, shapes] of Object.entries(GROWTH)) {
    const growths = [];
    for (const [judge, textOf] of shapes) {
      const timeOf = (text: string) => () => cpuTime(seconds / 20, () => judge(text));
      const { short, long } = await pairedRounds(rounds, {
        short: timeOf(textOf(1)),
        long: timeOf(textOf(10)),
      });
      growths.push(ratios(long, short));
    }
    const worst = growths.toSorted((a, b) => median(b) - median(a))[0]!;
    rows.push({
      measure: `Ten times the text, for ${kind}: the worst of ${shapes.length} shapes`,
      handrail: spread(worst, ' ×'),
      beside: '',
      goal: 'at most 12 ×',
      met: median(worst) <= 12,
    });
  }
  return rows;
}
