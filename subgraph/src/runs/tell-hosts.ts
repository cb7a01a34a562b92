import type { Platform } from '../platform/platform.ts';
import { runsQueue } from '../platform/queues.ts';
import type { GatedRun } from '../settings/gated-run.entity.ts';

type Untold = Pick<GatedRun, 'workspaceId' | 'id' | 'state'>;

/** Puts released and cancelled runs on their hosts' queue, in order. What fails stays marked for recovery. */
export async function tellHosts({ database, queues, log }: Platform, runs: Untold[]): Promise<void> {
  const told: Untold[] = [];
  for (const { workspaceId, id, state } of runs) {
    if (!(await queues.enqueue(runsQueue(workspaceId), { workspaceId, id }))) break;
    told.push({ workspaceId, id, state });
  }
  if (told.length === 0) return;
  await database
    .query(
      `update gated_run set host_untold = false where (workspace_id, id, state) in
       (select * from json_to_recordset($1) as told ("workspaceId" uuid, id text, state text))`,
      [JSON.stringify(told)],
    )
    .catch((error: unknown) => log.warn({ err: error }, 'Hosts will be told of these runs again'));
}
