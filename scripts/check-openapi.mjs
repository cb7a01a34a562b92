import { install } from './setup/install.mjs';
import { run } from './setup/run.mjs';

install();
run('node_modules/.bin/vitest', [
  'run',
  '--config=testing/real-apis/vitest.config.ts',
  ...process.argv.slice(2),
]);
