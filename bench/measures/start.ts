import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort, startPostgres } from '@handrail/testing/programs';
import { median, pairedRounds, spread, timeEach, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const HANDRAIL = fileURLToPath(new URL('../../dist/handrail.js', import.meta.url));
const GOAL_SECONDS = 2;

async function isReady(port: number): Promise<boolean> {
  const response = await fetch(`http://127.0.0.1:${port}/readyz`).catch(() => null);
  return response !== null && ((await response.json()) as { status: string }).status === 'ok';
}

async function secondsToReady(env: object): Promise<number> {
  const port = await freePort();
  const startedAt = performance.now();
  const child = spawn(process.execPath, [HANDRAIL, 'start'], {
    env: { PATH: process.env.PATH, HOME: process.env.HOME, PORT: `${port}`, ...env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const closed = once(child, 'close');
  try {
    while (!(await isReady(port))) {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error('Handrail did not start.');
      await sleep(10);
    }
    return (performance.now() - startedAt) / 1000;
  } finally {
    child.kill();
    await closed;
  }
}

async function secondsOfBareNode(): Promise<number> {
  const [milliseconds] = await timeEach(1, () =>
    once(spawn(process.execPath, ['-e', ''], { env: {}, stdio: 'ignore' }), 'close'),
  );
  return milliseconds! / 1000;
}

/** From spawning the built command until /readyz says ok. The round that warms up makes and migrates the data. */
export async function start(stage: Stage, { rounds }: Options): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), 'handrail-bench-'));
  stage.defer(() => rm(folder, { recursive: true }));
  const postgres = await startPostgres({ fsync: 'on', synchronous_commit: 'on', full_page_writes: 'on' });
  stage.defer(() => postgres.remove());
  const key = { HANDRAIL_ENCRYPTION_KEY: randomBytes(32).toString('base64') };

  const { bare, withOwn, withRunning } = await pairedRounds(rounds, {
    bare: secondsOfBareNode,
    withOwn: () => secondsToReady({ ...key, HANDRAIL_DATA_DIR: folder }),
    withRunning: () => secondsToReady({ ...key, DATABASE_URL: postgres.url }),
  });
  const row = (measure: string, seconds: number[]): Row => ({
    measure,
    handrail: spread(seconds, ' s'),
    beside: `\`node -e ""\` ${spread(bare, ' s')}`,
    goal: `at most ${GOAL_SECONDS} s`,
    met: median(seconds) <= GOAL_SECONDS,
  });
  return [
    row('Start to ready, already built, with the private PostgreSQL', withOwn),
    row('Start to ready, already built, on a database that is running', withRunning),
  ];
}
