import type { Platform } from '../platform/platform.ts';
import { runsQueue } from '../platform/queues.ts';
import { markHostsTold, type UntoldRun } from '../settings/gated-run.store.ts';

/** Puts released and cancelled runs on their hosts' queue, in order. Recovery retries any that fail. */
export async function tellHosts({ database, queues, log }: Platform, runs: UntoldRun[]): Promise<void> {
  const told: UntoldRun[] = [];
  for (const run of runs.filter(({ isSession }) => !isSession)) {
    const { workspaceId, id } = run;
    if (!(await queues.enqueue(runsQueue(workspaceId), { workspaceId, id }))) break;
    told.push(run);
  }
  if (told.length === 0) return;
  await markHostsTold(database, told).catch((error: unknown) =>
    log.warn({ err: error }, 'Hosts will be told of these runs again'),
  );
}
