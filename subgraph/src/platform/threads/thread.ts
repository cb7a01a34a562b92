import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { FairTurns, type Whose } from '../turns.ts';
import type { Reply, Tasks } from './serve-tasks.ts';

/** An idle thread ends after this long, and gives its memory back. */
const IDLE_MS = 30_000;

/** Node 20 cannot load TypeScript, and a thread does not inherit the loader of a process that runs from source. */
const FROM_SOURCE = `
  import('tsx/esm/api').then(({ register }) => {
    register();
    return import(require('node:worker_threads').workerData);
  });`;

/** The most that one task may take, for work whose cost depends on what a caller sends. */
interface Limits {
  seconds: number;
  heapMib: number;
}

/** A task was ended at one of its thread's limits. */
export class PastLimitError extends Error {
  constructor(readonly limit: string) {
    super(`A task went past the limit of ${limit}.`);
  }
}

/**
 * Runs long work off the event loop, one task at a time, in a thread that starts when it is first needed. Arguments
 * and results are copied, so pass text or bytes rather than large objects.
 */
export class Thread<Offered extends Tasks> {
  readonly #turns = new FairTurns({ agent: 1, workspace: 1, process: 1 });
  readonly #file: URL;
  #worker: Worker | null = null;
  #idle: NodeJS.Timeout | undefined;

  /**
   * `name` is a file that calls `serveTasks`, in the folder of the module whose `import.meta.url` is `beside`.
   * tsdown.config.ts must list it as an entry of the same name.
   */
  constructor(
    name: string,
    beside: string,
    private readonly limits?: Limits,
  ) {
    this.#file = new URL(`./${name}${extname(beside)}`, beside);
  }

  run<Name extends keyof Offered & string>(
    whose: Whose,
    task: Name,
    ...args: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    return this.#turns.take<Awaited<ReturnType<Offered[Name]>>>(whose, async () => {
      clearTimeout(this.#idle);
      const worker = (this.#worker ??= this.#start());
      try {
        worker.postMessage({ task, args }, []);
        const reply = await this.#replyOf(worker);
        if ('error' in reply) throw reply.error;
        return reply.result as never;
      } finally {
        worker.unref();
        this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
      }
    });
  }

  /** Resolves when a task that was queued now would begin. */
  caughtUp(whose: Whose): Promise<void> {
    return this.#turns.take(whose, async () => {});
  }

  /** Rejects if the thread fails or passes a limit. The next task then starts another. */
  async #replyOf(worker: Worker): Promise<Reply> {
    const { limits } = this;
    const signal = limits && AbortSignal.timeout(limits.seconds * 1000);
    try {
      return ((await once(worker, 'message', { signal })) as [Reply])[0];
    } catch (error) {
      this.#stop();
      if (limits && signal?.aborted) throw new PastLimitError(`${limits.seconds} s`);
      if (limits && (error as { code?: string }).code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new PastLimitError(`${limits.heapMib} MiB of memory`);
      throw error;
    }
  }

  #start(): Worker {
    const { href } = this.#file;
    const resourceLimits = this.limits && { maxOldGenerationSizeMb: this.limits.heapMib };
    const worker = href.endsWith('.ts')
      ? new Worker(FROM_SOURCE, { eval: true, workerData: href, execArgv: [], resourceLimits })
      : new Worker(this.#file, { resourceLimits });
    return worker.on('error', () => {
      if (this.#worker === worker) this.#stop();
    });
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = null;
  }
}
