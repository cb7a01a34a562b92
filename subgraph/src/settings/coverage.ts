/** SQL for whether the pause `p` covers a row that has a workspace, an agent and a mission. */
export const covers = (row: string, runId: string) => `
  (p.workspace_id is null or p.workspace_id = ${row}.workspace_id and (p.scope = 'WORKSPACE' or
    (p.scope, p.scope_id) in (('AGENT', ${row}.agent_id), ('MISSION', ${row}.mission_id), ('RUN', ${runId}))))`;

export const underPause = (row: string, runId: string) =>
  `exists (select from pause p where ${covers(row, runId)})`;
