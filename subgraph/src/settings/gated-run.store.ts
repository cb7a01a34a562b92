import { LockMode } from '@mikro-orm/core';
import { v7 } from 'uuid';
import { within, type Reach } from '../callers/caller.ts';
import type { Database } from '../platform/database/database.ts';
import type { Queryable } from '../platform/database/sql.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import type { RunState } from '../policy/verdict.ts';
import { GatedRun } from './gated-run.entity.ts';
import { underPause } from './pause.store.ts';

export type RunStanding = Pick<GatedRun, 'agentId' | 'missionId' | 'state' | 'isSession'>;

const READ = {
  name: 'run-state',
  text: 'select agent_id, mission_id, state, is_session from gated_run where workspace_id = $1 and id = $2',
};

export async function readRunStanding(
  database: Queryable,
  workspaceId: string,
  id: string,
): Promise<RunStanding | null> {
  return (await database.query<RunStanding>(READ, [workspaceId, id]))[0] ?? null;
}

export const findRun = (database: Database, reach: Reach, id: string): Promise<GatedRun | null> =>
  database.read((em) => em.findOne(GatedRun, { ...within(reach), id }));

/** Finds a run of any agent in the workspace. */
export const loadRun = (tx: Transaction, workspaceId: string, id: string): Promise<GatedRun | null> =>
  tx.em.findOne(GatedRun, { workspaceId, id });

/** Returns the locked entity, so changes to its fields are saved when the transaction commits. */
export const lockRun = (tx: Transaction, reach: Reach, id: string): Promise<GatedRun | null> =>
  tx.em.findOne(GatedRun, { ...within(reach), id }, { lockMode: LockMode.PESSIMISTIC_WRITE });

interface RunFilter {
  ids?: string[];
  states?: RunState[] | null;
  /** A cursor. Only older runs match. */
  before?: string | null;
  /** Only runs that are running or parked, or that ended at or after this moment, match. */
  openSince?: Date;
  /** Only runs that were last heard from at or after `from`, and began at or before `to`, match. */
  from?: Date | null;
  to?: Date | null;
}

/** Lists runs, newest first. */
export function listRuns(
  database: Database,
  reach: Reach,
  { ids, states, before, openSince, from, to }: RunFilter,
  limit: number,
): Promise<GatedRun[]> {
  const where = {
    ...within(reach),
    ...(ids && { id: ids }),
    ...(states && { state: states }),
    ...(from && { lastSeenAt: { $gte: from } }),
    ...(to && { startedAt: { $lte: to } }),
    ...(before && { cursor: { $lt: before } }),
    ...(openSince && {
      $or: [{ endedAt: null, state: { $ne: 'IDLE' as const } }, { endedAt: { $gte: openSince } }],
    }),
  };
  return database.read((em) => em.find(GatedRun, where, { orderBy: { cursor: 'desc' }, limit }));
}

export const insertRun = (
  tx: Transaction,
  run: RunStanding & Pick<GatedRun, 'workspaceId' | 'id'>,
): GatedRun => tx.insert(GatedRun, { ...run, title: null, endedAt: null });

const OPEN_SESSION = `
  insert into gated_run as r (workspace_id, id, agent_id, title, state, cursor, is_session) values ($1, $2, $3, $4, $5, $6, true)
  on conflict (workspace_id, id) do update
  set state = 'RUNNING', ended_at = null, last_seen_at = now(), title = coalesce(r.title, excluded.title)
  where excluded.state = 'RUNNING' and r.is_session and r.state not in ('RUNNING', 'CANCELLED')
  returning id`;

/** Makes a session's run, or sets a stopped one running again. Says whether anything changed. */
export async function openSessionRun(
  tx: Transaction,
  run: Pick<GatedRun, 'workspaceId' | 'id' | 'agentId' | 'title' | 'state'>,
): Promise<boolean> {
  const { workspaceId, id, agentId, title, state } = run;
  return (await tx.query(OPEN_SESSION, [workspaceId, id, agentId, title, state, v7()])).length > 0;
}

// A locked row is skipped, because the transaction that holds it is already updating the run.
const TOUCH = `
  update gated_run set last_seen_at = now() where (workspace_id, id) in (
    select workspace_id, id from gated_run
    where (workspace_id, id) in (select * from json_to_recordset($1) as seen ("workspaceId" uuid, "runId" text))
      and state = 'RUNNING' and last_seen_at < now() - interval '1 second'
    for update skip locked)`;

/** Records a sign of life from each of these runs. */
export async function touchRuns(
  database: Queryable,
  runs: { workspaceId: string; runId: string }[],
): Promise<void> {
  await database.query(TOUCH, [JSON.stringify(runs)]);
}

/** Says whether the run was running, and so has been parked. */
export async function parkRun(tx: Transaction, workspaceId: string, id: string): Promise<boolean> {
  const parked = await tx.query(
    `update gated_run set state = 'PARKED' where workspace_id = $1 and id = $2 and state = 'RUNNING' returning id`,
    [workspaceId, id],
  );
  return parked.length > 0;
}

/** A released or cancelled run whose host is still to be told. A session has no host. */
export type UntoldRun = Pick<GatedRun, 'workspaceId' | 'id' | 'state' | 'isSession'>;

const RELEASE_RUNS = `
  with released as (
    update gated_run set state = 'RUNNING', last_seen_at = $3, host_untold = not is_session
    where workspace_id = $1 and id = any($2) and state = 'PARKED' returning workspace_id, id, state, is_session)
  select * from released order by array_position($2, id)`;

/** Sets parked runs running, and returns them in the order of `ids`. */
export const unparkRuns = (tx: Transaction, workspaceId: string, ids: string[], now: Date) =>
  tx.query<UntoldRun>(RELEASE_RUNS, [workspaceId, ids, now]);

const CANCEL = `
  update gated_run r set state = 'CANCELLED', ended_at = now(), host_untold = not is_session
  where workspace_id = $1 and state = 'RUNNING' and ${underPause('r', 'r.id')} returning workspace_id, id, state, is_session`;

/** Cancels the runs that a pause covers and that are still running. */
export const cancelPausedRuns = (tx: Transaction, workspaceId: string) =>
  tx.query<UntoldRun>(CANCEL, [workspaceId]);

/** A run whose state has changed again since its host was told stays untold. */
export async function markHostsTold(database: Queryable, runs: UntoldRun[]): Promise<void> {
  await database.query(
    `update gated_run set host_untold = false where (workspace_id, id, state) in
     (select * from json_to_recordset($1) as told ("workspaceId" uuid, id text, state text))`,
    [JSON.stringify(runs)],
  );
}

const MISSIONS = `
  select mission_id as id from gated_run
  where workspace_id = $1 and mission_id = coalesce($2::text, mission_id)
  group by mission_id order by max(started_at) desc limit 200`;

/** Lists the missions whose runs started most recently, or just the one named. */
export async function recentMissionIds(
  database: Queryable,
  workspaceId: string,
  only: string | null,
): Promise<string[]> {
  const rows = await database.query<{ id: string }>(MISSIONS, [workspaceId, only]);
  return rows.map((row) => row.id);
}

export const listUntoldRuns = (database: Queryable) =>
  database.query<UntoldRun>(
    'select workspace_id, id, state, is_session from gated_run where host_untold order by cursor limit 1000',
  );

/** SQL for the runs' figures in the overview of the workspace `$1`. */
export const RUNS_IN_OVERVIEW = `
  select count(*) filter (where state = 'RUNNING')::int as running_runs, count(*) filter (where state = 'PARKED')::int as parked_runs
  from gated_run where workspace_id = $1 and state in ('RUNNING', 'PARKED')`;

/** Marks the running runs that have been silent as lost. `isExcused` gives the SQL for a run that has a reason to be. */
export const markSilentRunsLost = (tx: Transaction, silenceMs: number, isExcused: (run: string) => string) =>
  tx.query<Pick<GatedRun, 'workspaceId' | 'id'>>(
    `update gated_run r set state = 'LOST', ended_at = now()
     where state = 'RUNNING' and not is_session and last_seen_at < now() - $1 * interval '1 millisecond' and not ${isExcused('r')}
     returning workspace_id, id`,
    [silenceMs],
  );

export const markSilentSessionsIdle = (tx: Transaction, silenceMs: number) =>
  tx.query<Pick<GatedRun, 'workspaceId' | 'id'>>(
    `update gated_run set state = 'IDLE'
     where state = 'RUNNING' and is_session and last_seen_at < now() - $1 * interval '1 millisecond'
     returning workspace_id, id`,
    [silenceMs],
  );
