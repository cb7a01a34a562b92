import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a command in the repository and exits if it fails. A quiet one shows its output only then. */
export function run(command, args, { directory = '.', env = {}, quiet = false } = {}) {
  const result = spawnSync(command, args, {
    cwd: join(root, directory),
    env: { ...process.env, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
    maxBuffer: Infinity,
  });
  if (result.status === 0) return;
  if (result.signal === 'SIGINT') process.exit(130);
  for (const output of [result.stdout, result.stderr]) if (output) process.stderr.write(output);
  console.error(`Failed: ${[command, ...args].join(' ')}${result.error ? ` (${result.error.message})` : ''}`);
  process.exit(1);
}

/** Runs a package.json script through npm, since pnpm need not be installed. */
export const runScript = (name, options) => run('npm', ['run', '--silent', name], options);

/** Runs package.json scripts one after another, in the background. Resolves to a report on each that failed. */
export async function failuresOf(names) {
  const failures = [];
  for (const name of names) {
    try {
      await promisify(execFile)('npm', ['run', '--silent', name], { cwd: root, maxBuffer: Infinity });
      console.log(`Passed: ${name}`);
    } catch ({ stdout, stderr }) {
      console.error(`Failed: ${name}. Its output follows the tests.`);
      failures.push(`${stdout}${stderr}Failed: ${name}`);
    }
  }
  return failures;
}
