import { defineConfig } from 'vitest/config';
import suite from '../../vitest.config.ts';

export default defineConfig({
  ...suite,
  test: { include: ['e2e/screenshots/*.walk.ts'], reporters: ['verbose'], testTimeout: 600_000 },
});
