import type { Platform } from '../platform/platform.ts';
import { WORKER_SEEN_AT } from '../platform/installation.store.ts';

const STATES = ['WAITING', 'APPROVED', 'EXECUTING', 'UNKNOWN'];

// A hold expires by the clock, whether or not the sweeper has run.
const OPEN = `closed_at is null and (expires_at > now() or state in ('EXECUTING', 'UNKNOWN'))`;

const READ = `
  select (select coalesce(json_object_agg(state, count), '{}') from (
            select state, count(*) from held_action where ${OPEN} group by state) counts) as states,
    (select coalesce(extract(epoch from now() - min(decided_at)), 0)::float8
     from held_action where state = 'APPROVED' and ${OPEN}) as oldest_approved,
    (select count(*)::int from held_action where digest_mismatch) as digest_mismatches,
    coalesce(extract(epoch from ${WORKER_SEEN_AT}), 0)::float8 as worker_heartbeat`;

interface Stored {
  states: Record<string, number>;
  oldestApproved: number;
  digestMismatches: number;
  workerHeartbeat: number;
}

/** Figures that come from the database, so that any replica reports what the workers have met. */
export async function refreshStoredMetrics({ database, metrics }: Platform): Promise<void> {
  const stored = (await database.query<Stored>(READ))[0]!;
  for (const state of STATES) metrics.heldActions.set({ state }, stored.states[state] ?? 0);
  metrics.oldestApproved.set(stored.oldestApproved);
  metrics.digestMismatches.set(stored.digestMismatches);
  metrics.workerHeartbeat.set(stored.workerHeartbeat);
}
