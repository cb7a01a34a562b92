import type { Transaction } from '../platform/database/transaction.ts';

/** SQL for whether the pause `p` covers a row that has a workspace, an agent and a mission. */
export const covers = (row: string, runId: string) => `
  (p.workspace_id is null or p.workspace_id = ${row}.workspace_id and (p.scope = 'WORKSPACE' or
    (p.scope, p.scope_id) in (('AGENT', ${row}.agent_id), ('MISSION', ${row}.mission_id), ('RUN', ${runId}))))`;

export const underPause = (row: string, runId: string) =>
  `exists (select from pause p where ${covers(row, runId)})`;

/** SQL for the parked runs and approved actions that no pause covers any more, oldest first by `since`. */
export const RELEASABLE = `
  select 'RUNS' as kind, workspace_id, id, started_at as since, cursor from gated_run r
  where state = 'PARKED' and not ${underPause('r', 'r.id')}
  union all
  select 'HELD_ACTIONS', workspace_id, id::text, held_at, id from held_action h
  where state = 'APPROVED' and closed_at is null and awaiting_release and not ${underPause('h', 'h.run_id')}`;

/** The transaction must hold the settings lock, so that no pause ends meanwhile. */
export async function countAgainstPauses(
  tx: Transaction,
  work: { workspaceId: string; agentId: string | null; missionId: string | null; runId: string | null },
  counter: 'refused_starts' | 'cleanly_stopped',
): Promise<void> {
  const { workspaceId, agentId, missionId, runId } = work;
  await tx.query(
    `insert into pause_tally as t (pause_id, workspace_id, ${counter})
     select p.id, w.workspace_id, 1
     from pause p, (select $1::uuid as workspace_id, $2::text as agent_id, $3::text as mission_id) w
     where ${covers('w', '$4::text')} order by p.id
     on conflict (pause_id, workspace_id) do update set ${counter} = t.${counter} + 1`,
    [workspaceId, agentId, missionId, runId],
  );
  tx.publish({ topic: 'PAUSE', workspaceId });
}
