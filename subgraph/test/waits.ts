import type { startHandrail } from '@handrail/testing';
import { Client } from 'pg';
import { expect, onTestFinished } from 'vitest';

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
