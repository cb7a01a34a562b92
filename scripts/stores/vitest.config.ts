import { defineConfig } from 'vitest/config';
import suite from '../../vitest.config.ts';

export default defineConfig({
  ...suite,
  test: {
    include: ['scripts/stores/*.test.ts'],
    globalSetup: 'scripts/stores/setup.ts',
    env: suite.test?.env,
    maxWorkers: 2,
    reporters: ['verbose'],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 90_000 } },
  },
});
