import { countAgainstPauses } from './coverage.ts';
import type { Queryable } from '../platform/database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { PushedCache } from '../platform/pushed-cache.ts';
import { WriteBuffer } from '../platform/write-buffer.ts';
import { pausedBy } from '../policy/gate.ts';
import type { NamedRun } from '../policy/verdict.ts';
import type { SettingsService } from './settings.service.ts';
import type { GatedRun } from './gated-run.entity.ts';

type Stored = Pick<GatedRun, 'agentId' | 'missionId' | 'state'>;
export interface RunKey {
  workspaceId: string;
  agentId: string;
  runId: string;
}

const READ = {
  name: 'run-state',
  text: 'select agent_id, mission_id, state from gated_run where workspace_id = $1 and id = $2',
};

// A row that is locked is being changed, and so is being seen to already.
const TOUCH = `
  update gated_run set last_seen_at = now() where (workspace_id, id) in (
    select workspace_id, id from gated_run
    where (workspace_id, id) in (select * from json_to_recordset($1) as seen ("workspaceId" uuid, "runId" text))
      and state = 'RUNNING' and last_seen_at < now() - interval '1 second'
    for update skip locked)`;

const UUID_LENGTH = 36;

/** Another agent's run is as unknown as one that does not exist. */
const asNamed = ({ agentId, runId: id }: RunKey, run: Stored | null | undefined): NamedRun =>
  run?.agentId === agentId
    ? { id, state: run.state, missionId: run.missionId }
    : { id, state: null, missionId: null };

/** Runs as the gate sees them. */
export class RunStates {
  readonly sightings: WriteBuffer<RunKey>;
  readonly #cache: PushedCache<Stored | null>;

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {
    const { changes, safeMode, database } = platform;
    this.sightings = new WriteBuffer(
      'run_sighting',
      (keys) => database.query(TOUCH, [JSON.stringify(keys)]),
      platform,
    );
    this.#cache = new PushedCache(changes, safeMode, async (key) => {
      const [run] = await database.unguarded.query<Stored>(READ, [
        key.slice(0, UUID_LENGTH),
        key.slice(UUID_LENGTH),
      ]);
      return run ?? null;
    });
    changes.listen(null, ({ topic, workspaceId, ids = [] }) => {
      if (topic === 'RUNS') for (const id of ids) this.#cache.replace(`${workspaceId}${id}`);
    });
  }

  warm(workspaceId: string, runId: string): void {
    this.#cache.warm(workspaceId + runId);
  }

  /** Also counts as a sign of life. */
  async cached({ workspaceId, agentId, runId }: RunKey): Promise<NamedRun> {
    const key = { workspaceId, agentId, runId };
    const run = asNamed(key, await this.#cache.get(workspaceId + runId));
    if (run.state === 'RUNNING' && !this.platform.safeMode.active) this.sightings.push(key);
    return run;
  }

  async current(database: Queryable, key: RunKey): Promise<NamedRun> {
    return asNamed(key, (await database.query<Stored>(READ, [key.workspaceId, key.runId]))[0]);
  }

  /** Parks a running run that a pause has just refused, unless the pause has ended meanwhile. */
  park(key: RunKey): Promise<void> {
    const { workspaceId, agentId, runId } = key;
    return this.platform.database.transaction(async (tx) => {
      const settings = await this.settings.current(tx, workspaceId);
      const run = await this.current(tx, key);
      if (run.state !== 'RUNNING' || !pausedBy(settings, { agentId, run })) return;
      const parked = await tx.query(
        `update gated_run set state = 'PARKED' where workspace_id = $1 and id = $2 and state = 'RUNNING' returning id`,
        [workspaceId, runId],
      );
      if (parked.length === 0) return;
      await countAgainstPauses(
        tx,
        { workspaceId, agentId, runId, missionId: run.missionId },
        'cleanly_stopped',
      );
      tx.publish({ topic: 'RUNS', workspaceId, ids: [runId] });
    });
  }
}
