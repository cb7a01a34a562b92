import { randomUUID } from 'node:crypto';
import type { JobsOptions } from 'bullmq';
import type { Config } from './config.ts';
import type { PooledSessions } from './database/pooled-sessions.ts';
import { PROOF_DEADLINE_MS } from './database/prove-sessions.ts';
import { withDeadline } from './deadline.ts';
import { StartupError } from './errors.ts';
import type { Log } from './log.ts';
import { openQueueBackend, type AnyQueue, type AnyWorker, type QueueBackend } from './queue-backends.ts';

export const QUEUES = {
  executor: 'handrail-held-action-executor',
  promoter: 'handrail-resume-promoter',
  sweeper: 'handrail-staleness-sweeper',
  definitions: 'handrail-definition-watcher',
  recovery: 'handrail-recovery',
  prune: 'handrail-prune',
  verifier: 'handrail-record-verifier',
  notifier: 'handrail-notifier',
  reencrypt: 'handrail-re-encrypt',
} as const;

export const executeQueue = (connectionId: string) => `handrail-execute-${connectionId}`;
export const runsQueue = (workspaceId: string) => `handrail-runs-${workspaceId}`;

/**
 * A job holds only a row's id. The worker reads the row to learn whether to act, so a forged or repeated job grants
 * nothing.
 */
export interface JobData {
  v: 1;
  workspaceId: string;
  id: string;
}

// Finished jobs are removed, because BullMQ silently drops a new job whose id it still holds.
export const KEEP_NO_JOBS = { removeOnComplete: true, removeOnFail: true };
const ENQUEUE_DEADLINE_MS = 5000;

/** Logs one line in ten seconds at most, because an outage raises an error for every retry of every connection. */
function complainer(log: Log): (error: unknown) => void {
  let last = -Infinity;
  return (error) => {
    if (performance.now() - last < 10_000) return;
    last = performance.now();
    log.warn(
      { err: error },
      'The queue is not answering; approved work is kept and will run when it is back',
    );
  };
}

/** Handrail's BullMQ queues and workers, on whichever backend is configured. */
export class Queues {
  readonly #queues = new Map<string, AnyQueue>();

  private constructor(
    private readonly backend: QueueBackend,
    private readonly complain: (error: unknown) => void,
    private readonly log: Log,
  ) {}

  static async open(config: Config, sessions: PooledSessions, log: Log): Promise<Queues> {
    const complain = complainer(log);
    return new Queues(await openQueueBackend(config, sessions, complain), complain, log);
  }

  /** Sends a job round a queue of its own, and stops the start if it does not arrive. */
  async prove(): Promise<void> {
    const name = `handrail-proof-${randomUUID()}`;
    const queue = this.backend.queue(name);
    let worker!: AnyWorker;
    const arrived = new Promise<void>((resolve) => (worker = this.work(name, 1, async () => resolve())));
    try {
      await withDeadline(Promise.all([queue.add(name, {}, KEEP_NO_JOBS), arrived]), PROOF_DEADLINE_MS);
    } catch (error) {
      throw new StartupError(
        `A test job did not go round the queue (${(error as Error).message}), so approved actions would not be delivered. Check ${this.backend.setting}.`,
      );
    } finally {
      const removed = worker.close().then(() => queue.obliterate({ force: true }));
      await withDeadline(removed, ENQUEUE_DEADLINE_MS).catch(() => undefined);
      queue.close().catch(this.complain);
    }
  }

  /**
   * Runs work on a queue. After a failure the queue is opened anew, because BullMQ never retries a failed first
   * connection.
   */
  async use<T>(name: string, work: (queue: AnyQueue) => Promise<T>): Promise<T> {
    const queue = this.#queues.get(name) ?? this.#open(name);
    try {
      return await withDeadline(work(queue), ENQUEUE_DEADLINE_MS);
    } catch (error) {
      if (this.#queues.get(name) === queue && this.#queues.delete(name)) queue.close().catch(this.complain);
      throw error;
    }
  }

  /** Says whether the job was queued. Failing is safe: recovery finds the work in PostgreSQL. */
  async enqueue(name: string, job: Omit<JobData, 'v'>, options: JobsOptions = {}): Promise<boolean> {
    const data: JobData = { v: 1, workspaceId: job.workspaceId, id: job.id };
    try {
      await this.use(name, (queue) => queue.add(name, data, { ...KEEP_NO_JOBS, ...options }));
      return true;
    } catch (error) {
      this.complain(error);
      return false;
    }
  }

  work(name: string, concurrency: number, handle: (job: JobData) => Promise<unknown>): AnyWorker {
    const process = async ({ data }: { data: JobData }) => {
      await handle(data).catch((error: unknown) =>
        this.log.error({ err: error, queue: name }, 'A job failed'),
      );
    };
    // Locks are short because a dead worker's job keeps its id until it counts as stalled, and until then recovery
    // cannot queue it again.
    const options = { concurrency, runRetryDelay: 1000, lockDuration: 10_000, stalledInterval: 5000 };
    return this.backend.worker(name, process, options);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#queues.values()].map((queue) => withDeadline(queue.close(), 1000)));
    await this.backend.close();
  }

  #open(name: string): AnyQueue {
    const queue = this.backend.queue(name);
    this.#queues.set(name, queue);
    return queue;
  }
}
