import { countUndelivered } from '../actions/holds/held-action-upkeep.store.ts';
import { withDeadline } from '../platform/deadline.ts';
import { hasHeardWorker } from '../platform/installation.store.ts';
import type { Platform } from '../platform/platform.ts';

/** Recovery runs three times in this time, so work that only lost its job is not reported. */
const LATE_MS = 30_000;
const PROBE_DEADLINE_MS = 500;

/** A null id means every workspace. */
export async function readDeliveryStatus({ database }: Platform, workspaceId: string | null) {
  return {
    ...(await countUndelivered(database, workspaceId, LATE_MS)),
    workerRunning: await hasHeardWorker(database, LATE_MS),
  };
}

type Delivery = 'ok' | 'stalled' | 'no-worker' | 'unknown';

/** For `/readyz`, which anyone may ask and which must answer quickly. Callers share the read that is under way. */
export function deliveryProbe(platform: Platform): () => Promise<Delivery> {
  // No worker can beat while Handrail or its database is down, so one gets time to be heard from afterwards.
  const startedAt = performance.now();
  const mayBeStarting = () =>
    performance.now() - startedAt < LATE_MS || platform.safeMode.recentOutageMs(LATE_MS) > 0;

  async function read(): Promise<Delivery> {
    const { undelivered, workerRunning } = await readDeliveryStatus(platform, null);
    if (undelivered > 0) return workerRunning ? 'stalled' : 'no-worker';
    return workerRunning || mayBeStarting() ? 'ok' : 'no-worker';
  }

  let reading: Promise<Delivery> | undefined;
  return () => {
    reading ??= read().finally(() => (reading = undefined));
    return withDeadline(reading, PROBE_DEADLINE_MS).catch(() => 'unknown');
  };
}
