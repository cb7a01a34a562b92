import type { Queryable } from '../platform/database/sql.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { ActivePause } from './pause.entity.ts';
import type { GatedRun } from './gated-run.entity.ts';

/** SQL for whether the pause `p` covers a row that has a workspace, an agent and a mission. */
export const covers = (row: string, runId: string) => `
  (p.workspace_id is null or p.workspace_id = ${row}.workspace_id and (p.scope = 'WORKSPACE' or
    (p.scope, p.scope_id) in (('AGENT', ${row}.agent_id), ('MISSION', ${row}.mission_id), ('RUN', ${runId}))))`;

/** SQL for whether any pause covers such a row. */
export const underPause = (row: string, runId: string) =>
  `exists (select from pause p where ${covers(row, runId)})`;

export type PauseKey = Pick<ActivePause, 'workspaceId' | 'scope' | 'scopeId'>;

export const findPause = (tx: Transaction, key: PauseKey): Promise<ActivePause | null> =>
  tx.em.findOne(ActivePause, key);

export function insertPause(
  tx: Transaction,
  pause: PauseKey & Pick<ActivePause, 'reason' | 'pausedBy'>,
): void {
  tx.insert(ActivePause, pause);
}

/** Names the last write of a pause's row, by PostgreSQL's id for its transaction. Null if there is no such pause. */
export async function readPauseVersion(database: Queryable, key: PauseKey): Promise<string | null> {
  const [row] = await database.query<{ version: string }>(
    `select xmin::text as version from pause
     where workspace_id is not distinct from $1 and scope = $2 and scope_id is not distinct from $3`,
    [key.workspaceId, key.scope, key.scopeId],
  );
  return row?.version ?? null;
}

/** Gives the pause a new version, and changes nothing else. */
export async function renewPause(tx: Transaction, { id }: ActivePause): Promise<void> {
  await tx.query('update pause set reason = reason where id = $1', [id]);
}

export function deletePause(tx: Transaction, pause: ActivePause): void {
  tx.em.remove(pause);
}

/**
 * Adds one to a counter of every pause that covers the work.
 * The transaction must have called `settings.current`, so that no pause ends meanwhile.
 */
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

const TALLIES = `
  select w.id as workspace_id, coalesce(t.refused_starts, 0) as refused_starts, coalesce(t.cleanly_stopped, 0) as cleanly_stopped,
    round(extract(epoch from clock_timestamp() - p.paused_at))::int as seconds
  from pause p join workspace w on coalesce(w.id = p.workspace_id, true)
  left join pause_tally t on t.pause_id = p.id and t.workspace_id = w.id where p.id = $1`;

export interface PauseTotals {
  workspaceId: string;
  refusedStarts: number;
  cleanlyStopped: number;
  seconds: number;
}

/** Says what a pause has stopped, and for how long, in each workspace that it covers. */
export const readPauseTotals = (database: Queryable, pauseId: string) =>
  database.query<PauseTotals>(TALLIES, [pauseId]);

const RUNNING_UNDER = `gated_run r where r.workspace_id = $1 and r.state = 'RUNNING' and ${covers('r', 'r.id')}`;

/** SQL for the pauses that cover the workspace `$1`, with what each has stopped there and what still runs. */
export const ACTIVE_PAUSES = `
  select p.id, p.scope, p.scope_id, p.reason, p.paused_by, p.paused_at,
    coalesce(t.refused_starts, 0) as refused_starts, coalesce(t.cleanly_stopped, 0) as cleanly_stopped,
    (select count(*)::int from ${RUNNING_UNDER}) as still_running
  from pause p left join pause_tally t on t.pause_id = p.id and t.workspace_id = $1
  where p.workspace_id = $1 or p.workspace_id is null`;

const WINDING_DOWN = `select r.* from pause p, ${RUNNING_UNDER} and p.id = $2 order by r.cursor limit 200`;

/** Lists the oldest 200 runs that the pause covers and that are still running. */
export const listRunsUnderPause = (database: Queryable, workspaceId: string | null, pauseId: string) =>
  database.query<GatedRun>(WINDING_DOWN, [workspaceId, pauseId]);

/** SQL for the pauses in the settings snapshot of the workspace `$1`. */
export const PAUSES_IN_SNAPSHOT = `select scope, scope_id as "scopeId" from pause where workspace_id = $1 or workspace_id is null order by id`;
