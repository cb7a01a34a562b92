import { execFileSync, type SpawnOptions } from 'node:child_process';
import { chmod, chown, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { postgresAccount } from '../../cli/src/postgres/account.ts';
import { freePort, isListening, supervise } from '../../cli/src/programs/index.ts';
import { temporaryFolder } from '../../testing/src/launcher.ts';
import { redisPath } from '../../testing/src/programs.ts';
import { nginxPath, pgBouncerPath } from './find-programs.ts';

export const certificate = (file: 'ca.crt' | 'server.crt' | 'server.key') =>
  join(process.env.TEST_CERTIFICATES!, file);

/** Runs a server until the test ends. */
async function serve(port: number, command: string, args: string[], options: SpawnOptions) {
  const server = await supervise(command, args, { stdio: ['ignore', 'ignore', 'inherit'], ...options });
  onTestFinished(() => server.stop());
  if (!(await server.waitUntil(() => isListening({ host: '127.0.0.1', port }))))
    throw new Error(`${command} did not start.`);
}

/** A PgBouncer in front of a database, with its defaults but for these settings. Returns the URL through it. */
export async function startPgBouncer(databaseUrl: string, settings: string[] = []): Promise<string> {
  const [url, port, folder] = [new URL(databaseUrl), await freePort(), await temporaryFolder()];
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users.txt',
    ...settings,
  ];
  await chmod(folder, 0o755);
  await writeFile(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  await writeFile(join(folder, 'users.txt'), `"${url.username}" "${url.password}"\n`);
  // Like PostgreSQL, it refuses to run as root.
  await serve(port, pgBouncerPath(), ['--quiet', 'pgbouncer.ini'], { cwd: folder, ...postgresAccount() });
  url.port = String(port);
  return url.href;
}

/** Three Redis nodes that share the keys between them and ask for a password. Returns each one's URL. */
export async function startRedisCluster(): Promise<string[]> {
  const password = 'a-test-password';
  const ports: number[] = [];
  while (ports.length < 3) {
    const port = await freePort();
    const settings = { port, bind: '127.0.0.1', save: '', requirepass: password };
    const cluster = { 'cluster-enabled': 'yes', 'cluster-port': await freePort() };
    const args = Object.entries({ ...settings, ...cluster }).flatMap(([name, value]) => [
      `--${name}`,
      `${value}`,
    ]);
    await serve(port, redisPath(), args, { cwd: await temporaryFolder() });
    ports.push(port);
  }
  const cli = (...args: string[]) =>
    execFileSync(join(dirname(redisPath()), 'redis-cli'), args, {
      env: { REDISCLI_AUTH: password },
      encoding: 'utf8',
    });
  cli('--cluster', 'create', ...ports.map((port) => `127.0.0.1:${port}`), '--cluster-yes');
  for (const port of ports)
    await expect.poll(() => cli('-p', `${port}`, 'cluster', 'info')).toContain('cluster_state:ok');
  return ports.map((port) => `redis://:${password}@127.0.0.1:${port}`);
}

/** An nginx whose `http` block holds this text, which must listen on the port. */
export async function startNginx(port: number, block: string): Promise<void> {
  const folder = await temporaryFolder();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${join(folder, kind)};`,
  );
  const file = join(folder, 'nginx.conf');
  await writeFile(
    file,
    `daemon off; master_process off; pid ${folder}/nginx.pid; error_log stderr; lock_file ${folder}/nginx.lock; events {}
     http { access_log off; ${temporary.join(' ')}\n${block}\n}`,
  );
  // Under root it runs as the account that owns the certificate's key.
  const account = postgresAccount();
  if (account) await chown(folder, account.uid, account.gid);
  await serve(port, nginxPath(), ['-e', 'stderr', '-p', folder, '-c', file], { cwd: folder, ...account });
}
