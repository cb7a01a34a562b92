import { build } from './setup/build.mjs';
import { install } from './setup/install.mjs';
import { run } from './setup/run.mjs';

install();
build();
run('node_modules/.bin/vitest', [
  'run',
  '--config=e2e/screenshots/vitest.config.ts',
  ...process.argv.slice(2),
]);
