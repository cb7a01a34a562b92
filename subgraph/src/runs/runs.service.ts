import { LockMode } from '@mikro-orm/core';
import { namedAgent, within, type Reach } from '../callers/caller.ts';
import type { Person } from '../callers/person.ts';
import { recordActivity } from '../record/activity/record-activity.ts';
import { discardOpenHolds } from '../actions/holds/lifecycle.ts';
import { underPause } from '../settings/coverage.ts';
import { ApiError, notFound } from '../platform/errors.ts';
import { readName, readOptionalName } from '../platform/input.ts';
import { readPage, toPage, type Page, type PageArgs } from '../platform/paging.ts';
import type { Platform } from '../platform/platform.ts';
import { MAX_PENDING_IDS, watch } from '../platform/watch.ts';
import type { RunState } from '../policy/verdict.ts';
import type { SettingsService } from '../settings/settings.service.ts';
import { GatedRun } from '../settings/gated-run.entity.ts';
import { tellHosts } from './tell-hosts.ts';

const CANCEL = `
  update gated_run r set state = 'CANCELLED', ended_at = now(), host_untold = true
  where workspace_id = $1 and state = 'RUNNING' and ${underPause('r', 'r.id')} returning workspace_id, id, state`;

export class RunsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  async find(reach: Reach, id: string): Promise<GatedRun | null> {
    const where = { ...within(reach), id: readName(id, 'id') };
    return this.platform.database.read((em) => em.findOne(GatedRun, where));
  }

  async page(
    reach: Reach,
    { states, agentId }: { states?: RunState[] | null; agentId?: string | null },
    args: PageArgs,
  ): Promise<Page<GatedRun>> {
    const { size, before } = readPage(args);
    const where = {
      ...within({ workspaceId: reach.workspaceId, agentId: namedAgent(reach, agentId) }),
      ...(states && { state: states }),
      ...(before && { cursor: { $lt: before } }),
    };
    const rows = await this.platform.database.read((em) =>
      em.find(GatedRun, where, { orderBy: { cursor: 'desc' }, limit: size + 1 }),
    );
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
        // A host that missed a release or a cancellation would otherwise never hear of it.
        const missed = reads++ > 0 && everything && id === null;
        if (id === null && ids.size === 0 && !missed) return [];
        const where = missed
          ? { ...within(reach), $or: [{ endedAt: null }, { endedAt: { $gte: openedAt } }] }
          : { ...within(reach), id: id ?? [...ids] };
        const runs = await this.platform.database.read((em) =>
          em.find(GatedRun, where, { orderBy: { cursor: 'desc' }, limit: MAX_PENDING_IDS }),
        );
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
    return this.#change(reach, id, (run, now) => {
      if (run.state !== 'CANCELLED' && run.state !== 'FINISHED')
        Object.assign(run, { state: 'FINISHED', endedAt: now });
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
      const runs = await tx.query<GatedRun>(CANCEL, [workspaceId]);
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
      const run = await tx.em.findOne(
        GatedRun,
        { ...within(reach), id },
        { lockMode: LockMode.PESSIMISTIC_WRITE },
      );
      if (!run) throw notFound('run');
      const { state } = run;
      change(run, await tx.now());
      if (run.state !== state) tx.publish({ topic: 'RUNS', workspaceId: reach.workspaceId, ids: [id] });
      return run;
    });
  }
}
