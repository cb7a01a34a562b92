interface Waiter<In, Out> {
  input: In;
  resolve(output: Out): void;
  reject(error: unknown): void;
}

/** Resolves when every promise that can go on without I/O or a timer has done so. */
const afterMicrotasks = () => new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));

/**
 * Runs one batch at a time for each key. Items that come together, as from one list, share the first batch. Those
 * that arrive during a batch form the next, so more load makes batches larger.
 */
export class Combiner<In, Out> {
  readonly #queues = new Map<string, Waiter<In, Out>[]>();

  constructor(
    private readonly run: (key: string, inputs: In[]) => Promise<Out[]>,
    private readonly maxBatch = 500,
  ) {}

  submit(key: string, input: In): Promise<Out> {
    return new Promise((resolve, reject) => {
      const waiter = { input, resolve, reject };
      const queue = this.#queues.get(key);
      if (queue) queue.push(waiter);
      else void this.#drain(key, [waiter]);
    });
  }

  async #drain(key: string, queue: Waiter<In, Out>[]): Promise<void> {
    this.#queues.set(key, queue);
    await afterMicrotasks();
    while (queue.length > 0) {
      const batch = queue.splice(0, this.maxBatch);
      try {
        const outputs = await this.run(
          key,
          batch.map((waiter) => waiter.input),
        );
        outputs.forEach((output, index) => batch[index]?.resolve(output));
      } catch (error) {
        for (const waiter of batch) waiter.reject(error);
      }
    }
    this.#queues.delete(key);
  }
}
