import { createPostgresBackend, Queue, Worker, type WorkerOptions } from 'bullmq';
import type { Cluster, Redis } from 'ioredis';
import type { Pool } from 'pg';
import type { Config } from './config.ts';
import { createPool } from './database/database.ts';
import type { PooledSessions } from './database/pooled-sessions.ts';
import { keepingTimes } from './database/sql.ts';
import { withDeadline } from './deadline.ts';
import { StartupError } from './errors.ts';

export type AnyQueue = Pick<
  Queue,
  'add' | 'upsertJobScheduler' | 'getJobScheduler' | 'getJobCountByTypes' | 'obliterate' | 'close'
>;
export type AnyWorker = Pick<Worker, 'close' | 'waitUntilReady'>;

type OnError = (error: Error) => void;

/** Where BullMQ keeps its jobs. */
export interface QueueBackend {
  /** The variable that names the server. */
  setting: 'DATABASE_URL' | 'REDIS_URL';
  queue(name: string): AnyQueue;
  worker<Data>(
    name: string,
    process: (job: { data: Data }) => Promise<void>,
    options: Omit<WorkerOptions, 'connection'>,
  ): AnyWorker;
  close(): Promise<void> | void;
}

/** A Redis that was started together with Handrail may still be loading its data. */
const REDIS_PATIENCE_MS = 15_000;

/** BullMQ's scripts touch several keys at once, and the braces keep them on one node. The SDK uses the same prefix. */
const CLUSTER_PREFIX = '{handrail}';

/** BullMQ adds a listener to the pool for every queue that is opened, and closing the queue leaves it there. */
function withoutListeners(pool: Pool): Pool {
  pool.on = () => pool;
  return pool;
}

function onPostgres(
  { databaseUrl, behindPooler }: Config,
  sessions: PooledSessions,
  onError: OnError,
): QueueBackend {
  const pool = createPool(databaseUrl, {
    // Each worker keeps one of these connections for listening.
    max: 16,
    ...keepingTimes(behindPooler),
    // A start-up parameter would be refused by a pooler, and replaced by any `options` in the URL.
    verify: (client, done) => client.query('set search_path = bullmq', done),
  });
  const connection = withoutListeners(sessions.watch(pool));
  return {
    setting: 'DATABASE_URL',
    queue: (name) => new Queue(name, { connection }, createPostgresBackend).on('error', onError),
    worker: (name, process, options) =>
      new Worker(name, process, { ...options, connection }, createPostgresBackend).on('error', onError),
    close: () => connection.end(),
  };
}

/** Waits out a server that is not up yet, but not one that answers with a refusal, such as of the password. */
async function untilReady(client: Redis | Cluster): Promise<void> {
  let cause: Error | undefined;
  const ready = new Promise((resolve, reject) => {
    client.once('ready', resolve).on('error', (error: Error & { lastNodeError?: Error }) => {
      cause = error.lastNodeError ?? error;
      if (cause.name === 'ReplyError') reject(cause);
    });
  });
  await withDeadline(ready, REDIS_PATIENCE_MS).catch((silence: Error) => {
    client.disconnect();
    const { message, code } = (cause ?? silence) as NodeJS.ErrnoException;
    throw new StartupError(`Cannot use Redis (${message || code}). Check REDIS_URL.`);
  });
}

async function onRedisCluster({ options }: Redis, onError: OnError): Promise<QueueBackend> {
  const { Cluster } = await import('ioredis');
  const { host, port, username, password, tls, family } = options;
  const connect = (enableOfflineQueue: boolean) =>
    new Cluster([{ host, port }], {
      enableOfflineQueue,
      redisOptions: { username, password, tls, family, maxRetriesPerRequest: null },
      // The default of a second is too short for a busy machine.
      slotsRefreshTimeout: 10_000,
      // Names are left as they are, since a node's certificate is for its name and not for its address.
      dnsLookup: (name, found) => found(null, name),
    });
  const producer = connect(false);
  await untilReady(producer);
  producer.on('error', onError);
  const consumer = connect(true).on('error', onError);
  const prefix = CLUSTER_PREFIX;
  return {
    setting: 'REDIS_URL',
    queue: (name) => new Queue(name, { prefix, connection: producer }).on('error', onError),
    worker: (name, process, settings) =>
      new Worker(name, process, { ...settings, prefix, connection: consumer }).on('error', onError),
    close() {
      producer.disconnect();
      consumer.disconnect();
    },
  };
}

async function onRedis(url: string, onError: OnError): Promise<QueueBackend> {
  const { Redis } = await import('ioredis');
  const producer = new Redis(url, { enableOfflineQueue: false });
  await untilReady(producer);
  const about = await withDeadline(producer.info(), REDIS_PATIENCE_MS).catch((error: Error) => {
    producer.disconnect();
    throw new StartupError(`Cannot use Redis (${error.message}). Check REDIS_URL.`);
  });
  if (about.includes('cluster_enabled:1')) {
    producer.disconnect();
    return onRedisCluster(producer, onError);
  }
  producer.on('error', onError);
  const connection = { url, maxRetriesPerRequest: null, retryStrategy: () => 1000 };
  return {
    setting: 'REDIS_URL',
    queue: (name) => new Queue(name, { connection: producer }).on('error', onError),
    worker: (name, process, options) =>
      new Worker(name, process, { ...options, connection }).on('error', onError),
    close: () => producer.disconnect(),
  };
}

/** Redis when there is one, alone or as a cluster, and otherwise PostgreSQL. */
export async function openQueueBackend(
  config: Config,
  sessions: PooledSessions,
  onError: OnError,
): Promise<QueueBackend> {
  return config.redisUrl ? onRedis(config.redisUrl, onError) : onPostgres(config, sessions, onError);
}
