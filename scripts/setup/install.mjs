import { run } from './run.mjs';
import { whenChanged } from './when-changed.mjs';

export const PNPM = 'pnpm@12.30.1';

export function install() {
  requireSupportedMachine();
  whenChanged(['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'], ['node_modules/.installed'], () => {
    console.log('Installing dependencies…');
    run('npx', ['--yes', PNPM, 'install', '--frozen-lockfile'], {
      // CI: never ask a question. NODE_ENV: the build needs the development dependencies.
      env: { CI: 'true', NODE_ENV: 'development' },
      quiet: true,
    });
  });
}

function requireSupportedMachine() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Handrail needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (process.platform === 'win32') {
    console.error('Handrail runs on Linux and macOS. On Windows, use WSL.');
    process.exit(1);
  }
}
