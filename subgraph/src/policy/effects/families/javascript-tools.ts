import { EVERYDAY, publishes, unusual, type Program } from '../program.ts';
import {
  CHANGES_DATABASE,
  CHANGES_HOOKS,
  CHANGES_PACKAGES,
  DELETES_DATA,
  fixesWith,
  INSTALLS_OUTSIDE,
  projectTools,
  PUBLISHES_PACKAGE,
  runsScript,
  runsTasks,
} from './common.ts';

const OUTPUT = {
  '-o|--output|--outfile --outDir --outdir --out-dir --outFile --outputFile': 'write',
} as const;

export const JAVASCRIPT_TOOLS: readonly Program[] = [
  projectTools(
    `tsc tsgo vue-tsc svelte-check tsup tsdown esbuild rollup rolldown webpack rspack parcel swc babel postcss
    tailwindcss sass typedoc knip depcheck madge publint attw size-limit graphql-codegen openapi-typescript tsd`,
    {
      everyday: ['tsc --noEmit -p .', 'esbuild a.ts --outdir=dist'],
      'machine.admin': ['tsc --outDir /opt/x'],
    },
    { options: OUTPUT },
  ),
  projectTools(
    'vitest jest mocha ava tap uvu jasmine karma',
    {
      everyday: ['vitest run src/deploy.test.ts -t "/api/push"', 'jest --coverage'],
      unusual: ['jest /srv/x'],
    },
    { options: { ...OUTPUT, '-t|--testNamePattern -g|--grep': 'text', '--config': 'run' } },
  ),
  projectTools(
    'eslint oxlint oxfmt prettier stylelint biome dprint standard xo markdownlint markdownlint-cli2 cspell commitlint',
    {
      everyday: ['eslint . --fix', 'prettier --write "src/**/*.ts"', 'biome check --write .'],
      'access.grant': ['prettier --write .github/workflows/ci.yml'],
    },
    { ...fixesWith('--fix', '--write', '-w'), options: { '-c|--config': 'run' } },
  ),
  projectTools(
    'vite next nuxt nuxi astro remix svelte-kit react-scripts vue-cli-service ng nest gatsby storybook docusaurus vitepress expo',
    { everyday: ['vite build', 'next dev -p 3001', 'ng test'], 'publish.external': ['ng deploy'] },
    {
      options: OUTPUT,
      when: { '--host': unusual('opens a port to the network') },
      subcommands: {
        'deploy publish': publishes('deploys'),
        'add install update upgrade eject': CHANGES_PACKAGES,
      },
      operands: 'mention',
    },
  ),
  {
    names: 'playwright cypress',
    subcommands: {
      'test run show-report verify': { does: EVERYDAY, options: { '-g|--grep': 'text' } },
      'install install-deps': INSTALLS_OUTSIDE,
    },
    examples: { everyday: ['playwright test --project=chromium'], 'machine.admin': ['playwright install'] },
  },
  {
    names: 'turbo nx lerna run-s run-p npm-run-all gulp grunt',
    options: { '-F|--filter --scope -p|--projects --concurrency': 'text', '--cwd': 'folder' },
    takes: '-t|--target|--targets',
    subcommands: {
      exec: { does: EVERYDAY, wraps: { shell: true } },
      'login link version add': CHANGES_PACKAGES,
    },
    judge: (use) => runsTasks(use, [...use.operands, ...use.values('-t')]),
    examples: {
      everyday: ['turbo run build test --filter=web', 'nx affected -t lint'],
      'publish.external': ['lerna publish', 'nx run web:deploy', 'nx run-many -t deploy'],
    },
  },
  {
    names: 'cross-env c8 nyc',
    does: EVERYDAY,
    takes: '-r|--reporter',
    subcommands: { 'report check-coverage': EVERYDAY },
    wraps: {},
    examples: { everyday: ['cross-env CI=1 jest'], 'publish.external': ['c8 git push'] },
  },
  {
    names: 'concurrently',
    does: EVERYDAY,
    takes: '-n|--names -c',
    operands: 'shell',
    examples: { 'publish.external': ['concurrently "tsc -w" "git push"'] },
  },
  {
    names: 'nodemon',
    options: { '-x|--exec': 'shell', '-w|--watch -e|--ext': 'list' },
    operands: ['run', 'mention'],
    judge: (use) => runsScript(use),
    examples: { everyday: ['nodemon src/index.js'], 'publish.external': ['nodemon -x "git push"'] },
  },
  {
    names: 'prisma',
    takes: '--schema --name',
    when: { '--force-reset --accept-data-loss': DELETES_DATA },
    subcommands: {
      'generate format validate version': EVERYDAY,
      migrate: {
        subcommands: {
          'status diff': EVERYDAY,
          reset: DELETES_DATA,
          deploy: publishes('applies migrations to a deployed database'),
          'dev resolve': CHANGES_DATABASE,
        },
      },
      db: CHANGES_DATABASE,
    },
    examples: {
      everyday: ['prisma generate'],
      unusual: ['prisma migrate dev --name add'],
      'write.destructive': ['npx prisma migrate reset --force', 'prisma db push --accept-data-loss'],
    },
  },
  {
    names: 'drizzle-kit knex sequelize sequelize-cli typeorm mikro-orm',
    takes: '-d --env --config',
    subcommands: {
      'generate check *:generate *:make *:list *:status *:show migration:create': EVERYDAY,
      'drop *:drop *:fresh *:rollback *:down *:revert *:undo*': DELETES_DATA,
      '*': CHANGES_DATABASE,
    },
    examples: { everyday: ['drizzle-kit generate'], 'write.destructive': ['typeorm schema:drop'] },
  },
  {
    names: 'changeset vsce ovsx jsr',
    subcommands: { 'status add package ls': EVERYDAY, 'publish unpublish': PUBLISHES_PACKAGE },
    examples: { everyday: ['changeset status'], 'publish.external': ['changeset publish'] },
  },
  {
    names: 'semantic-release release-it np gh-pages goreleaser',
    does: publishes('makes a release'),
    examples: { 'publish.external': ['npx semantic-release'] },
  },
  { names: 'husky', does: CHANGES_HOOKS, examples: { 'access.grant': ['npx husky init'] } },
];
