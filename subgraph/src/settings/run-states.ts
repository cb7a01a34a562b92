import type { Queryable } from '../platform/database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { PushedCache } from '../platform/pushed-cache.ts';
import { WriteBuffer } from '../platform/write-buffer.ts';
import { pausedBy } from '../policy/gate.ts';
import type { NamedRun } from '../policy/verdict.ts';
import type { SettingsService } from './settings.service.ts';
import { parkRun, readRunStanding, touchRuns, type RunStanding } from './gated-run.store.ts';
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
    ? { id, state: run.state, missionId: run.missionId }
    : { id, state: null, missionId: null };

/** Runs as the gate sees them. */
export class RunStates {
  readonly sightings: WriteBuffer<RunKey>;
  readonly #cache: PushedCache<RunStanding | null>;

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {
    const { changes, safeMode, database } = platform;
    this.sightings = new WriteBuffer('run_sighting', (keys) => touchRuns(database, keys), platform);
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
}
