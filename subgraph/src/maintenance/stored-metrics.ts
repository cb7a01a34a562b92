import type { Platform } from '../platform/platform.ts';
import { WORKER_SEEN_AT } from '../platform/installation.store.ts';
import { HOLDS_IN_METRICS } from '../actions/holds/held-action-reports.store.ts';
import { CHAINS_IN_METRICS } from '../record/chain/chain.store.ts';

const STATES = ['WAITING', 'APPROVED', 'EXECUTING', 'UNKNOWN'];

const READ = `select *, coalesce(extract(epoch from ${WORKER_SEEN_AT}), 0)::float8 as worker_heartbeat from (${HOLDS_IN_METRICS}) holds, (${CHAINS_IN_METRICS}) chains`;

interface Stored {
  states: Record<string, number>;
  oldestApproved: number;
  digestMismatches: number;
  brokenRecords: number;
  recordVerified: number;
  workerHeartbeat: number;
}

/** Figures that come from the database, so that any replica reports what the workers have met. */
export async function refreshStoredMetrics({ database, metrics }: Platform): Promise<void> {
  const stored = (await database.query<Stored>(READ))[0]!;
  for (const state of STATES) metrics.heldActions.set({ state }, stored.states[state] ?? 0);
  metrics.oldestApproved.set(stored.oldestApproved);
  metrics.digestMismatches.set(stored.digestMismatches);
  metrics.brokenRecords.set(stored.brokenRecords);
  metrics.recordVerified.set(stored.recordVerified);
  metrics.workerHeartbeat.set(stored.workerHeartbeat);
}
