import license from 'rollup-plugin-license';
import { defineConfig, type UserConfig } from 'tsdown';

/**
 * Node spends most of a start on finding and linking these libraries' many small files, so they are bundled
 * with the workspace's own code. A library that reads its own files as it runs cannot be listed here, and one
 * that is loaded only on first use need not be.
 */
const BUNDLED = [
  // Not @apollo/subgraph, which brings code under the Elastic License.
  '@apollo/server',
  '@as-integrations',
  '@better-auth',
  '@fastify',
  '@graphql-tools',
  '@mikro-orm',
  '@modelcontextprotocol',
  '@secretlint',
  'better-auth',
  'bullmq',
  'canonicalize',
  'commander',
  'dataloader',
  'fastify',
  'graphql-scalars',
  'graphql-ws',
  'ipaddr.js',
  'jsonc-parser',
  'lossless-json',
  'lru-cache',
  'oauth4webapi',
  'pino',
  'prom-client',
  'rate-limiter-flexible',
  'reflect-metadata',
  'smol-toml',
  'standardwebhooks',
  'type-graphql',
  'unbash',
  'undici',
  'uuid',
  'ws',
  'yaml',
  'zod',
];

/** Objects pass between Handrail and its libraries, so all must use one copy of these. */
const SHARED = ['graphql', 'ioredis', 'pg'];

/** The main entry of the first brings all that Handrail does not use, and a bundler cannot follow the second's. */
const ES_MODULE_ENTRIES = {
  bullmq: 'bullmq/dist/esm/index.js',
  'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
};

/** Libraries name these for features that Handrail does not use, and they are not installed. */
const UNUSED = [
  '@valkey/valkey-glide',
  'better-sqlite3',
  'bufferutil',
  'class-validator',
  'libsql',
  'mariadb',
  'mysql',
  'mysql2',
  'oracledb',
  'pg-query-stream',
  'sqlite3',
  'tedious',
  'utf-8-validate',
];

const anyOf = (names: string[]) => new RegExp(`^(${names.join('|')})(/|$)`);

/** A bundled library's licence must travel with its code. */
const noticesFor = (entry: string) =>
  license({ thirdParty: { multipleVersions: true, output: `dist/${entry}.licences.txt` } });

const forNode = {
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: false,
  report: false,
} satisfies UserConfig;

const command: UserConfig = {
  ...forNode,
  entry: {
    handrail: 'cli/src/main.ts',
    // The files that threads run. Each is found by its name, beside the code that starts it.
    'payload.thread': 'subgraph/src/platform/threads/payload.thread.ts',
    'review.thread': 'subgraph/src/tools/kinds/openapi/review.thread.ts',
    'settings-file.thread': 'subgraph/src/controls/settings-file/settings-file.thread.ts',
  },
  shims: true,
  alias: ES_MODULE_ENTRIES,
  deps: {
    // A bundled library brings its own dependencies, whose versions may differ from Handrail's.
    alwaysBundle: (id, importer) => anyOf(BUNDLED).test(id) || importer?.includes('/node_modules/'),
    neverBundle: [anyOf(SHARED), anyOf(UNUSED)],
    onlyBundle: false,
  },
  outputOptions: {
    // TypeGraphQL and MikroORM name types, tables and migrations after their classes.
    keepNames: true,
    comments: { legal: true, jsdoc: false },
    // A dependency of MikroORM's migrator passes `require` as a value, which the bundler leaves as it is.
    intro: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
  },
  plugins: [noticesFor('handrail')],
  copy: [{ from: 'admin-ui/dist', to: 'dist', rename: 'ui' }],
};

/** A coding agent starts this before every call, so it is one small file that needs no other. */
const hook: UserConfig = {
  ...forNode,
  entry: { hook: 'cli/src/hook/main.ts' },
  plugins: [noticesFor('hook')],
  deps: { alwaysBundle: () => true, onlyBundle: ['jsonc-parser', 'smol-toml'] },
  // The other entry of jsonc-parser loads its parts in a way that a bundler cannot follow.
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
  // With no import or export, it also runs as CommonJS, which spares Node the start of its module loader.
  format: 'iife',
  minify: true,
  outputOptions: {
    entryFileNames: 'hook.js',
    globals: (id) => `process.getBuiltinModule('${id}')`,
    strict: true,
    codeSplitting: false,
    comments: { legal: true, jsdoc: false },
  },
};

export default defineConfig([command, hook]);
