import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { build, generateTypes } from './setup/build.mjs';
import { install } from './setup/install.mjs';
import { failuresOf, root } from './setup/run.mjs';

const CHECKS = ['typecheck', 'lint', 'dependencies:check', 'knip', 'format:check'];
const vitestArguments = process.argv.slice(2);
// `npm test -- ladder` runs the matching tests and nothing else.
const checks = vitestArguments.length === 0 ? CHECKS : [];

install();
build();
if (checks.length > 0) generateTypes();

const vitest = spawn('node_modules/.bin/vitest', ['run', ...vitestArguments], {
  cwd: root,
  stdio: ['ignore', 'inherit', 'inherit'],
});
const [[code], failures] = await Promise.all([once(vitest, 'exit'), failuresOf(checks)]);
if (code !== 0) failures.push('Failed: the tests');
for (const failure of failures) console.error(failure);
if (failures.length > 0) process.exitCode = 1;
