import {
  EVERYDAY,
  exposes,
  publishes,
  unusual,
  type Does,
  type Program,
  type Usage,
  type Use,
} from '../program.ts';
import {
  ADDS_PACKAGES,
  CHANGES_ACCESS,
  CHANGES_LOGIN,
  CHANGES_PACKAGES,
  CHANGES_SETTINGS,
  INLINE_CODE,
  installs,
  INSTALLS_LISTED,
  INSTALLS_OUTSIDE,
  LOOKS_UP,
  NAMES_PROGRAM,
  OTHER_REGISTRY,
  PUBLISHES_PACKAGE,
  RUNS_COMMAND,
  RUNS_EITHER,
  RUNS_PACKAGE,
  runsScript,
  runsScriptOrProgram,
  SHOWS_SECRET,
  texts,
  WITHDRAWS_PACKAGE,
} from './common.ts';
import { JAVASCRIPT_TOOLS } from './javascript-tools.ts';

/** npx downloads a package of whatever name it is given, so `npx cat` is not the system's cat. */
const USUALLY_INSTALLED = new Set([
  ...JAVASCRIPT_TOOLS.flatMap(({ names }) => names.split(/\s+/)),
  ...'tsx ts-node vite-node rimraf @biomejs/biome'.split(' '),
]);

function runsPackage(use: Use): Does {
  const [name, ...args] = use.operands;
  if (!name) return unusual('opens a shell');
  const text = name.text.startsWith('@') ? name.text.replace(/^@[^/]*\/(?:cli$)?/, '') : name.text;
  use.run([{ ...name, text: text || name.text.slice(1, -'/cli'.length) }, ...args]);
  if (use.has('--yes', '--package') || use.subcommands[0] === 'dlx' || use.program === 'pnpx')
    return RUNS_PACKAGE;
  return USUALLY_INSTALLED.has(name.text) ? EVERYDAY : unusual('runs a package that may be downloaded');
}

const RUNS_A_PACKAGE: Usage = {
  takes: '--registry --script-shell --node-options --userconfig',
  flags: '-y|--yes --no --no-install -q|--quiet --bun',
  options: { '-p|--package -w|--workspace': 'text', '-c|--call': 'shell', '--prefix': 'folder' },
  when: { '--registry': OTHER_REGISTRY, '--script-shell --node-options --userconfig': NAMES_PROGRAM },
  optionsFirst: true,
  operands: 'text',
  judge: runsPackage,
};

const GLOBALLY = { '-g|--global --location': INSTALLS_OUTSIDE };

function setting(use: Use): Does {
  const words = [...use.subcommands, ...texts(use.operands)];
  const changes = words.some((word) => /^(?:set|delete|rm|unset|edit|fix)$/.test(word));
  if (words.some((word) => /auth|token|password/i.test(word))) return changes ? CHANGES_LOGIN : SHOWS_SECRET;
  return changes ? CHANGES_SETTINGS : EVERYDAY;
}

const REGISTRY_COMMANDS: Usage['subcommands'] = {
  'publish pu pub publ publi publis': {
    does: PUBLISHES_PACKAGE,
    instead: { '--dry-run': EVERYDAY },
  },
  unpublish: WITHDRAWS_PACKAGE,
  'deprecate undeprecate dist-tag dist-tags tag star unstar': publishes('changes a registry'),
  'login logout adduser add-user': CHANGES_LOGIN,
  token: SHOWS_SECRET,
  'owner author access team org profile': CHANGES_ACCESS,
  'view info show v search outdated whoami ping': LOOKS_UP,
  audit: { does: LOOKS_UP, when: { '--fix': ADDS_PACKAGES }, subcommands: { fix: ADDS_PACKAGES } },
};

/** The subcommands that npm, pnpm, Yarn and Bun share. */
const PACKAGE_COMMANDS: Usage['subcommands'] = {
  ...REGISTRY_COMMANDS,
  'install i in ins inst isntall add ci clean-install install-test it': {
    takes: '--omit --include --tag --mode',
    when: GLOBALLY,
    judge: installs,
  },
  'update up upgrade upgrade-interactive': { does: ADDS_PACKAGES, when: GLOBALLY },
  'uninstall remove rm r un': { does: CHANGES_PACKAGES, when: GLOBALLY },
  'dedupe prune rebuild': { does: INSTALLS_LISTED, when: GLOBALLY },
  'link ln unlink global setup self-update env': INSTALLS_OUTSIDE,
  'ls list ll la why explain root bin prefix fund help query licenses': EVERYDAY,
  pack: { does: EVERYDAY, options: { '--pack-destination --out': 'write' } },
  'test t tst start stop restart': { does: EVERYDAY, options: { '-t --grep': 'text' } },
  'config c get set': { operands: 'text', judge: setting },
  'init create': { judge: (use) => (use.operands.length === 0 ? EVERYDAY : RUNS_PACKAGE) },
  version: {
    judge: (use) => (use.args.length === 1 ? EVERYDAY : unusual("changes the package's version and tags it")),
  },
  pkg: { subcommands: { get: EVERYDAY, 'set delete fix': unusual('changes package.json') } },
  'cache store pm plugin policies patch patch-commit approve-builds import unplug explore': unusual(
    "changes the package manager's own files",
  ),
  'x dlx': RUNS_A_PACKAGE,
};

const PACKAGE_MANAGER: Omit<Program, 'names' | 'examples'> = {
  // pnpm takes any setting as `--config.name`.
  always: (use) =>
    use.args.some(({ text }) => text.startsWith('--config.')) ? use.add(NAMES_PROGRAM) : undefined,
  flags: `-s|--silent -q|--quiet -v|--version -r|--recursive -g|--global --workspaces|-ws --if-present --parallel
    --stream --json --offline --frozen-lockfile --immutable --verbose --workspace-root --watch --hot --bun --no-color`,
  takes:
    '--registry --script-shell --node-options --userconfig --globalconfig --preload --location --otp --tag --access',
  options: { '-C|--prefix|--dir|--cwd': 'folder', '-F|--filter --loglevel --reporter': 'text' },
  when: {
    '--registry': OTHER_REGISTRY,
    '--script-shell --node-options --userconfig --globalconfig --shell-mode --preload': NAMES_PROGRAM,
  },
};

/** Runs the rest of the words as the same package manager, as `yarn workspace web build` does. */
const again = (skip: number): Usage => ({
  optionsFirst: true,
  operands: 'text',
  does: EVERYDAY,
  judge: (use) => use.run([{ text: use.program }, ...use.operands.slice(skip)]),
});

function bun(use: Use): Does {
  if (use.has('--eval')) return INLINE_CODE;
  const [first, ...rest] = use.operands;
  if (!first || first.text === '-') return use.has('--version') ? EVERYDAY : INLINE_CODE;
  const isFile = /^[\w-]+\.[cm]?[jt]sx?$/.test(first.text);
  return runsScriptOrProgram(use, [isFile ? { ...first, text: `./${first.text}` } : first, ...rest]);
}

export const JAVASCRIPT: readonly Program[] = [
  {
    names: 'npm',
    ...PACKAGE_MANAGER,
    does: EVERYDAY,
    takes: `${PACKAGE_MANAGER.takes} -w|--workspace`,
    subcommands: {
      ...PACKAGE_COMMANDS,
      'run run-script rum urn': {
        operands: 'text',
        // npm has a script of its own called `env`.
        judge: (use) =>
          use.operands[0]?.text === 'env' ? exposes('prints the environment') : runsScript(use),
      },
      exec: RUNS_A_PACKAGE,
    },
    examples: {
      everyday: [
        'npm test',
        'npm ci',
        'npm install',
        'npm run -s build:prod',
        'npm -w web run lint -- --fix',
        'npm run test:deploy',
        'npm view react version',
        'npm publish --dry-run',
      ],
      unusual: ['npm run db:migrate', 'npm --prefix /srv/app test', 'npm run "$TASK"', 'npm version patch'],
      'read.external': ['npm install left-pad', 'npm audit fix'],
      'publish.external': [
        'npm publish',
        'npm run publish',
        'npm --registry https://example.com publish',
        'npm publish --dry-run false',
        'npm publish --workspace --dry-run',
        'npm run deploy:test',
        'npm run test-and-deploy',
      ],
      'write.destructive': ['npm run db:reset', 'npm exec -- prisma migrate reset'],
      'machine.admin read.external': ['npm i -g typescript', 'npm -g install typescript'],
      'access.grant': ['npm run env', 'npm token create', 'npm config set //example.com/:_authToken x'],
    },
  },
  {
    names: 'npx pnpx bunx',
    ...RUNS_A_PACKAGE,
    examples: {
      everyday: ['npx tsc --noEmit', 'npx vitest run', 'npx tsx src/cli.ts', 'npx @biomejs/biome check'],
      unusual: ['npx cowsay', 'npx cat', 'npx @other/tsc', 'npx someone/repo', 'npx tsx -e "1"'],
      'read.external': ['npx -y prettier .'],
    },
  },
  {
    names: 'pnpm yarn yarnpkg',
    ...PACKAGE_MANAGER,
    ...RUNS_EITHER,
    flags: `${PACKAGE_MANAGER.flags} -w`,
    subcommands: {
      ...PACKAGE_COMMANDS,
      'run run-script': RUNS_EITHER,
      exec: RUNS_COMMAND,
      npm: { subcommands: REGISTRY_COMMANDS },
      workspace: again(1),
      'recursive multi m': again(0),
      workspaces: {
        subcommands: {
          'list info focus': EVERYDAY,
          'foreach run': { ...again(0), takes: '--from --include --exclude -j|--jobs' },
        },
      },
    },
    examples: {
      everyday: [
        'yarn',
        'pnpm -r build',
        'pnpm --filter web test',
        'pnpm exec tsc',
        'yarn workspace web lint',
      ],
      'read.external': ['pnpm add zod', 'pnpm dlx cowsay'],
      'publish.external': [
        'pnpm -r publish',
        'yarn npm publish',
        'yarn workspace web deploy',
        'pnpm release',
      ],
      'write.destructive': ['pnpm prisma migrate reset'],
      'machine.admin': ['yarn global add serve'],
    },
  },
  {
    names: 'bun',
    ...PACKAGE_MANAGER,
    ...RUNS_EITHER,
    takes: `${PACKAGE_MANAGER.takes} -e|--eval|-p|--print`,
    judge: bun,
    subcommands: {
      ...PACKAGE_COMMANDS,
      run: { ...RUNS_EITHER, judge: bun },
      build: { does: EVERYDAY, options: { '--outdir --outfile': 'write' } },
      exec: { does: EVERYDAY, wraps: { shell: true } },
      repl: INLINE_CODE,
    },
    examples: {
      everyday: ['bun test', 'bun run build', 'bun index.ts', 'bun install'],
      unusual: ['bun -e "1"', 'bun run /tmp/x.ts', 'cat x | bun run -'],
    },
  },
  {
    names: 'corepack',
    subcommands: { 'enable disable install prepare use up': INSTALLS_OUTSIDE },
    does: EVERYDAY,
    wraps: {},
    examples: { 'machine.admin': ['corepack enable'], 'publish.external': ['corepack pnpm publish'] },
  },
  {
    names: 'deno',
    subcommands: {
      'test check lint fmt bench doc info coverage compile': EVERYDAY,
      task: { ...RUNS_EITHER, when: { '--eval': INLINE_CODE } },
      'run serve': {
        optionsFirst: true,
        operands: ['run', 'mention'],
        judge(use) {
          const script = use.operands[0]?.text ?? '-';
          if (script === '-') return INLINE_CODE;
          return script.includes(':') ? RUNS_PACKAGE : runsScript(use);
        },
      },
      'eval repl': INLINE_CODE,
      'install add': { when: GLOBALLY, judge: installs },
      'publish deploy': PUBLISHES_PACKAGE,
      upgrade: INSTALLS_OUTSIDE,
    },
    examples: {
      everyday: ['deno test -A', 'deno task build', 'deno run main.ts'],
      'read.external': ['deno run https://example.com/x.ts'],
    },
  },
];
