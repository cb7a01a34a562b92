// Installs what would be published, in empty folders outside the checkout, and uses it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { freePort } from '../../cli/src/ports.ts';
import manifest from '../../package.json' with { type: 'json' };
import sdkManifest from '../../sdk/package.json' with { type: 'json' };
import { OWNER, runMainJob } from './main-job.ts';
import { PEERS_USER, preparePeersUser } from './sdk-peers.ts';

const repository = resolve(import.meta.dirname, '../..');
const PNPM = /pnpm@[\d.]+/.exec(readFileSync(join(repository, 'scripts/setup/install.mjs'), 'utf8'))![0];

// Neither Handrail's settings nor those that `npm run` adds, which point back at the checkout.
const INHERITED = /^(HANDRAIL_|DATABASE_URL$|REDIS_URL$|HOST$|NODE_PATH$|npm_(?!config_(registry|cache)$))/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, stdio: ['ignore', 'inherit', 'inherit'] });

function install(folder: string, ...packages: string[]): void {
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', ...packages);
}

const tarballIn = (folder: string) =>
  join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
  );

async function startAndUse(
  cwd: string,
  use = runMainJob,
  [command, ...args]: [string, ...string[]] = ['npx', '--no', 'handrail'],
): Promise<void> {
  const settings = {
    PORT: String(await freePort()),
    HANDRAIL_OWNER_EMAIL: OWNER.email,
    HANDRAIL_OWNER_PASSWORD: OWNER.password,
  };
  const handrail = spawn(command, [...args, 'start'], {
    cwd,
    env: { ...env, ...settings },
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(handrail, 'close');
  let url: string | undefined;
  for await (const line of createInterface(handrail.stdout))
    if ((url = /running at (\S+)/.exec(line)?.[1])) break;
  if (!url) throw new Error('`handrail start` ended before it was running.');
  handrail.stdout.resume();
  try {
    await use(url);
  } finally {
    process.kill(-handrail.pid!, 'SIGTERM');
    await closed;
  }
}

const SDK_USER = `import { Handrail, NotPerformedError } from '@handrail/sdk';

export function publisher(handrail: Handrail): Promise<number> {
  const publish = handrail.guard({ name: 'publish', execute: ({ title }: { title: string }) => title.length });
  // @ts-expect-error Types that had decayed to any would let this pass.
  void publish({ title: 1 });
  return publish({ title: 'Spring sale' });
}
export const errorName: string = NotPerformedError.name;
`;

const CHECKS: Record<string, (folder: string) => Promise<void> | void> = {
  tarball(folder) {
    run(repository, 'npm', 'pack', '--loglevel=error', '--pack-destination', folder);
    install(folder, tarballIn(folder));
    return startAndUse(folder);
  },
  /** Of the last commit, not the working tree. */
  git(folder) {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: repository, encoding: 'utf8' }).trim();
    install(folder, `git+${pathToFileURL(repository).href}#${commit}`);
    return startAndUse(folder);
  },
  /** Alone, and then beside the newest release of every library that it has an adapter for. */
  sdk(folder) {
    run(join(repository, 'sdk'), 'npx', '--yes', PNPM, 'pack', '--pack-destination', folder);
    const { typescript, '@types/node': nodeTypes } = manifest.devDependencies;
    const packages = [tarballIn(folder), `typescript@${typescript}`, `@types/node@${nodeTypes}`];
    const compile = (...args: string[]) =>
      run(folder, 'npx', '--no', '--', 'tsc', '--strict', '--module', 'nodenext', '--types', 'node', ...args);
    install(folder, ...packages);
    writeFileSync(join(folder, 'use.ts'), SDK_USER);
    compile('use.ts');
    run(folder, 'node', 'use.js');

    const peers = [...Object.keys(sdkManifest.peerDependencies), 'ioredis', 'zod'];
    install(folder, ...packages, ...peers.map((name) => `${name}@latest`));
    writeFileSync(join(folder, 'peers.ts'), PEERS_USER);
    compile('--skipLibCheck', 'peers.ts');
    const use = async (url: string) => void run(folder, 'node', 'peers.js', await preparePeersUser(url));
    return startAndUse(folder, use, ['node', join(repository, manifest.bin.handrail)]);
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(CHECKS)) {
  const check = CHECKS[name];
  if (!check) throw new Error(`There is no check "${name}". Choose from: ${Object.keys(CHECKS).join(', ')}.`);
  const folder = mkdtempSync(join(tmpdir(), `handrail-${name}-`));
  console.log(`Checking ${name} in ${folder}, which is kept if it fails`);
  await check(folder);
  rmSync(folder, { recursive: true });
  console.log(`Passed: ${name}`);
}
