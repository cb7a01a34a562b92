import { freePort } from '../ports.ts';
import { Cluster } from './cluster.ts';
import { readPostmaster, stopOrphan } from './postmaster.ts';

export { clientBinaries } from './binaries.ts';

export interface PrivatePostgresOptions {
  /** Created on first use. Nothing else may be using it: a server found running there is stopped. */
  directory: string;
  /** The major version for a new database. The default is whichever is installed. */
  version?: number;
  port?: number;
  settings?: Record<string, string | number>;
  /** Called whenever PostgreSQL has been set to work, and this process has only to wait. */
  onWaiting?: () => void;
}

export interface PrivatePostgres {
  url: string;
  pid: number;
  logFile: string;
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** Starts a real PostgreSQL that listens on loopback only and asks everyone for its random password. */
export async function startPrivatePostgres(options: PrivatePostgresOptions): Promise<PrivatePostgres> {
  const cluster = new Cluster(options.directory);
  await cluster.prepare(options.version, options.onWaiting);
  await stopOrphan(cluster);
  const port = options.port ?? (await freePort());
  const server = await cluster.spawnServer({
    ...options.settings,
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
  });
  options.onWaiting?.();
  const ready = await server.waitUntil(async () => (await readPostmaster(cluster))?.ready === true);
  if (!ready) throw await cluster.failure('did not start');
  return {
    url: await cluster.url(port),
    pid: server.pid,
    logFile: cluster.logFile,
    exited: server.exited,
    stop: () => server.stop(),
  };
}
