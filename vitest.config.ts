import { createRequire } from 'node:module';
import { defaultExclude, defineConfig } from 'vitest/config';
import { recordTimes, SlowestFirst } from './testing/src/file-times.ts';

export default defineConfig({
  // Libraries load graphql's CommonJS build, and graphql rejects types made by a second copy of itself.
  resolve: { alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') }] },
  // tsconfig.json leaves tests out, so its decorator settings are repeated for them.
  oxc: {
    decorator: { legacy: true },
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  },
  test: {
    include: ['**/*.test.ts'],
    exclude: [...defaultExclude, '**/dist/**', '.handrail/**', 'scripts/stores/**'],
    globalSetup: 'testing/src/global-setup.ts',
    env: { APOLLO_TELEMETRY_DISABLED: 'true' },
    // One more than two cores can run, since tests often wait for a server or a timer.
    maxWorkers: 3,
    execArgv: ['--max-semi-space-size=64'],
    reporters: ['default', recordTimes],
    sequence: { sequencer: SlowestFirst },
    // Loading the server takes seconds, and no test changes a module, so the files of one worker share them.
    isolate: false,
    experimental: { fsModuleCache: true },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
