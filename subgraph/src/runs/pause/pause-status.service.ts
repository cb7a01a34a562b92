import type { Caller } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { Combiner } from '../../platform/combiner.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import { storeUnavailable } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { watch } from '../../platform/watch.ts';
import type { PauseScope } from '../../policy/settings.ts';
import { RELEASABLE } from '../../actions/holds/held-action-pauses.store.ts';
import type { Pause, SafeMode } from './pause.types.ts';
import { ACTIVE_PAUSES, listRunsUnderPause } from '../../settings/pause.store.ts';
import type { UnstoredPauses } from '../../settings/unstored-pauses.ts';

const WIND_DOWN_MS = 30_000;

const ACTIVE = {
  name: 'active-pauses',
  text: `
    select (select count(*)::int from (${RELEASABLE}) releasable where workspace_id = $1) as promoting,
      p.*,
      p.paused_at <= now() - interval '${WIND_DOWN_MS} milliseconds' as overdue
    from (select) one left join (${ACTIVE_PAUSES}) p on true order by p.paused_at`,
};

export interface PauseStatus {
  active: Pause[];
  promoting: number;
}

const notPaused = (scope: PauseScope, scopeId: string | null, promoting: number): Pause => ({
  scope,
  scopeId,
  promoting,
  paused: false,
  unverified: false,
  unstored: false,
  reason: null,
  pausedBy: null,
  pausedAt: null,
  refusedStarts: 0,
  cleanlyStopped: 0,
  stillRunning: 0,
  windingDown: [],
});

const ASSUMED: PauseStatus = {
  active: [{ ...notPaused('WORKSPACE', null, 0), paused: true, unverified: true }],
  promoting: 0,
};

export async function readPauseStatus(database: Queryable, workspaceId: string | null): Promise<PauseStatus> {
  const rows = await database.query<Pause & { id: string | null; overdue: boolean }>(ACTIVE, [workspaceId]);
  const active: Pause[] = [];
  for (const { id, overdue, ...pause } of rows) {
    if (id === null) continue;
    const listed = overdue && pause.stillRunning > 0;
    const windingDown = listed ? await listRunsUnderPause(database, workspaceId, id) : [];
    active.push({ ...pause, paused: true, unverified: false, unstored: false, windingDown });
  }
  return { active, promoting: rows[0]?.promoting ?? 0 };
}

export const pauseOf = (
  { active, promoting }: PauseStatus,
  scope: PauseScope,
  scopeId: string | null = null,
): Pause =>
  active.find((pause) => pause.scope === scope && pause.scopeId === scopeId) ??
  notPaused(scope, scopeId, promoting);

/** A ladder-read key sees no runs, and an agent key only its own. */
function visibleTo(caller: Caller, pause: Pause): Pause {
  if (caller.kind === 'person' || caller.scope === 'SERVICE') return pause;
  return { ...pause, windingDown: pause.windingDown.filter((run) => run.agentId === caller.agentId) };
}

/** Reading pauses and safe mode. Both answer when the database does not. */
export class PauseStatusService {
  /** A pause wakes every subscriber at once, and they share one read. */
  readonly #reads: Combiner<null, PauseStatus>;

  constructor(
    private readonly platform: Platform,
    private readonly unstored: UnstoredPauses,
  ) {
    const read = async (workspaceId: string, readers: null[]) => {
      const status = await this.read(workspaceId);
      return readers.map(() => status);
    };
    this.#reads = new Combiner(read, Infinity);
  }

  /** The stored pauses, or an assumed one if they cannot be read, together with those that hold only here. */
  async read(workspaceId: string | null): Promise<PauseStatus> {
    const { database, safeMode, log } = this.platform;
    // These are listed first, so that one that is stored during the read is not missed by both.
    const unstored = this.unstored.covering(workspaceId);
    const status = await readPauseStatus(database, workspaceId).catch((error: unknown) => {
      if (!safeMode.active) log.error({ err: error }, 'The pause could not be read, and is assumed');
      return ASSUMED;
    });
    const unverified = status === ASSUMED;
    const here = unstored
      .filter(({ scope, scopeId }) => unverified || !pauseOf(status, scope, scopeId).paused)
      .map(({ workspaceId: _workspaceId, ...pause }) => ({
        ...notPaused(pause.scope, pause.scopeId, status.promoting),
        ...pause,
        paused: true,
        unverified,
        unstored: true,
      }));
    const isAssumptionNeedless = unverified && here.some(({ scope }) => scope === 'WORKSPACE');
    return { ...status, active: isAssumptionNeedless ? here : [...status.active, ...here] };
  }

  async current(caller: Caller): Promise<Pause> {
    const status = await this.#reads.submit(caller.workspaceId, null);
    const stop = pauseOf(status, 'PLATFORM');
    return visibleTo(caller, stop.paused ? stop : pauseOf(status, 'WORKSPACE'));
  }

  /** Needs no workspace, since the operator may belong to none. */
  async platformStop({ isOperator, seat }: Person): Promise<Pause | null> {
    if (!isOperator) return null;
    const status = await this.read(seat?.workspace.id ?? null);
    const stop = pauseOf(status, 'PLATFORM');
    if (status.active.some(({ unverified }) => unverified) && !stop.paused) throw storeUnavailable();
    return stop;
  }

  async active(caller: Caller): Promise<Pause[]> {
    const { active } = await this.#reads.submit(caller.workspaceId, null);
    const ofAnotherAgent = ({ scope, scopeId }: Pause) =>
      scope === 'AGENT' && caller.agentId !== null && scopeId !== caller.agentId;
    return active.filter((pause) => !ofAnotherAgent(pause)).map((pause) => visibleTo(caller, pause));
  }

  watch(caller: Caller): AsyncIterableIterator<Pause> {
    return watch(this.platform.changes, {
      workspaceId: caller.workspaceId,
      topics: ['PAUSE', 'RUNS', 'SAFE_MODE'],
      read: async () => [await this.current(caller)],
      distinctBy: (pause) => JSON.stringify(pause),
      // No change is announced when an assumed pause ends or when runs start to be listed, so both are polled for.
      rereadInMs: ({ unverified, pausedAt, stillRunning }) => {
        const untilListed =
          pausedAt && stillRunning > 0 ? pausedAt.getTime() + WIND_DOWN_MS + 500 - Date.now() : 0;
        return unverified ? 1000 : untilListed > 0 ? untilListed : null;
      },
    });
  }

  safeMode(): SafeMode {
    const { active, cause, since } = this.platform.safeMode;
    return { active, cause, since };
  }

  watchSafeMode({ workspaceId }: Caller): AsyncIterableIterator<SafeMode> {
    return watch(this.platform.changes, {
      workspaceId,
      topics: ['SAFE_MODE'],
      read: async () => [this.safeMode()],
    });
  }
}
