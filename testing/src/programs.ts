import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivatePostgres } from '@handrail/cli/postgres';
import { condaPrefix, isListening, requireProgram, supervise, which } from '@handrail/cli/programs';
import { freePort } from './ports.ts';

export { freePort };

const THROWAWAY = { fsync: 'off', synchronous_commit: 'off', full_page_writes: 'off', max_connections: 300 };

/** A throwaway PostgreSQL. `start` brings it back on the same port with the same data. */
export async function startPostgres(settings: Record<string, string> = {}) {
  const directory = await mkdtemp(join(tmpdir(), 'handrail-postgres-'));
  const options = { directory, port: await freePort(), settings: { ...THROWAWAY, ...settings } };
  let server = await startPrivatePostgres(options);
  let frozen: number[] = [];

  function thaw() {
    for (const pid of frozen.splice(0)) signal(pid, 'SIGCONT');
  }
  async function stop() {
    thaw();
    await server.stop();
  }
  return {
    url: server.url,
    stop,
    thaw,
    async start() {
      server = await startPrivatePostgres(options);
    },
    /** Connections stay open and nothing answers, as when a network drops packets. */
    freeze() {
      // The postmaster goes first, so that it forks nothing after its children are listed.
      signal(server.pid, 'SIGSTOP');
      frozen = [...childrenOf(server.pid), server.pid];
      for (const pid of frozen) signal(pid, 'SIGSTOP');
    },
    async remove() {
      await stop();
      await rm(directory, { recursive: true, force: true });
    },
  };
}

/** A throwaway Redis. It saves nothing, so `start` brings it back empty on the same port. */
export async function startRedis() {
  const port = await freePort();
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--maxmemory-policy', 'noeviction'];
  async function launch() {
    const redis = await supervise(redisPath(), args, { stdio: 'ignore', cwd: tmpdir() });
    const ready = await redis.waitUntil(() => isListening({ host: '127.0.0.1', port }));
    if (!ready) throw new Error(`Redis did not start on port ${port}.`);
    return redis;
  }
  let server = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    stop: () => server.stop(),
    remove: () => server.stop(),
    async start() {
      server = await launch();
    },
  };
}

export function redisPath(): string {
  return requireProgram({
    title: 'Redis',
    find: () => which('redis-server', [join(condaPrefix('redis'), 'bin')]),
    conda: { name: 'redis', spec: 'redis-server' },
    debian: 'redis-server',
    homebrew: 'redis',
    otherwise: 'Install it so that redis-server is on the PATH.',
  });
}

export function pythonPath(): string {
  return requireProgram({
    title: 'Python',
    find: () => which('python3', [join(condaPrefix('python'), 'bin')]),
    conda: { name: 'python', spec: 'python' },
    debian: 'python3',
    homebrew: 'python',
    otherwise: 'Install it so that python3 is on the PATH.',
  });
}

export function chromiumPath(): string {
  return requireProgram({
    title: 'Chromium',
    find: () =>
      process.env.CHROMIUM_PATH ||
      // It draws no browser window, which makes the tests a third quicker.
      which('chromium-headless-shell') ||
      which('chromium') ||
      which('chromium-browser') ||
      which('google-chrome') ||
      which('Google Chrome', ['/Applications/Google Chrome.app/Contents/MacOS']),
    debian: 'chromium-headless-shell',
    homebrew: '--cask google-chrome',
    otherwise: 'Install Chromium or Chrome, and set CHROMIUM_PATH if it is not on the PATH.',
  });
}

function childrenOf(parent: number): number[] {
  const listed = execFileSync('pgrep', ['-P', `${parent}`], { encoding: 'utf8' });
  return listed.trim().split('\n').map(Number);
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    // A backend can exit between being listed and being signalled.
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
