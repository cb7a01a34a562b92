import { defineConfig } from 'vitest/config';
import suite from '../../vitest.config.ts';

export default defineConfig({
  ...suite,
  test: {
    include: ['testing/real-apis/*.check.ts'],
    globalSetup: suite.test?.globalSetup,
    env: suite.test?.env,
    reporters: ['verbose'],
    testTimeout: 900_000,
    hookTimeout: 120_000,
  },
});
