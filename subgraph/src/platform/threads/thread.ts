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
  constructor(name: string, beside: string) {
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
        // This rejects if the thread fails, as when it runs out of memory. The next task then starts another.
        const [reply] = (await once(worker, 'message')) as [Reply];
        if ('error' in reply) throw reply.error;
        return reply.result as never;
      } finally {
        worker.unref();
        this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
      }
    });
  }

  #start(): Worker {
    const { href } = this.#file;
    const worker = href.endsWith('.ts')
      ? new Worker(FROM_SOURCE, { eval: true, workerData: href, execArgv: [] })
      : new Worker(this.#file);
    return worker.on('error', () => {
      if (this.#worker === worker) this.#stop();
    });
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = null;
  }
}
