import { spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { freePort, startPostgres, startRedis } from '@handrail/testing/programs';
import { Client } from 'pg';

export const OWNER = { email: 'owner@example.com', password: 'a long test password' };

/** Stands between the callers and a replica, so that their sockets can be cut. */
async function startProxy(target: number) {
  const open = new Set<Socket>();
  const server = createServer({ noDelay: true }, (caller) => {
    const replica = connect({ host: '127.0.0.1', port: target, noDelay: true });
    for (const [socket, other] of [
      [caller, replica],
      [replica, caller],
    ] as const) {
      open.add(socket);
      socket
        .on('error', () => {})
        .on('close', () => (open.delete(socket), other.destroy()))
        .pipe(other);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const dropSockets = () => open.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    dropSockets,
    close: () => (server.close(), dropSockets()),
  };
}

function role(program: string, command: string, env: object, crashes: string[]) {
  let child: ChildProcess | undefined;
  return {
    async start() {
      const started = (child = spawn(process.execPath, [program, command], {
        env: { ...env },
        stdio: ['ignore', 'pipe', 'pipe'],
      }));
      let output = '';
      await new Promise<void>((resolve, reject) => {
        const hear = (text: string) => {
          output = (output + text).slice(-4000);
          if (/ running/.test(text)) resolve();
        };
        for (const stream of [started.stdout, started.stderr]) stream.setEncoding('utf8').on('data', hear);
        started.on('close', (code) => {
          if (!started.killed) crashes.push(`"${command}" ended by itself with ${code}:\n${output}`);
          reject(new Error(`"${command}" did not start:\n${output}`));
        });
      });
    },
    async kill() {
      if (child?.kill('SIGKILL')) await once(child, 'close');
    },
  };
}

/** As many replicas as workers, all of them real processes, on servers of their own. */
export async function startCluster(program: string, queue: 'postgres' | 'redis', copies: number) {
  // An acknowledged commit must outlive a crash of PostgreSQL. The machine itself does not crash, so fsync can stay off.
  const postgres = await startPostgres({ synchronous_commit: 'on' });
  const redis = queue === 'redis' ? await startRedis() : undefined;
  const ports: number[] = [];
  while (ports.length < copies) ports.push(await freePort());
  const proxies = await Promise.all(ports.map(startProxy));
  const env = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis?.url,
    HANDRAIL_PUBLIC_URL: proxies[0]!.url,
    HANDRAIL_ENCRYPTION_KEY: randomBytes(32).toString('base64'),
    HANDRAIL_OWNER_EMAIL: OWNER.email,
    HANDRAIL_OWNER_PASSWORD: OWNER.password,
    HANDRAIL_ALLOW_PRIVATE_TARGETS: 'loopback',
    HANDRAIL_LOG_LEVEL: 'error',
  };
  const crashes: string[] = [];
  const replicas = ports.map((PORT) => role(program, 'serve', { ...env, PORT }, crashes));
  const workers = ports.map(() => role(program, 'worker', env, crashes));
  const processes = [...replicas, ...workers];

  return {
    postgres,
    redis,
    proxies,
    replicas,
    workers,
    crashes,
    start: () => Promise.all(processes.map(({ start }) => start())),
    async sql<T>(work: (client: Client) => Promise<T>): Promise<T> {
      const client = new Client(postgres.url).on('error', () => {});
      await client.connect();
      return work(client).finally(() => client.end());
    },
    async close() {
      await Promise.all(processes.map(({ kill }) => kill()));
      for (const proxy of proxies) proxy.close();
      await Promise.all([postgres.remove(), redis?.remove()]);
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
