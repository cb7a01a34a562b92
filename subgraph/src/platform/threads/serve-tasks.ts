import { parentPort } from 'node:worker_threads';

export type Tasks = Record<string, (...args: never[]) => unknown>;

/** An error crosses with its message and stack, and without its class. */
export type Reply = { result: unknown } | { error: unknown };

/** Called once by the file that a `Thread` runs. */
export function serveTasks(tasks: Tasks): void {
  const port = parentPort!;
  async function answer({ task, args }: { task: string; args: never[] }): Promise<void> {
    try {
      port.postMessage({ result: await tasks[task]!(...args) } satisfies Reply, []);
    } catch (error) {
      port.postMessage({ error } satisfies Reply, []);
    }
  }
  port.on('message', (message: Parameters<typeof answer>[0]) => void answer(message));
}
