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
