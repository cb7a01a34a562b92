import { setTimeout as delay } from 'node:timers/promises';
import { StartupError } from '@handrail/subgraph/errors';
import { LaunchError } from '../launch-error.ts';

const PATIENCE_SECONDS = 30;

/** Everything that has been started, to be stopped in the opposite order. */
export class Lifetime {
  private readonly started: { name: string; stop: () => unknown; seconds: number }[] = [];
  private readonly ending = new AbortController();
  readonly signal = this.ending.signal;
  failed = false;

  /** Throws if a stop was asked for meanwhile, so that start-up goes no further. */
  add(name: string, stop: () => unknown, seconds = PATIENCE_SECONDS): void {
    this.started.unshift({ name, stop, seconds });
    this.signal.throwIfAborted();
  }

  end(): void {
    this.ending.abort();
  }

  fail(error: unknown): void {
    if (this.signal.aborted) return;
    console.error(error instanceof LaunchError || error instanceof StartupError ? error.message : error);
    this.failed = true;
    this.end();
  }

  async stopAll(): Promise<void> {
    for (const { name, stop, seconds } of this.started) {
      try {
        await Promise.race([stop(), giveUp(seconds)]);
      } catch (error) {
        console.error(`Could not stop ${name} cleanly: ${(error as Error).message}`);
        this.failed = true;
      }
    }
  }
}

async function giveUp(seconds: number): Promise<never> {
  await delay(seconds * 1000);
  throw new Error(`still busy after ${seconds} s.`);
}

export async function runUntilStopped(start: (lifetime: Lifetime) => Promise<void>): Promise<never> {
  const lifetime = new Lifetime();
  const ended = new Promise((resolve) => lifetime.signal.addEventListener('abort', resolve));
  // A repeat does not cut the drain short: under npm, one Ctrl-C arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => lifetime.end());

  const starting = start(lifetime).catch((error) => lifetime.fail(error));
  await ended;
  if (!lifetime.failed) console.log('Stopping…');
  await Promise.race([starting, delay(PATIENCE_SECONDS * 1000)]);
  await lifetime.stopAll();
  process.exit(lifetime.failed ? 1 : 0);
}
