import { createPostgresBackend, Queue, Worker, type JobsOptions } from 'bullmq';
import { Redis } from 'ioredis';
import type { Pool } from 'pg';
import type { Config } from './config.ts';
import { createPool } from './database/database.ts';
import { withDeadline } from './deadline.ts';
import type { Log } from './log.ts';

export const QUEUES = {
  executor: 'handrail-held-action-executor',
  promoter: 'handrail-resume-promoter',
  sweeper: 'handrail-staleness-sweeper',
  definitions: 'handrail-definition-watcher',
  recovery: 'handrail-recovery',
  prune: 'handrail-prune',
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

export type AnyQueue = Pick<
  Queue,
  'add' | 'upsertJobScheduler' | 'getJobScheduler' | 'getJobCountByTypes' | 'close'
>;
export type AnyWorker = Pick<Worker, 'close' | 'waitUntilReady'>;

// Finished jobs are removed, because BullMQ silently drops a new job whose id it still holds.
export const KEEP_NO_JOBS = { removeOnComplete: true, removeOnFail: true };
const ENQUEUE_DEADLINE_MS = 5000;

/** BullMQ adds a listener to the pool for every queue that is opened, and closing the queue leaves it there. */
function withoutListeners(pool: Pool): Pool {
  pool.on = () => pool;
  return pool;
}

/** BullMQ on Redis when there is one, and otherwise on PostgreSQL. */
export class Queues {
  readonly #queues = new Map<string, AnyQueue>();
  readonly #backend: { pool: Pool } | { url: string; producer: Redis };
  #lastComplaint = -Infinity;

  constructor(
    { redisUrl, databaseUrl }: Config,
    private readonly log: Log,
  ) {
    this.#backend = redisUrl
      ? {
          url: redisUrl,
          producer: new Redis(redisUrl, { enableOfflineQueue: false }).on('error', this.#complain),
        }
      : // Each worker keeps one of these connections for listening.
        { pool: withoutListeners(createPool(databaseUrl, { max: 16, options: '-c search_path=bullmq' })) };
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
      if (this.#queues.get(name) === queue && this.#queues.delete(name)) queue.close().catch(this.#complain);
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
      this.#complain(error);
      return false;
    }
  }

  work(name: string, concurrency: number, handle: (job: JobData) => Promise<unknown>): AnyWorker {
    const process = async ({ data }: { data: JobData }) => {
      await handle(data).catch((error: unknown) =>
        this.log.error({ err: error, queue: name }, 'A job failed'),
      );
    };
    const backend = this.#backend;
    // Locks are short because a dead worker's job keeps its id until it counts as stalled, and until then recovery
    // cannot queue it again.
    const options = { concurrency, runRetryDelay: 1000, lockDuration: 10_000, stalledInterval: 5000 };
    if ('pool' in backend) {
      const onPostgres = { ...options, connection: backend.pool };
      return new Worker(name, process, onPostgres, createPostgresBackend).on('error', this.#complain);
    }
    const connection = { url: backend.url, maxRetriesPerRequest: null, retryStrategy: () => 1000 };
    return new Worker(name, process, { ...options, connection }).on('error', this.#complain);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#queues.values()].map((queue) => withDeadline(queue.close(), 1000)));
    if ('pool' in this.#backend) await this.#backend.pool.end();
    else this.#backend.producer.disconnect();
  }

  #open(name: string): AnyQueue {
    const backend = this.#backend;
    const queue =
      'pool' in backend
        ? new Queue(name, { connection: backend.pool }, createPostgresBackend).on('error', this.#complain)
        : new Queue(name, { connection: backend.producer }).on('error', this.#complain);
    this.#queues.set(name, queue);
    return queue;
  }

  /** Logs one line in ten seconds at most, because an outage raises an error for every retry of every connection. */
  readonly #complain = (error: unknown): void => {
    if (performance.now() - this.#lastComplaint < 10_000) return;
    this.#lastComplaint = performance.now();
    this.log.warn(
      { err: error },
      'The queue is not answering; approved work is kept and will run when it is back',
    );
  };
}
