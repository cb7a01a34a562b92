import type { Queryable } from '../platform/database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { PushedCache } from '../platform/pushed-cache.ts';
import { WriteBuffer } from '../platform/write-buffer.ts';
import { pausedBy } from '../policy/gate.ts';
import type { PolicySettings } from '../policy/settings.ts';
import type { NamedRun } from '../policy/verdict.ts';
import type { SettingsService } from './settings.service.ts';
import { ensureAgent, noteHooksSeen, type HookSighting } from './gated-agent.store.ts';
import { openSessionRun, parkRun, readRunStanding, touchRuns, type RunStanding } from './gated-run.store.ts';
import { countAgainstPauses } from './pause.store.ts';

export interface RunKey {
  workspaceId: string;
  agentId: string;
  runId: string;
}

const UUID_LENGTH = 36;

/** Another agent's run is treated as one that does not exist. */
const asNamed = ({ agentId, runId: id }: RunKey, run: RunStanding | null): NamedRun =>
  run?.agentId === agentId
    ? { id, state: run.state, missionId: run.missionId, isSession: run.isSession }
    : { id, state: null, missionId: null };

const isPaused = (settings: PolicySettings, { agentId, runId: id }: RunKey): boolean =>
  pausedBy(settings, { agentId, run: { id, missionId: null, state: 'RUNNING' } }) !== null;

/** Runs as the gate sees them. */
export class RunStates {
  readonly sightings: WriteBuffer<RunKey>;
  readonly hookSightings: WriteBuffer<HookSighting>;
  readonly #cache: PushedCache<RunStanding | null>;

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {
    const { changes, safeMode, database } = platform;
    this.sightings = new WriteBuffer('run_sighting', (keys) => touchRuns(database, keys), platform);
    this.hookSightings = new WriteBuffer('hook_sighting', (seen) => noteHooksSeen(database, seen), platform);
    this.#cache = new PushedCache(changes, safeMode, (key) =>
      readRunStanding(database.unguarded, key.slice(0, UUID_LENGTH), key.slice(UUID_LENGTH)),
    );
    changes.listen(null, ({ topic, workspaceId, ids = [] }) => {
      if (topic === 'RUNS') for (const id of ids) this.#cache.replace(`${workspaceId}${id}`);
    });
  }

  warm(workspaceId: string, runId: string): void {
    this.#cache.warm(workspaceId + runId);
  }

  /** Reading a running run also counts as a sign of life from it. */
  async cached({ workspaceId, agentId, runId }: RunKey): Promise<NamedRun> {
    const key = { workspaceId, agentId, runId };
    const run = asNamed(key, await this.#cache.get(workspaceId + runId));
    if (run.state === 'RUNNING' && !this.platform.safeMode.active) this.sightings.push(key);
    return run;
  }

  /** A session's run is made by its first ask, and set running again by any ask that no pause covers. */
  async ofSession(key: RunKey, title: string | null): Promise<NamedRun> {
    const { workspaceId, agentId } = key;
    const known = await this.cached(key);
    const staysAsItIs =
      known.state === 'RUNNING' ||
      known.state === 'CANCELLED' ||
      (known.state !== null && isPaused(await this.settings.cached(workspaceId), key));
    const run = staysAsItIs ? known : await this.#openSession(key, title);
    this.hookSightings.push({ workspaceId, agentId, at: new Date() });
    return run;
  }

  async current(database: Queryable, key: RunKey): Promise<NamedRun> {
    return asNamed(key, await readRunStanding(database, key.workspaceId, key.runId));
  }

  /** Parks a running run that a pause has just refused, unless the pause has ended meanwhile. */
  park(key: RunKey): Promise<void> {
    const { workspaceId, agentId, runId } = key;
    return this.platform.database.transaction(async (tx) => {
      const settings = await this.settings.current(tx, workspaceId);
      const run = await this.current(tx, key);
      if (run.state !== 'RUNNING' || !pausedBy(settings, { agentId, run })) return;
      if (!(await parkRun(tx, workspaceId, runId))) return;
      await countAgainstPauses(
        tx,
        { workspaceId, agentId, runId, missionId: run.missionId },
        'cleanly_stopped',
      );
      tx.publish({ topic: 'RUNS', workspaceId, ids: [runId] });
    });
  }

  #openSession(key: RunKey, title: string | null): Promise<NamedRun> {
    const { workspaceId, agentId, runId: id } = key;
    return this.platform.database.transaction(async (tx) => {
      const settings = await this.settings.current(tx, workspaceId);
      if (!settings.agents.has(agentId)) await ensureAgent(tx, workspaceId, agentId);
      const state = isPaused(settings, key) ? 'PARKED' : 'RUNNING';
      if (await openSessionRun(tx, { workspaceId, id, agentId, title, state })) {
        if (state === 'PARKED') await countAgainstPauses(tx, { ...key, missionId: null }, 'refused_starts');
        tx.publish({ topic: 'RUNS', workspaceId, ids: [id] });
      }
      return this.current(tx, key);
    });
  }
}
