import { actingAgent, namedAgent, type Reach } from '../callers/caller.ts';
import type { Person } from '../callers/person.ts';
import { recordActivity } from '../record/activity/record-activity.ts';
import { discardOpenHolds, giveUpSessionClaims } from '../actions/holds/lifecycle.ts';
import { ApiError, notFound } from '../platform/errors.ts';
import { readName, readOptionalName } from '../platform/input.ts';
import { readPage, toPage, type Page, type PageArgs } from '../platform/paging.ts';
import type { Platform } from '../platform/platform.ts';
import { MAX_PENDING_IDS, watch } from '../platform/watch.ts';
import type { RunState } from '../policy/verdict.ts';
import type { SettingsService } from '../settings/settings.service.ts';
import type { GatedRun } from '../settings/gated-run.entity.ts';
import { endPermissionsOfRun } from '../settings/standing-permission.store.ts';
import { sessionRunId } from '../settings/session-run-id.ts';
import { tellHosts } from './tell-hosts.ts';
import { cancelPausedRuns, findRun, listRuns, lockRun } from '../settings/gated-run.store.ts';

function finishRun(run: GatedRun, now: Date): void {
  if (run.state !== 'CANCELLED' && run.state !== 'FINISHED')
    Object.assign(run, { state: 'FINISHED', endedAt: now });
}

export class RunsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  async find(reach: Reach, id: string): Promise<GatedRun | null> {
    return findRun(this.platform.database, reach, readName(id, 'id'));
  }

  async page(
    reach: Reach,
    {
      agentId,
      ...filter
    }: { states?: RunState[] | null; agentId?: string | null; from?: Date | null; to?: Date | null },
    args: PageArgs,
  ): Promise<Page<GatedRun>> {
    const { size, before } = readPage(args);
    const visible = { workspaceId: reach.workspaceId, agentId: namedAgent(reach, agentId) };
    const rows = await listRuns(this.platform.database, visible, { ...filter, before }, size + 1);
    return toPage(rows, size, (run) => run.cursor);
  }

  watch(reach: Reach, typedId?: string | null): AsyncIterableIterator<GatedRun> {
    const id = readOptionalName(typedId, 'id');
    const openedAt = new Date();
    let reads = 0;
    return watch(this.platform.changes, {
      workspaceId: reach.workspaceId,
      topics: ['RUNS'],
      id,
      read: async ({ ids, everything }) => {
        // When changes may have been missed, the runs are sent again, so that a host hears of every release or cancellation.
        const missed = reads++ > 0 && everything && id === null;
        if (id === null && ids.size === 0 && !missed) return [];
        const filter = missed ? { openSince: openedAt } : { ids: id === null ? [...ids] : [id] };
        const runs = await listRuns(this.platform.database, reach, filter, MAX_PENDING_IDS);
        if (id !== null && runs.length === 0) throw notFound('run');
        return runs.toReversed();
      },
    });
  }

  heartbeat(reach: Reach, id: string): Promise<GatedRun> {
    return this.#change(reach, id, (run, now) => {
      if (run.endedAt === null) run.lastSeenAt = now;
    });
  }

  /** A cancelled run stays cancelled. Whatever the run left held can still be approved. */
  finish(reach: Reach, id: string): Promise<GatedRun> {
    return this.#change(reach, id, finishRun);
  }

  /** Only the session could perform what it left held, so that is closed. Returns false if it never asked. */
  endSession(reach: Reach, sessionId: string): Promise<boolean> {
    const { workspaceId } = reach;
    const agentId = actingAgent(reach, null);
    const id = sessionRunId(agentId, sessionId, 'id');
    return this.platform.database.transaction(async (tx) => {
      const run = await lockRun(tx, reach, id);
      if (!run) return false;
      finishRun(run, await tx.now());
      const holds = { workspaceId, agentId, runId: [id] };
      await discardOpenHolds(tx, holds, 'Its session ended before it ran.');
      await giveUpSessionClaims(tx, holds);
      await endPermissionsOfRun(tx, workspaceId, id);
      tx.publish({ topic: 'RUNS', workspaceId, ids: [id] });
      return true;
    });
  }

  cancelInFlight(person: Person, confirm: boolean): Promise<number> {
    const { workspaceId } = person;
    if (!confirm) {
      throw new ApiError(
        'CONFIRMATION_REQUIRED',
        'Cancelled runs cannot be resumed. Pass confirm: true to go ahead.',
      );
    }
    return this.settings.change(person, async (tx) => {
      const runs = await cancelPausedRuns(tx, workspaceId);
      if (runs.length === 0) return 0;
      const ids = runs.map((run) => run.id);
      await discardOpenHolds(tx, { workspaceId, runId: ids }, 'Its run was cancelled.');
      const summary = `Cancelled ${ids.length} running ${ids.length === 1 ? 'run' : 'runs'}.`;
      recordActivity(tx, person, {
        kind: 'RUNS_CANCELLED',
        summary,
        after: { count: ids.length, runIds: ids.slice(0, 200) },
      });
      tx.publish({ topic: 'RUNS', workspaceId, ids });
      tx.afterCommit(() => void tellHosts(this.platform, runs));
      return ids.length;
    });
  }

  #change(reach: Reach, typedId: string, change: (run: GatedRun, now: Date) => void): Promise<GatedRun> {
    const id = readName(typedId, 'id');
    return this.platform.database.transaction(async (tx) => {
      const run = await lockRun(tx, reach, id);
      if (!run) throw notFound('run');
      const { state } = run;
      change(run, await tx.now());
      if (run.state !== state) tx.publish({ topic: 'RUNS', workspaceId: reach.workspaceId, ids: [id] });
      return run;
    });
  }
}
