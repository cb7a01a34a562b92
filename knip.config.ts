import type { KnipConfig } from 'knip';

const tests = ['src/**/*.test.ts'];

export default {
  ignoreExportsUsedInFile: true,
  ignoreBinaries: ['promtool', 'unshare'],
  // The root's dependencies serve the bundle. Each is checked in the package that imports it.
  ignoreIssues: { 'package.json': ['dependencies'] },
  workspaces: {
    '.': {
      entry: [
        'scripts/*.{ts,mjs}',
        'scripts/package/main.ts',
        'scripts/agents/{main,check}.ts',
        'scripts/stores/{vitest.config,setup,*.test}.ts',
      ],
      project: ['scripts/**'],
    },
    // Codegen reads the hook's operations, and only the generated documents import the ignored package.
    cli: {
      entry: [...tests, 'src/hook/operations.ts'],
      ignoreDependencies: ['@graphql-typed-document-node/core'],
    },
    // Only the generated documents import it.
    sdk: { entry: tests, ignoreDependencies: ['@graphql-typed-document-node/core'] },
    // The tests start these servers as commands.
    subgraph: {
      entry: [...tests, 'src/**/*.thread.ts'],
      ignoreDependencies: [/@modelcontextprotocol\/server-/],
    },
    // The page registers the service worker by its address.
    'admin-ui': { entry: ['public/service-worker.js'] },
    testing: { entry: ['{conformance,real-apis}/{vitest.config,*.check}.ts'] },
    // The tests read axe's script as a file, to run it in the page.
    e2e: { entry: ['**/*.test.ts', 'screenshots/*.ts'], ignoreDependencies: ['axe-core'] },
    examples: { entry: ['*/main.ts', '**/*.test.ts'] },
    faults: { entry: ['main.ts', '*.test.ts'] },
    bench: {
      entry: ['*.ts', 'support/{bare-apollo,echo-mcp,unruly-mcp}.ts', 'measures/{floods,pure}-process.ts'],
      ignoreDependencies: [/cedar-wasm|agent-governance-sdk|casbin/],
    },
  },
} satisfies KnipConfig;
