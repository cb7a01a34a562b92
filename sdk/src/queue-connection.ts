import { createPostgresBackend, Worker, type Processor, type WorkerOptions } from 'bullmq';

type Options = Omit<WorkerOptions, 'connection'>;
type OnError = (error: unknown) => void;

export interface OpenWorker {
  worker: { on(event: 'error', listener: OnError): unknown; close(): Promise<void> };
  /** Ends the connections that the worker was lent. */
  disconnect?(): unknown;
}

/** The prefix that Handrail gives its queues in a Redis cluster, which keeps their keys on one node. */
const CLUSTER_PREFIX = '{handrail}';

// Each driver is loaded only when it is used, since a host installs just the one that it needs.

export async function workOnPostgres(
  url: string,
  queue: string,
  process: Processor,
  options: Options,
): Promise<OpenWorker> {
  const { default: pg } = await import('pg');
  const connection = new pg.Pool({
    connectionString: url,
    keepAlive: true,
    // BullMQ's own start-up parameter would be refused by a pooler, and replaced by any `options` in the URL.
    verify: (client, done) => client.query('set search_path = bullmq', done),
  });
  // A connection that is lost while in use fails its query. Without a listener it would also end the process.
  connection.on('connect', (client) => client.on('error', () => undefined));
  const worker = new Worker(queue, process, { ...options, connection }, createPostgresBackend);
  return { worker, disconnect: () => connection.end() };
}

/** Waits until Redis says whether it is a cluster. Gives null if the signal ends the wait first. */
export async function workOnRedis(
  url: string,
  queue: string,
  process: Processor,
  { onError, signal, ...options }: Options & { onError: OnError; signal: AbortSignal },
): Promise<OpenWorker | null> {
  const { Cluster, Redis } = await import('ioredis');
  if (signal.aborted) return null;
  const scout = new Redis(url, { maxRetriesPerRequest: null }).on('error', onError);
  const about = await new Promise<string | null>((resolve, reject) => {
    scout.once('ready', () => void scout.info().then(resolve, reject));
    signal.addEventListener('abort', () => resolve(null));
  }).finally(() => scout.disconnect());
  if (about === null) return null;
  if (!about.includes('cluster_enabled:1'))
    return {
      worker: new Worker(queue, process, { ...options, connection: { url, maxRetriesPerRequest: null } }),
    };

  const { host, port, username, password, tls, family } = scout.options;
  const connection = new Cluster([{ host, port }], {
    redisOptions: { username, password, tls, family, maxRetriesPerRequest: null },
    // The default of a second is too short for a busy machine.
    slotsRefreshTimeout: 10_000,
    // Names are left as they are, since a node's certificate is for its name and not for its address.
    dnsLookup: (name, found) => found(null, name),
  }).on('error', onError);
  const worker = new Worker(queue, process, { ...options, prefix: CLUSTER_PREFIX, connection });
  return { worker, disconnect: () => connection.disconnect() };
}
