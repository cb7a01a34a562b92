import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from './cluster.ts';
import { patiently } from './patience.ts';
import type { Random } from './random.ts';
import type { Receiver } from './receiver.ts';

type Fault = () => Promise<unknown>;

/** Each breaks something, and resolves when it has been mended. */
export function faultsOf(cluster: Cluster, receiver: Receiver, random: Random): Record<string, Fault> {
  const { postgres, redis } = cluster;
  const aWhile = (least: number) => sleep(least + random.below(1500));
  const answering = () => patiently(() => cluster.sql((client) => client.query('select 1')));
  async function killOne(processes: Cluster['workers']) {
    const victim = random.pick(processes);
    await victim.kill();
    await victim.start();
  }
  const setReadOnly = (value: 'on' | 'off') =>
    cluster.sql(async (client) => {
      await client.query(`alter system set default_transaction_read_only = ${value}`);
      await client.query('select pg_reload_conf()');
    });
  async function slowly(work: Fault) {
    receiver.pace.delayMs = 200 + random.below(1500);
    await work();
    receiver.pace.delayMs = 0;
  }

  return {
    'kill a replica': () => killOne(cluster.replicas),
    'kill a worker': () => killOne(cluster.workers),
    'kill a worker while the receiver is slow': () =>
      slowly(() => sleep(300).then(() => killOne(cluster.workers))),
    'slow the receiver': () => slowly(() => aWhile(500)),
    'drop the sockets': async () => {
      for (const proxy of cluster.proxies) proxy.dropSockets();
      await cluster.sql((client) =>
        client.query(
          `select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`,
        ),
      );
    },
    'restart PostgreSQL': async () => {
      await postgres.stop();
      await aWhile(0);
      await postgres.start();
    },
    // When one of its processes is killed, PostgreSQL ends the rest and recovers from its log.
    'crash PostgreSQL': async () => {
      await cluster.sql(async (client) => {
        process.kill((await client.query('select pg_backend_pid() as pid')).rows[0].pid, 'SIGKILL');
        await client.query('select 1').catch(() => {});
      });
      await sleep(300);
      await answering();
    },
    'freeze PostgreSQL': async () => {
      postgres.freeze();
      await aWhile(2000);
      postgres.thaw();
    },
    'make PostgreSQL refuse writes': async () => {
      await setReadOnly('on');
      await aWhile(1000);
      await setReadOnly('off');
    },
    ...(redis
      ? {
          // It saves nothing, so it comes back empty.
          'empty and restart Redis': async () => {
            await redis.stop();
            await aWhile(0);
            await redis.start();
          },
        }
      : {
          'empty the queue': () =>
            patiently(() => cluster.sql((client) => client.query('delete from bullmq.job'))),
        }),
  };
}
