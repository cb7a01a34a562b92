import { AsyncLocalStorage } from 'node:async_hooks';
import type { startHandrail } from '@handrail/testing';
import { Client } from 'pg';
import { expect, onTestFinished, vi } from 'vitest';

type Handrail = Awaited<ReturnType<typeof startHandrail>>;

const BEHIND = `
  with recursive behind (pid) as (
    select $1::int union select a.pid from pg_stat_activity a join behind b on b.pid = any(pg_blocking_pids(a.pid)))
  select from behind where pid <> $1`;

/** Keeps the locks that a statement takes, until `release`. */
export async function holdLock(handrail: Handrail, statement: string) {
  const blocker = new Client(handrail.databaseUrl);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  const { rows } = await blocker.query('select pg_backend_pid() as pid');
  await blocker.query(`begin; ${statement}`);
  return {
    /** Resolves once this many connections wait for it, directly or behind each other. */
    waitedForBy: (count: number) =>
      expect
        .poll(async () => (await handrail.sql(BEHIND, [rows[0].pid])).length)
        .toBeGreaterThanOrEqual(count),
    release: () => blocker.query('commit'),
  };
}

export const advisoryLock = (name: string) => `select pg_advisory_xact_lock(hashtextextended('${name}', 0))`;

/** Takes every connection of the first replica but the pause's. Returns the function that frees them. */
export async function fillLanes(handrail: Handrail): Promise<() => void> {
  const { lanes } = handrail.replicas[0]!.services.platform.database;
  let free!: () => void;
  const busy = new Promise<void>((resolve) => (free = resolve));
  onTestFinished(free);
  const take = () =>
    new Promise<void>((taken) => {
      void lanes.withOrmConnection(() => {
        taken();
        return busy;
      });
    });
  // The shared ones come first, since one that background work has now would otherwise be free later.
  await Promise.all(Array.from({ length: 9 }, take));
  await Promise.all(Array.from({ length: 2 }, () => lanes.keptFor('person', take)));
  return free;
}

/** Counts the transactions that a service's method asks for on the first replica, and none of the background work's. */
export function countTransactionsOf(
  handrail: Handrail,
  service: Record<string, (...args: unknown[]) => unknown>,
  method: string,
): () => number {
  const { database } = handrail.replicas[0]!.services.platform;
  const within = new AsyncLocalStorage<true>();
  const [call, transaction] = [service[method]!.bind(service), database.transaction.bind(database)];
  let count = 0;
  const spies = [
    vi.spyOn(service, method).mockImplementation((...args) => within.run(true, call, ...args)),
    vi.spyOn(database, 'transaction').mockImplementation((work) => {
      if (within.getStore()) count += 1;
      return transaction(work);
    }),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    within.disable();
  });
  return () => count;
}
